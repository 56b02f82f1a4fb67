#include <stdio.h>
#include <math.h>
x, o;
count(row) char *row; {
    for (; *row; row++) x += *row == 'X', o += *row == 'O';
    return 0;
}
main() {
    char line[9], *row;
    while (row = gets(line)) if (strlen(row)) count(row);
    printf("%d\n", o <= 1 && x >= o && pow(x - o, o + 1) <= 1);
}
