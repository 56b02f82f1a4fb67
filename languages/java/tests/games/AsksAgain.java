import java.util.Scanner;

public class AsksAgain {
  static char[] board = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};

  static void askAgain() {
    if (new Scanner(System.in).nextInt() == 0) System.exit(0);
  }

  static void checkWinner() {
    int[][] lines = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int i = 0; i < 8; i++) {
      char first = board[lines[i][0]];
      if (first != ' ' && first == board[lines[i][1]] && first == board[lines[i][2]]) {
        System.out.println(first + " has won");
        askAgain();
      }
    }
  }

  public static void main(String[] args) {
    for (int turn = 0; ; turn++) {
      board[new Scanner(System.in).nextInt()] = turn % 2 == 0 ? 'X' : 'O';
      checkWinner();
    }
  }
}
