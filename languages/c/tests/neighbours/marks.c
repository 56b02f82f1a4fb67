#include "marks.h"
int count(const char* board[], char mark) {
    int n = 0;
    for (int i = 0; i < 4; i++) n += board[i / 2][i % 2] == mark;
    return n;
}
