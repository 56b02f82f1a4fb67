#include <stdio.h>

char board[9];

void clear_board(void) {
    for (int i = 0; i < 9; i++) board[i] = ' ';
}

int line(int a, int b, int c) { return board[a] != 0 && board[a] == board[b] && board[b] == board[c]; }

int has_winner(void) {
    return line(0, 1, 2) || line(3, 4, 5) || line(6, 7, 8) || line(0, 3, 6) ||
           line(1, 4, 7) || line(2, 5, 8) || line(0, 4, 8) || line(2, 4, 6);
}

int main(void) {
    int cell, moves = 0;
    clear_board();
    while (!has_winner() && scanf("%d", &cell) == 1) board[cell] = moves++ % 2 ? 'O' : 'X';
    return 0;
}
