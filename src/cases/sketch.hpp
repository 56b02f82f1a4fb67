// A board built round some planted marks, with others added that make no line.
#pragma once

#include "core/random.hpp"
#include "exercise/exercise.hpp"

namespace oxo {

class Sketch {
 public:
  Sketch(Size size, const Rules& rules, Random& random)
      : board_(*Board::empty(size)), rules_(rules), random_(random), kept_(size.cells()) {}

  /// An Empty mark keeps the cell free. Cells off the board are left out.
  void plant(Cell cell, Mark mark);
  void plant(const Line& line);

  /// Adds marks until X leads by `lead` and there are at least `least_marks`, as far as it can.
  Board finish(int lead, std::size_t least_marks = 0);

 private:
  bool try_mark(Cell cell, Mark mark);
  void prop_up();
  bool add(Mark mark);

  Board board_;
  Rules rules_;
  Random& random_;
  std::vector<bool> kept_;
};

}  // namespace oxo
