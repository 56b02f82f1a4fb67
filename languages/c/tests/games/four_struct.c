#include <conio.h>
#include <stdio.h>
#include <windows.h>

#define ROWS 6
#define COLUMNS 7

typedef enum { EMPTY, RED, YELLOW } Disc;

typedef struct {
    Disc grid[ROWS][COLUMNS];
    int moves;
} Game;

void gotoxy(int x, int y) {
    COORD place = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
}

void clear(Game *game) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLUMNS; c++) game->grid[r][c] = EMPTY;
#ifdef _WIN32
    SetConsoleMode(console_of_windows, 0);
#endif
}

static int four_from(const Game *g,  // The discs.
                     int r, int c, int down, int right, Disc player) {
    for (int i = 0; i < 4; i++, r += down, c += right) {
        if (r < 0 || r >= ROWS || c >= COLUMNS || g->grid[r][c] != player) return 0;
    }
    return 1;
}

int has_won(const Game *g, Disc player) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            if (four_from(g, r, c, 0, 1, player) || four_from(g, r, c, 1, 0, player) ||
                four_from(g, r, c, 1, 1, player) || four_from(g, r, c, -1, 1, player)) {
                system("cls");
                gotoxy(0, 0);
                printf("Four in a row!\n");
                Sleep(2000);
                return 1;
            }
        }
    }
    return 0;
}

void main() {
    Game game;
    clear(&game);
    for (Disc player = RED;; player = player == RED ? YELLOW : RED) {
        int r = ROWS - 1, c = getch() - '1';
        while (game.grid[r][c] != EMPTY) r--;
        game.grid[r][c] = player;
        if (has_won(&game, player)) break;
    }
    play_a_tune();
}
