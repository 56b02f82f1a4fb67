#include <conio.h>
#include <stdio.h>

#define MAX 10

void system();
char board[MAX][MAX];

int same(char a, char b, char c) { return (a == 'X' || a == 'O') && a == b && b == c; }

int check_win(void) {
    for (int i = 0; i < 3; i++) {
        if (same(board[i][0], board[i][1], board[i][2])) return 1;
        if (same(board[0][i], board[1][i], board[2][i])) return 1;
    }
    if (same(board[0][0], board[1][1], board[2][2]) || same(board[0][2], board[1][1], board[2][0])) return (1);
    return 0;
}

int main(void) {
    int row, column, moves = 0;
    while (!check_win() && scanf("%d %d", &row, &column) == 2) board[row][column] = moves++ % 2 ? 'O' : 'X';
    return 0;
}
