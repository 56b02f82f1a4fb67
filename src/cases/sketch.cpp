#include "sketch.hpp"

#include <utility>

#include "core/runs.hpp"

namespace oxo {

Mark Setting::starter() const {
  const bool is_x = rules.first == First::Any ? random.below(2) == 0 : rules.first == First::X;
  return is_x ? Mark::X : Mark::O;
}

int Setting::lead_after(Mark player) const {
  return (starter() == Mark::X ? 1 : 0) - (player == Mark::X ? 0 : 1);
}

int Setting::lead_if_too_late(Mark winner) const {
  if (rules.first != First::Any) return lead_after(opponent(winner));
  return winner == Mark::X ? -1 : 1;
}

std::optional<std::pair<Cell, Cell>> Setting::starts(Direction direction, int length) const {
  const Cell span = advance({}, direction, length - 1);
  const Cell first{0, std::max(0, -span.column)};
  const Cell last{size.height - 1 - span.row, size.width - 1 - std::max(0, span.column)};
  if (length < 1 || last.row < 0 || last.column < first.column) return std::nullopt;
  return std::pair(first, last);
}

void Sketch::put(Cell cell, Mark mark) {
  const Mark old = std::exchange(board_[cell], mark);
  const auto weight = [](Mark each) { return each == Mark::X ? 1 : each == Mark::O ? -1 : 0; };
  lead_ += weight(mark) - weight(old);
  marks_ += std::abs(weight(mark)) - std::abs(weight(old));
}

void Sketch::plant(Cell cell, Mark mark) {
  if (!board_.size().contains(cell)) return;
  put(cell, mark);
  kept_[board_.index(cell)] = true;
  if (!setting_.rules.gravity || mark == Mark::Empty) return;
  tops_.resize(board_.width(), board_.height());
  tops_[cell.column] = std::min(tops_[cell.column], cell.row);
}

void Sketch::plant(const Line& line) {
  for (int i = 0; i < line.length; ++i) plant(line[i], line.player);
}

bool Sketch::try_mark(Cell cell, Mark mark) {
  if (board_[cell] != Mark::Empty || kept_[board_.index(cell)]) return false;
  put(cell, mark);
  if (!completes_line(board_, cell, {.k = setting_.rules.k})) return true;
  put(cell, Mark::Empty);
  return false;
}

void Sketch::prop_up() {
  tops_.resize(board_.width(), board_.height());
  for (int column = 0; column < board_.width(); ++column) {
    for (Cell cell{tops_[column], column}; cell.row < board_.height(); ++cell.row) {
      if (board_[cell] != Mark::Empty) continue;
      const Mark wanted = lead_ + setting_.random.between(-2, 1) >= 0 ? Mark::O : Mark::X;
      if (!try_mark(cell, wanted)) put(cell, opponent(wanted));
    }
  }
}

bool Sketch::drop(Mark mark) {
  const int width = board_.width();
  const int first = setting_.random.below(width);
  // A planted mark that is buried cannot have been the last move, so that is a last resort.
  for (int i = 0; i < 2 * width; ++i) {
    const int column = (first + i) % width;
    int& top = tops_[column];
    const bool buries = top < board_.height() && kept_[board_.index({top, column})];
    if (top == 0 || (buries && i < width) || !try_mark({top - 1, column}, mark)) continue;
    --top;
    return true;
  }
  return false;
}

bool Sketch::add(Mark mark) {
  constexpr int random_tries = 8;
  const std::size_t cells = board_.size().cells();
  for (int i = 0; i < random_tries; ++i) {
    if (try_mark(board_.cell(setting_.random.below(cells)), mark)) return true;
  }
  for (std::size_t& next = searched_[mark == Mark::X ? 0 : 1]; next < cells; ++next) {
    if (try_mark(board_.cell(next), mark)) return true;
  }
  return false;
}

bool Sketch::fill(int lead, std::size_t least_marks) {
  if (setting_.rules.gravity) prop_up();
  while (lead_ != lead || marks_ < least_marks) {
    if (setting_.rules.k == 1) return false;
    const Mark mark = lead_ > lead || (lead_ == lead && lead > 0) ? Mark::O : Mark::X;
    if (!(setting_.rules.gravity ? drop(mark) : add(mark))) return false;
  }
  return true;
}

}  // namespace oxo
