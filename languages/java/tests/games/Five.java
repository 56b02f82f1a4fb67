package games.five;

import java.util.Scanner;

public class Five {
    private static final int SIZE = 15;
    private static final int[][] STONES = new int[SIZE][SIZE];

    private static int run(int row, int column, int down, int across) {
        int length = 0;
        for (int r = row + down, c = column + across; r >= 0 && r < SIZE && c >= 0 && c < SIZE
                && STONES[r][c] == STONES[row][column]; r += down, c += across) {
            length++;
        }
        return length;
    }

    static boolean wins(int row, int column) throws Exception {
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            if (1 + run(row, column, step[0], step[1]) + run(row, column, -step[0], -step[1]) >= 5) {
                new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
                System.out.println("Five in a row!");
                Thread.sleep(2000);
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        Scanner keys = new Scanner(System.in);
        for (int player = 1; ; player = 3 - player) {
            int row = keys.nextInt(), column = keys.nextInt();
            STONES[row][column] = player;
            if (wins(row, column)) break;
        }
    }
}
