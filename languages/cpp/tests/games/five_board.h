#pragma once

#include <array>

constexpr int SIDE = 15;
constexpr int EMPTY = 0, BLACK = 1, WHITE = 2;

class Board final {
  public:
    bool place(int row, int col, int player);

  private:
    bool checkWin(int row, int col, int player) const;
    int count(int row, int col, int down, int right, int player) const;

    std::array<std::array<int, SIDE>, SIDE> cells{};
};
