import javax.swing.*;

public class Clicks {
    JLabel status = new JLabel();
    JButton[] tiles = new JButton[9];
    String currentPlayer = "X";

    Clicks() {
        for (int i = 0; i < 9; i++) {
            JButton tile = tiles[i] = new JButton("");
            tile.addActionListener(event -> {
                tile.setText(currentPlayer);
                checkWinner();
                currentPlayer = currentPlayer.equals("X") ? "O" : "X";
            });
        }
    }

    void checkWinner() {
        int[][] lines = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
        for (int[] line : lines) {
            String first = tiles[line[0]].getText();
            if (!first.isEmpty() && first.equals(tiles[line[1]].getText()) && first.equals(tiles[line[2]].getText())) {
                status.setText(currentPlayer + " is the winner!");
                return;
            }
        }
    }
}
