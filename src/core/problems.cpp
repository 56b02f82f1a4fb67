#include "problems.hpp"

#include "core/words.hpp"

namespace oxo {
namespace {

template <class Wanted>
std::vector<Cell> cells_where(const Board& board, Wanted wanted) {
  std::vector<Cell> cells;
  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      if (wanted(Cell{row, column})) cells.push_back({row, column});
    }
  }
  return cells;
}

/// The cells of `player`'s lines, or of both players' if it is Empty. Each cell once.
std::vector<Cell> cells_of_lines(const Board& board, const std::vector<Line>& lines, Mark player) {
  std::vector<bool> in_line(board.size().cells());
  for (const Line& line : lines) {
    if (player != Mark::Empty && line.player != player) continue;
    for (int i = 0; i < line.length; ++i) in_line[board.index(line[i])] = true;
  }
  return cells_where(board, [&](Cell cell) { return in_line[board.index(cell)]; });
}

bool floats(const Board& board, Cell cell) {
  return board[cell] != Mark::Empty && cell.row + 1 < board.height() &&
         board[{cell.row + 1, cell.column}] == Mark::Empty;
}

std::string extra_move_message(const Survey& survey, Mark player, Mark first) {
  const Mark other = opponent(player);
  if (player == first) {
    return say(
        "{0} has too many marks ({1} against {2}): players take turns, so {0} can be at most one "
        "ahead.",
        player, survey[player].marks, survey[other].marks);
  }
  return say("{0} has too many marks ({1} against {2}): {3} starts, so {0} can never be ahead.",
             player, survey[player].marks, survey[other].marks, other);
}

std::string no_last_move_message(const std::vector<Line>& lines, Mark player, const Rules& rules) {
  int count = 0;
  for (const Line& line : lines) count += line.player == player ? 1 : 0;
  if (count == 1) {
    return say(
        "{0}'s line is too long: whichever of its marks came last, {0} had {1} in a row before "
        "that.",
        player, rules.k);
  }
  return say(
      "No single move can have completed all of {0}'s lines, so {0} went on playing after winning.",
      player);
}

std::string no_order_message(const Rules& rules, const Survey& survey, const MoveOrder& order) {
  const Mark player = order.stuck_player;
  if (!rules.gravity) {
    return say(
        "No order of moves builds this board: taking back {0}'s marks gets stuck at the "
        "marked ones, because without the next of them {0} would already have had exactly "
        "{1} in a row.",
        player, rules.k);
  }
  if (order.stuck_going_forward) {
    return say(
        "No order of moves builds this board: play gets stuck at move {0} at the latest, "
        "with the marked cells unplayed and no {1} among them that could land.",
        order.marks.size() + 1, player);
  }
  if (survey.has_overlong_run) {
    return say(
        "No order of moves builds this board: taking moves back gets stuck at the marked "
        "ones, where no {0} can be lifted off a column without showing an earlier win.",
        player);
  }
  return say(
      "No order of moves builds this board: taking moves back gets stuck at the marked "
      "ones, where {0} must have moved last but no {0} is on top of a column.",
      player);
}

}  // namespace

Problem explain_no_order(const Board& board, const Rules& rules, const Survey& survey,
                         const MoveOrder& order) {
  Board left = rules.gravity ? board : *Board::empty(board.size());
  for (const std::uint32_t index : order.tangle) left.marks()[index] = order.stuck_player;
  for (const std::uint32_t index : order.marks) left.marks()[index] = Mark::Empty;
  return {.code = ProblemCode::NoMoveOrder,
          .cells = cells_where(left, [&](Cell cell) { return left[cell] != Mark::Empty; }),
          .message = no_order_message(rules, survey, order)};
}

Problem explain_breach(Breach breach, const Board& board, const Rules& rules, const Survey& survey,
                       const std::vector<Line>& lines, Mark first) {
  const Mark player = breach.player;
  Problem problem;
  problem.code = breach.code;
  if (player != Mark::Empty) problem.player = player;

  switch (breach.code) {
    case ProblemCode::FloatingMark:
      problem.cells = cells_where(board, [&](Cell cell) { return floats(board, cell); });
      problem.message =
          say("The mark at {0} has an empty cell under it, but marks fall to the "
              "lowest free cell.",
              problem.cells[0]);
      break;
    case ProblemCode::ExtraMove:
      problem.cells = cells_where(board, [&](Cell cell) { return board[cell] == player; });
      problem.message = extra_move_message(survey, player, first);
      break;
    case ProblemCode::BothWon:
      problem.cells = cells_of_lines(board, lines, Mark::Empty);
      problem.message = say("Both players have a line, but the game ends at the first one.");
      break;
    case ProblemCode::MovedAfterWin:
      problem.cells = cells_of_lines(board, lines, opponent(player));
      problem.message =
          say("{0} moved after {1} had won: {1} has a line, but the numbers of marks show that {0} "
              "moved last.",
              player, opponent(player));
      break;
    case ProblemCode::NoLastMove:
      problem.cells = cells_of_lines(board, lines, player);
      problem.message = survey[player].buried ? say("{0}'s line is buried: each mark that could "
                                                    "have completed it lies under a later one.",
                                                    player)
                                              : no_last_move_message(lines, player, rules);
      break;
    default: break;
  }
  return problem;
}

}  // namespace oxo
