#include "marks.h"
int legal(const char* board[]) {
    int x = count(board, 'X'), o = count(board, 'O');
    return o <= most && (x == o || x == o + 1);
}
