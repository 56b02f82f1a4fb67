#include <stdio.h>

char board[9] = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};
int wants_more;

void ask_again(void) { scanf("%d", &wants_more); }

void check_winner(void) {
  int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  for (int i = 0; i < 8; i++) {
    char first = board[lines[i][0]];
    if (first != ' ' && first == board[lines[i][1]] && first == board[lines[i][2]]) {
      printf("%c has won\n", first);
      ask_again();
    }
  }
}

int main(void) {
  for (int turn = 0, cell; scanf("%d", &cell) == 1; turn++) {
    board[cell] = turn % 2 ? 'O' : 'X';
    check_winner();
  }
}
