import java.util.Arrays;
import java.util.Scanner;

public class Four {
    enum Disc { NONE, RED, YELLOW }

    static class Rack {
        static final int ROWS = 6, COLUMNS = 7;
        private final Disc[][] slots = new Disc[ROWS][COLUMNS];

        Rack() {
            for (Disc[] row : slots) Arrays.fill(row, Disc.NONE);
        }

        Disc at(int row, int column) {
            return row < 0 || row >= ROWS || column < 0 || column >= COLUMNS ? Disc.NONE : slots[row][column];
        }

        void drop(int column, Disc disc) {
            int row = ROWS - 1;
            while (slots[row][column] != Disc.NONE) row--;
            slots[row][column] = disc;
        }
    }

    private final Rack rack = new Rack();

    // The whole game is played here, and a bad move is asked for again.
    Four(Scanner keys) {
        Disc turn = Disc.RED;
        while (winner() == Disc.NONE) {
            try {
                rack.drop(keys.nextInt(), turn);
                turn = turn == Disc.RED ? Disc.YELLOW : Disc.RED;
            } catch (Throwable error) {
                System.out.println("Try again");
            }
        }
    }

    Disc winner() {
        int[][] steps = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (int row = 0; row < Rack.ROWS; row++) {
            for (int column = 0; column < Rack.COLUMNS; column++) {
                Disc disc = rack.at(row, column);
                for (int[] step : steps) {
                    int run = 1;
                    while (run < 4 && rack.at(row + run * step[0], column + run * step[1]) == disc) run++;
                    if (run == 4 && disc != Disc.NONE) return disc;
                }
            }
        }
        return Disc.NONE;
    }

    public static void main(String[] args) {
        new Four(new Scanner(System.in));
    }
}
