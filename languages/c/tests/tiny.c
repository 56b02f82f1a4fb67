#include <stddef.h>
//GLOBALS
int legal(const char* board[], size_t board_len) {
    int x = 0, o = 0;
    for (int r = 0; r < board_len; r++)
        for (int c = 0; c < 2; c++) {
            if (board[r][c] == 'X') x++;
            if (board[r][c] == 'O') o++;
        }
    //COUNTED
    return o <= 1 && (x == o || x == o + 1);
}
