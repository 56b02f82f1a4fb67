public class Foresight {
    static final int[][] LINES = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};

    static boolean manage(char[] board, char letter) {
        for (int[] line : LINES) {
            if (board[line[0]] == letter && board[line[1]] == letter && board[line[2]] == letter) return true;
        }
        return false;
    }

    static int moveToWin(char[] board, char letter) {
        for (int cell = 1; cell < board.length; cell++) {
            char[] copy = board.clone();
            copy[cell] = letter;
            if (board[cell] == ' ' && manage(copy, letter)) return cell;
        }
        return 0;
    }

    public static void main(String[] args) {
        char[] board = new char[10];
        java.util.Arrays.fill(board, ' ');
        board[5] = 'X';
        System.out.println(moveToWin(board, 'O'));
    }
}
