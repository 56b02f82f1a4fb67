#include <stdio.h>

char winner(char *cells) {
    for (int i = 0; i < 3; i++) {
        if (cells[3 * i] == cells[3 * i + 1] && cells[3 * i] == cells[3 * i + 2]) return cells[3 * i];
        if (cells[i] == cells[i + 3] && cells[i] == cells[i + 6]) return cells[i];
    }
    if ((cells[0] == cells[4] && cells[4] == cells[8]) || (cells[2] == cells[4] && cells[4] == cells[6])) return cells[4];
    return 0;
}

int main(void) {
    char cells[9] = {0};
    char help[9] = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
    printf("%.9s\n", help);
    for (int move = 0, at; !winner(cells) && scanf("%d", &at) == 1; move++) cells[at - 1] = move % 2 ? 'O' : 'X';
    return 0;
}
