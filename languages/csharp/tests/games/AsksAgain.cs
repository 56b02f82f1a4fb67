using System;

class AsksAgain {
  static char[] board = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};

  static void AskAgain() {
    if (Console.ReadLine() == "n") Environment.Exit(0);
  }

  static void CheckWinner() {
    int[][] lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    for (int i = 0; i < 8; i++) {
      char first = board[lines[i][0]];
      if (first != ' ' && first == board[lines[i][1]] && first == board[lines[i][2]]) {
        Console.WriteLine(first + " has won");
        AskAgain();
      }
    }
  }

  static void Main() {
    for (int turn = 0; turn < 9; turn++) {
      board[int.Parse(Console.ReadLine())] = turn % 2 == 0 ? 'X' : 'O';
      CheckWinner();
    }
  }
}
