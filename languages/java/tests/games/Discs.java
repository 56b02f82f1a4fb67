import java.awt.Color;

public class Discs {
    private Color[][] grid = new Color[6][7];

    void drop(int row, int column, boolean isFirst) {
        grid[row][column] = isFirst ? Color.red : Color.YELLOW;
    }

    boolean hasWon(Color colour) {
        for (int r = 0; r < 6; r++)
            for (int c = 0; c < 7; c++)
                for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                    int i = 0;
                    while (i < 4 && at(r + i * step[0], c + i * step[1]) == colour) i++;
                    if (i == 4) return true;
                }
        return false;
    }

    Color at(int r, int c) {
        return r < 6 && c >= 0 && c < 7 ? grid[r][c] : null;
    }
}
