#include "faults/lines.hpp"

#include "core/words.hpp"

namespace oxo {

bool is_tic_tac_toe(const Exercise& exercise) {
  return exercise.smallest == Size{} && exercise.largest == Size{} && exercise.rules.k == 3 &&
         !exercise.k_varies();
}

const std::array<Line, 8>& named_lines() {
  static constexpr std::array<Line, 8> lines = {{{Mark::X, Direction::Row, {0, 0}, 3},
                                                 {Mark::X, Direction::Row, {1, 0}, 3},
                                                 {Mark::X, Direction::Row, {2, 0}, 3},
                                                 {Mark::X, Direction::Column, {0, 0}, 3},
                                                 {Mark::X, Direction::Column, {0, 1}, 3},
                                                 {Mark::X, Direction::Column, {0, 2}, 3},
                                                 {Mark::X, Direction::Diagonal, {0, 0}, 3},
                                                 {Mark::X, Direction::AntiDiagonal, {0, 2}, 3}}};
  return lines;
}

std::vector<Cell> cells_in(CellSet cells) {
  std::vector<Cell> found;
  for (int i = 0; i < 9; ++i) {
    if ((cells >> i & 1U) != 0) found.push_back({i / 3, i % 3});
  }
  return found;
}

std::string line_name(const Line& line) {
  const int track = track_of(line);
  switch (line.direction) {
    case Direction::Row:
      return track == 0   ? say("the top row")
             : track == 1 ? say("the middle row")
                          : say("the bottom row");
    case Direction::Column:
      return track == 0   ? say("the left column")
             : track == 1 ? say("the middle column")
                          : say("the right column");
    case Direction::Diagonal: return say("the diagonal from the top left");
    case Direction::AntiDiagonal: break;
  }
  return say("the diagonal from the top right");
}

std::string direction_name(Direction direction) {
  switch (direction) {
    case Direction::Row: return say("a row");
    case Direction::Column: return say("a column");
    case Direction::Diagonal: return say("a falling diagonal (\\)");
    case Direction::AntiDiagonal: break;
  }
  return say("a rising diagonal (/)");
}

std::string direction_code(Direction direction) {
  switch (direction) {
    case Direction::Row: return "row";
    case Direction::Column: return "column";
    case Direction::Diagonal: return "falling-diagonal";
    case Direction::AntiDiagonal: break;
  }
  return "rising-diagonal";
}

std::string describe_lead(int lead) {
  if (lead == 0) return say("the numbers of marks are equal");
  return say("{0} leads by {1}", lead > 0 ? Mark::X : Mark::O, std::abs(lead));
}

}  // namespace oxo
