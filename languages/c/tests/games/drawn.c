#include <no_such_graphics.h>

Texture pictures[2];
int board[9];

int winner(void) {
    static const int lines[8][2] = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
    for (int i = 0; i < 8; i++) {
        int a = lines[i][0], step = lines[i][1];
        if (board[a] && board[a] == board[a + step] && board[a] == board[a + 2 * step]) {
            DrawLine(a, step, SKY_BLUE);
            return board[a];
        }
    }
    return 0;
}

int main(void) {
    while (!IsKeyDown(KEY_ESCAPE)) {
        Point at = GetMouse();
        board[at.x] = at.y ? 1 : 2;
        winner();
    }
}
