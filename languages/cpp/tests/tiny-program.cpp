#include <cstdio>
//GLOBALS
int main() {
    int x = 0, o = 0;
    char row[9];
    //START
    while (scanf("%s", row) == 1)
        for (int c = 0; c < 2; c++) x += row[c] == 'X', o += row[c] == 'O';
    printf("%d\n", o <= 1 && (x == o || x == o + 1));
}
