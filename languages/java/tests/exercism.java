class StateOfTicTacToe {
    private boolean won(String cells, char mark) {
        return Stream.of("012", "345", "678", "036", "147", "258", "048", "246").anyMatch(line -> line.chars().allMatch(i -> cells.charAt(i - '0') == mark));
    }
    public GameState determineState(String[] board) {
        String cells = String.join("", board);
        int lead = cells.replace("O", "").length() - cells.replace("X", "").length();
        boolean x = won(cells, 'X'), o = won(cells, 'O');
        if (lead < 0) throw new IllegalArgumentException("Wrong turn order: O started");
        if (lead > 1) throw new IllegalArgumentException("Wrong turn order: X went twice");
        if ((x && lead == 0) || (o && lead == 1)) throw new IllegalArgumentException("Impossible board: game should have ended after the game was won");
        return x || o ? GameState.WIN : cells.contains(" ") ? GameState.ONGOING : GameState.DRAW;
    }
}
