#include "faults/line_faults.hpp"

#include <algorithm>
#include <bit>

#include "core/runs.hpp"
#include "core/words.hpp"
#include "faults/typos.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

constexpr std::array<std::uint8_t, 6> direction_sets = {
    bit(Direction::Row),      bit(Direction::Column),       both_diagonals,
    bit(Direction::Diagonal), bit(Direction::AntiDiagonal), every_direction};
constexpr std::array<Mark, 3> both_then_each = {Mark::Empty, Mark::X, Mark::O};

Fault win_check_fault(std::string group, std::string clause, Mark player,
                      const std::function<void(WinCheck&, Mark)>& edit) {
  return {std::move(group), std::move(clause), [=](Model& model) {
            for (const Mark each : {Mark::X, Mark::O}) {
              if (player == each || player == Mark::Empty) edit(model.win_check(each), each);
            }
          }};
}

std::string directions_name(std::uint8_t directions) {
  switch (directions) {
    case bit(Direction::Row): return say("rows");
    case bit(Direction::Column): return say("columns");
    case bit(Direction::Diagonal): return say("falling diagonals (\\)");
    case bit(Direction::AntiDiagonal): return say("rising diagonals (/)");
    case both_diagonals: return say("diagonals");
    default: return say("lines");
  }
}

std::string whose(Mark player) {
  return player == Mark::Empty ? say("the same mark") : Word(player).text;
}

std::string without_cell(Mark player, const std::string& line, int position) {
  if (position == 1) return say("takes {0} at both ends of {1} for a win", whose(player), line);
  return position == 0
             ? say("takes {0} in the last two cells of {1} for a win", whose(player), line)
             : say("takes {0} in the first two cells of {1} for a win", whose(player), line);
}

/// The four that leave the board at one side and come back at the other.
Fault broken_diagonals() {
  return win_check_fault(
      say("A line wraps round the edge"),
      say("lets diagonals go on from the opposite side, as with an index modulo 3"), Mark::Empty,
      [](WinCheck& win_check, Mark) {
        for (const int step : {1, 2}) {
          for (const int start : {0, 1, 2}) {
            CellSet& cells = win_check.false_lines.emplace_back();
            for (const int row : {0, 1, 2}) cells |= cell_bit({row, (start + step * row) % 3});
            if (start == (step == 1 ? 0 : 2)) win_check.false_lines.pop_back();
          }
        }
      });
}

void add_named_line_faults(Mark player, std::vector<Fault>& faults) {
  for (const Direction direction : {Direction::Row, Direction::Column}) {
    for (const int position : {0, 1, 2}) {
      faults.push_back(cell_left_out(player, direction, position));
    }
  }
  std::vector<CellSet> true_lines;
  for (const Line& line : named_lines()) {
    true_lines.push_back(cells_of(line));
    faults.push_back(missed_line(player, line));
    for (const int position : {0, 1, 2}) {
      faults.push_back(false_line(player, cells_of(line) ^ cell_bit(line[position])));
    }
  }
  for (CellSet cells = 0; cells < 512; ++cells) {
    if (std::popcount(cells) == 3 && std::count(true_lines.begin(), true_lines.end(), cells) == 0) {
      faults.push_back(false_line(player, cells));
    }
  }
  if (player == Mark::Empty) add_mistyped_cells(player, faults);
}

void add_mask_fault(std::vector<Fault>& faults, std::string group, std::string clause,
                    std::uint8_t WinCheck::*mask, std::uint8_t directions) {
  faults.push_back(
      win_check_fault(std::move(group), std::move(clause), Mark::Empty,
                      [=](WinCheck& win_check, Mark) { win_check.*mask |= directions; }));
}

void add_large_board_faults(const Exercise& exercise, std::vector<Fault>& faults) {
  const std::array<std::string, 4> edges = {say("the top edge"), say("the bottom edge"),
                                            say("the left edge"), say("the right edge")};
  const std::string length = say("The length of a line is wrong");
  for (const std::uint8_t directions : direction_sets) {
    const std::string lines = directions_name(directions);
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
      faults.push_back(win_check_fault(
          say("A line at an edge is missed"),
          say("misses {0} that need a cell on {1}", lines, edges[edge]), Mark::Empty,
          [=](WinCheck& win_check, Mark) { win_check.missed_edges[edge] |= directions; }));
    }
    add_mask_fault(faults, length, say("takes {0} that are one mark short for a win", lines),
                   &WinCheck::one_short, directions);
    add_mask_fault(faults, length, say("needs one mark too many in {0}", lines),
                   &WinCheck::one_long, directions);
    add_mask_fault(faults, say("A false line wins"), say("counts across gaps in {0}", lines),
                   &WinCheck::scattered, directions);
    if ((directions & ~both_diagonals) == 0) {
      add_mask_fault(faults, say("A line is missed"),
                     say("sees {0} only where they lead to a top corner", lines),
                     &WinCheck::only_from_corners, directions);
    }
  }
  const bool exact = exercise.rules.exact;
  faults.push_back(win_check_fault(
      length, exact ? say("takes an overlong run for a win") : say("misses an overlong run"),
      Mark::Empty, [=](WinCheck& win_check, Mark) { win_check.exact = !exact; }));
}

}  // namespace

bool is_tic_tac_toe(const Exercise& exercise) {
  return exercise.smallest == Size{} && exercise.largest == Size{} && exercise.rules.k == 3 &&
         !exercise.k_varies();
}

std::vector<Line> named_lines(Mark player) {
  std::vector<Line> lines;
  for (const int i : {0, 1, 2}) lines.push_back({player, Direction::Row, {i, 0}, 3});
  for (const int i : {0, 1, 2}) lines.push_back({player, Direction::Column, {0, i}, 3});
  lines.push_back({player, Direction::Diagonal, {0, 0}, 3});
  lines.push_back({player, Direction::AntiDiagonal, {0, 2}, 3});
  return lines;
}

std::string line_name(const Line& line) {
  const std::array<std::string, 3> rows = {say("the top row"), say("the middle row"),
                                           say("the bottom row")};
  const std::array<std::string, 3> columns = {say("the left column"), say("the middle column"),
                                              say("the right column")};
  switch (line.direction) {
    case Direction::Row: return rows[line.start.row];
    case Direction::Column: return columns[line.start.column];
    case Direction::Diagonal: return say("the diagonal from the top left");
    case Direction::AntiDiagonal: break;
  }
  return say("the diagonal from the top right");
}

std::string direction_name(Direction direction) {
  const std::array<std::string, 4> names = {
      say("a row"), say("a column"), say("a falling diagonal (\\)"), say("a rising diagonal (/)")};
  return names[static_cast<std::size_t>(direction)];
}

std::string describe_lead(int lead) {
  if (lead == 0) return say("the numbers of marks are equal");
  return say("{0} leads by {1}", lead > 0 ? Mark::X : Mark::O, std::abs(lead));
}

CellSet cells_of(const Line& line) {
  return cell_bit(line[0]) | cell_bit(line[1]) | cell_bit(line[2]);
}

std::vector<CellSet> without_position(Direction direction, int position) {
  std::vector<CellSet> shortened;
  for (const Line& line : named_lines()) {
    if (line.direction == direction) shortened.push_back(cells_of(line) ^ cell_bit(line[position]));
  }
  return shortened;
}

Fault missed_directions(Mark player, std::uint8_t directions) {
  const std::string lines = directions_name(directions);
  return win_check_fault(
      say("A line is missed"),
      player == Mark::Empty ? say("never sees {0}", lines)
                            : say("never sees {0}'s {1}", player, lines),
      player, [=](WinCheck& win_check, Mark) { win_check.missed_directions |= directions; });
}

Fault missed_line(Mark player, const Line& line) {
  const std::string clause = player == Mark::Empty
                                 ? say("never sees {0}", line_name(line))
                                 : say("never sees {0} in {1}", player, line_name(line));
  return win_check_fault(
      say("A line is missed"), clause, player, [=](WinCheck& win_check, Mark each) {
        win_check.missed_lines.push_back({each, line.direction, line.start, line.length});
      });
}

Fault false_line(Mark player, CellSet cells) {
  std::vector<Word> words;
  for (int i = 0; i < 9; ++i) {
    if ((cells >> i & 1U) != 0) words.emplace_back(Cell{i / 3, i % 3});
  }
  const std::string places = joined(words, " ", &Word::text);
  std::string group = say("A false line wins");
  std::string clause = say("takes {0} at {1} for a win", whose(player), places);
  for (const Line& line : named_lines()) {
    for (const int position : {0, 1, 2}) {
      if ((cells_of(line) ^ cell_bit(line[position])) != cells) continue;
      group = say("A cell of a line is left out");
      clause = without_cell(player, line_name(line), position);
    }
  }
  return win_check_fault(group, clause, player, [=](WinCheck& win_check, Mark) {
    win_check.false_lines.push_back(cells);
  });
}

Fault cell_left_out(Mark player, Direction direction, int position) {
  const std::string any_line = direction_name(direction);
  const std::vector<CellSet> shortened = without_position(direction, position);
  return win_check_fault(say("A cell of a line is left out"),
                         without_cell(player, any_line, position), player,
                         [=](WinCheck& win_check, Mark) {
                           win_check.false_lines.insert(win_check.false_lines.end(),
                                                        shortened.begin(), shortened.end());
                         });
}

void add_line_faults(const Exercise& exercise, std::vector<Fault>& faults) {
  const bool named = is_tic_tac_toe(exercise);
  for (const Mark player : both_then_each) {
    for (const std::uint8_t directions : direction_sets) {
      const bool one_diagonal = directions != both_diagonals && (directions & ~both_diagonals) == 0;
      if (!named || !one_diagonal) faults.push_back(missed_directions(player, directions));
    }
  }
  for (const std::uint8_t directions : direction_sets) {
    if (directions == bit(Direction::Column)) continue;
    add_mask_fault(faults, say("A line wraps round the edge"),
                   say("lets {0} wrap round the edge", directions_name(directions)),
                   &WinCheck::wrapped, directions);
  }
  if (!named) return add_large_board_faults(exercise, faults);
  faults.push_back(broken_diagonals());
  for (const Mark player : both_then_each) add_named_line_faults(player, faults);
}

}  // namespace oxo
