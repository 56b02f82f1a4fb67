#include <stdio.h>
#include <stdlib.h>

char **board;

void set_up(void) {
    board = malloc(3 * sizeof *board);
    for (int r = 0; r < 3; r++) {
        board[r] = malloc(3);
        for (int c = 0; c < 3; c++) board[r][c] = '_';
    }
}

void give_up(void) { exit(1); }

int depth(int n) { return depth(n + 1) + board[n][n]; }

static int same(char a, char b, char c) { return a != '_' && a == b && b == c; }

const char *winner(void) {
    for (int i = 0; i < 3; i++) {
        if (same(board[i][0], board[i][1], board[i][2])) return board[i][0] == 'X' ? "X" : "O";
        if (same(board[0][i], board[1][i], board[2][i])) return board[0][i] == 'X' ? "X" : "O";
    }
    if (same(board[0][0], board[1][1], board[2][2]) || same(board[0][2], board[1][1], board[2][0])) {
        return board[1][1] == 'X' ? "X" : "O";
    }
    return "";
}

int main(void) {
    set_up();
    int r, c;
    for (int move = 0; !*winner() && scanf("%d %d", &r, &c) == 2; move++) board[r][c] = move % 2 ? 'O' : 'X';
}
