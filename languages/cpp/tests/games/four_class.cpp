#include <conio.h>
#include <windows.h>

#include <iostream>
#include <string>
#include <vector>

namespace four {

enum class Disc { Empty, Red, Yellow };

class Game {
    static const int ROWS = 6, COLUMNS = 7;
    std::string name;

  public:
    std::vector<std::vector<Disc>> board;

    Game() : board(ROWS, std::vector<Disc>(COLUMNS, Disc::Empty)) {
        std::cout << "Your name? " << std::flush;
        while (name.empty()) std::cin >> name;
    }

    Disc winner() const;

    void play() {
        for (Disc disc = Disc::Red; winner() == Disc::Empty; disc = disc == Disc::Red ? Disc::Yellow : Disc::Red) {
            int row = ROWS - 1, column = _getch() - '1';
            while (board[row][column] != Disc::Empty) row--;
            board[row][column] = disc;
            Sleep(500);
        }
    }

  private:
    bool four_from(int row, int column, int down, int right) const {
        for (int i = 1; i < 4; i++) {
            int r = row + i * down, c = column + i * right;
            if (r < 0 || r >= ROWS || c >= COLUMNS || this->board.at(r).at(c) != board[row][column]) return false;
        }
        return true;
    }
};

Disc Game::winner() const {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            if (board[r][c] == Disc::Empty) continue;
            if (four_from(r, c, 0, 1) || four_from(r, c, 1, 0) || four_from(r, c, 1, 1) || four_from(r, c, -1, 1)) {
                return board[r][c];
            }
        }
    }
    return Disc::Empty;
}

}  // namespace four

void main() { four::Game().play(); }
