#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>
bool won(const char* board[], char mark) {
    for (const char* line = "012345678036147258048246"; *line; line += 3) {
        int n = 0;
        for (int i = 0; i < 3; i++) n += board[(line[i] - '0') / 3][(line[i] - '0') % 3] == mark;
        if (n == 3) return true;
    }
    return false;
}
int solution(const char* board[], size_t board_len) {
    int lead = 0;
    for (int r = 0; r < board_len; r++)
        for (int c = 0; c < 3; c++) lead += (board[r][c] == 'O') - (board[r][c] == 'X');
    return (lead == 0 && !won(board, 'O')) || (lead == 1 && !won(board, 'X'));
}
int main() { int n; scanf("%d", &n); }
