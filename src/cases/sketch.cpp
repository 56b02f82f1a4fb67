#include "sketch.hpp"

#include "core/runs.hpp"

namespace oxo {

void Sketch::plant(Cell cell, Mark mark) {
  if (!board_.size().contains(cell)) return;
  board_[cell] = mark;
  kept_[board_.index(cell)] = true;
}

void Sketch::plant(const Line& line) {
  for (int i = 0; i < line.length; ++i) plant(line[i], line.player);
}

bool Sketch::try_mark(Cell cell, Mark mark) {
  board_[cell] = mark;
  if (!completes_line(board_, cell, {.k = rules_.k})) return true;
  board_[cell] = Mark::Empty;
  return false;
}

void Sketch::prop_up() {
  int lead = board_.count(Mark::X) - board_.count(Mark::O);
  for (std::size_t i = board_.width(); i < board_.size().cells(); ++i) {
    if (board_.marks()[i] != Mark::Empty || board_.marks()[i - board_.width()] == Mark::Empty)
      continue;
    const Mark wanted = lead + random_.between(-2, 1) >= 0 ? Mark::O : Mark::X;
    if (!try_mark(board_.cell(i), wanted)) board_.marks()[i] = opponent(wanted);
    lead += board_.marks()[i] == Mark::X ? 1 : -1;
  }
}

bool Sketch::add(Mark mark) {
  const std::size_t cells = board_.size().cells();
  for (std::size_t tried = 0, i = random_.below(cells); tried < cells;
       ++tried, i = (i + 1) % cells) {
    const std::size_t below = i + board_.width();
    const bool floats = rules_.gravity && below < cells && board_.marks()[below] == Mark::Empty;
    const bool buries = rules_.gravity && below < cells && kept_[below] && random_.below(4) != 0;
    if (board_.marks()[i] != Mark::Empty || kept_[i] || floats || buries) continue;
    if (try_mark(board_.cell(i), mark)) return true;
  }
  return false;
}

Board Sketch::finish(int lead, std::size_t least_marks) {
  if (rules_.gravity) prop_up();
  int now = board_.count(Mark::X) - board_.count(Mark::O);
  std::size_t marks = board_.count(Mark::X) + board_.count(Mark::O);
  for (; now != lead || marks < least_marks; ++marks) {
    const Mark mark = now > lead || (now == lead && lead > 0) ? Mark::O : Mark::X;
    if (!add(mark)) break;
    now += mark == Mark::X ? 1 : -1;
  }
  return board_;
}

}  // namespace oxo
