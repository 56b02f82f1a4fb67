#include <stdio.h>
#include <string.h>

const int SIZE = 15;

static int run(int size, char board[size][size], int row, int col, int down, int right) {
    int length = 0;
    for (int r = row + down, c = col + right; r >= 0 && r < size && c >= 0 && c < size; r += down, c += right) {
        if (board[r][c] != board[row][col]) break;
        length++;
    }
    return length;
}

int check_win(int size, char board[size][size], int row, int col) {
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int down = steps[i][0], right = steps[i][1];
        if (run(size, board, row, col, down, right) + run(size, board, row, col, -down, -right) >= 4) return 1;
    }
    return 0;
}

int main(void) {
    char board[SIZE][SIZE];
    memset(board, '.', sizeof board);
    int row, col;
    for (int move = 0; scanf("%d %d", &row, &col) == 2; move++) {
        board[row][col] = move % 2 ? 'O' : 'X';
        if (check_win(SIZE, board, row, col)) break;
    }
}
