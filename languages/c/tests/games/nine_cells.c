#include <stdio.h>

int has_won(char a1, char a2, char a3, char b1, char b2, char b3, char c1, char c2, char c3, char mark) {
    if (a1 == mark && a2 == mark && a3 == mark) return 1;
    if (b1 == mark && b2 == mark && b3 == mark) return 1;
    if (c1 == mark && c2 == mark && c3 == mark) return 1;
    if (a1 == mark && b1 == mark && c1 == mark) return 1;
    if (a2 == mark && b2 == mark && c2 == mark) return 1;
    if (a3 == mark && b3 == mark && c3 == mark) return 1;
    if (a1 == mark && b2 == mark && c3 == mark) return 1;
    return a3 == mark && b2 == mark && c1 == mark;
}

int main(void) {
    char s[9] = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '}, turn = 'O';
    int n;
    while (!has_won(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], turn) && scanf("%d", &n) == 1) {
        turn = turn == 'X' ? 'O' : 'X';
        s[n] = turn;
    }
    return 0;
}
