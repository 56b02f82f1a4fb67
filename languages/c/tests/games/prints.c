#include <conio.h>
#include <stdio.h>
#include <stdlib.h>

int board[9];

void check_winner(void) {
    static const int starts[] = {0, 3, 6, 0, 1, 2, 0, 2}, steps[] = {1, 1, 1, 3, 3, 3, 4, 2};
    for (int i = 0; i < 8; i++) {
        int mark = board[starts[i]];
        if (mark != ' ' && mark == board[starts[i] + steps[i]] && mark == board[starts[i] + 2 * steps[i]]) {
            printf("%c wins!\n", mark);
            getch();
            exit(0);
        }
    }
}

int main(void) {
    for (int i = 0; i < 9; i++) board[i] = ' ';
    for (int move = 0; move < 9; move++) {
        board[getch() - '1'] = move % 2 ? 'O' : 'X';
        check_winner();
    }
}
