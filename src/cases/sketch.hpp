// A board built round some planted marks, with others added that make no line.
#pragma once

#include "core/random.hpp"
#include "exercise/exercise.hpp"

namespace oxo {

/// What the boards of one size and one k are made from.
struct Setting {
  Size size;
  Rules rules;
  Random& random;

  /// Where either player may start, one is picked.
  Mark starter() const;
  /// X's lead when `player` has just moved.
  int lead_after(Mark player) const;
  /// X's lead when the other player has moved after `winner`, whoever started.
  int lead_if_too_late(Mark winner) const;
  /// The first cell of the top left line of this shape, and that of the bottom right one. Nothing
  /// if it does not fit.
  std::optional<std::pair<Cell, Cell>> starts(Direction direction, int length) const;
};

/// A pattern in which no three in a row are alike. Four shifts give four different ones.
constexpr Mark stripe(Cell cell, int shift) {
  return (cell.row + (cell.column + shift) / 2) % 2 == 0 ? Mark::X : Mark::O;
}

class Sketch {
 public:
  explicit Sketch(const Setting& setting)
      : setting_(setting), board_(*Board::empty(setting.size)), kept_(setting.size.cells()) {}

  /// An Empty mark keeps the cell free. Cells off the board are left out.
  void plant(Cell cell, Mark mark);
  void plant(const Line& line);

  /// Adds marks until X leads by `lead` and there are at least `least_marks`, as far as it can.
  /// Returns whether it could.
  bool fill(int lead, std::size_t least_marks = 0);
  Board take() { return std::move(board_); }

 private:
  void put(Cell cell, Mark mark);
  bool try_mark(Cell cell, Mark mark);
  void prop_up();
  bool drop(Mark mark);
  bool add(Mark mark);

  const Setting& setting_;
  Board board_;
  std::vector<bool> kept_;
  int lead_ = 0;
  std::size_t marks_ = 0;
  /// With gravity: the row of each column's highest mark.
  std::vector<int> tops_;
  /// For X and for O: no cell before this one can take the mark.
  std::array<std::size_t, 2> searched_{};
};

}  // namespace oxo
