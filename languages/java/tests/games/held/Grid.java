public class Grid {
    Stone[][] cells = new Stone[3][3];

    Grid() {
        for (Stone[] row : cells) java.util.Arrays.fill(row, Stone.EMPTY);
    }

    Stone at(int row, int column) { return cells[row][column]; }
}
