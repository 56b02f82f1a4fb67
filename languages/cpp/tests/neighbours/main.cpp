#include "driver.h"
int legal(const char** board) {
    int x = Marks::count(board, 'X'), o = Marks::count(board, 'O');
    return o <= 1 && (x == o || x == o + 1);
}
