package timed;

public class Rules {
    private final char[] board = "         ".toCharArray();
    private Panel panel;

    private boolean holds(char mark, int start, int step) {
        return board[start] == mark && board[start + step] == mark && board[start + 2 * step] == mark;
    }

    boolean hasWon(char mark) {
        for (int i = 0; i < 3; i++) {
            if (holds(mark, 3 * i, 1) || holds(mark, i, 3)) return true;
        }
        return holds(mark, 0, 4) || holds(mark, 2, 2);
    }
}
