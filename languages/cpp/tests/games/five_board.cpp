#include "five_board.h"

bool Board::place(int row, int col, int player) {
    if (cells[row][col] != EMPTY || (player != BLACK && player != WHITE)) return false;
    cells[row][col] = player;
    return true;
}

int Board::count(int row, int col, int down, int right, int player) const {
    row += down;
    col += right;
    if (row < 0 || row >= SIDE || col < 0 || col >= SIDE || cells[row][col] != player) return 0;
    return 1 + count(row, col, down, right, player);
}

bool Board::checkWin(int row, int col, int player) const {
    for (auto [down, right] : {std::array{0, 1}, std::array{1, 0}, std::array{1, 1}, std::array{1, -1}}) {
        if (count(row, col, down, right, player) + count(row, col, -down, -right, player) >= 4) return true;
    }
    return false;
}
