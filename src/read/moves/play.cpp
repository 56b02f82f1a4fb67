#include "core/runs.hpp"
#include "core/words.hpp"
#include "moves/moves.hpp"

namespace oxo {
namespace {

Mark starter(const Rules& rules) { return rules.first == First::O ? Mark::O : Mark::X; }

}  // namespace

Attempt play(const std::vector<Move>& moves, Size size, TextPosition place,
             const Context& context) {
  if (auto objection = size_objection(size, context.options))
    return refusal(place, *objection, true);
  const Rules& rules = *context.options.moves;
  Attempt attempt;
  attempt.line = place.line;
  attempt.whole = true;
  attempt.conventions = context.conventions;
  Board& board = attempt.board.emplace(*Board::empty(size));
  std::vector<Cell>& played = attempt.moves.emplace();
  std::vector<int> heights(size.width);
  Mark player = starter(rules);
  if (rules.first == First::Any && !moves.empty()) player = moves[0].player.value_or(player);
  bool won = false;
  for (const Move& move : moves) {
    const bool has_column = move.column >= 0 && move.column < size.width;
    const int lowest_free = size.height - 1 - (has_column ? heights[move.column] : 0);
    const Cell cell{move.row.value_or(std::max(lowest_free, 0)), move.column};
    const Mark mover = move.player.value_or(player);
    const std::string fault =
        won                                        ? say("comes after the game was won")
        : played.size() == size.cells()            ? say("comes after the board was full")
        : mover != player                          ? say("is out of turn")
        : !size.contains(cell)                     ? say("is off the {0} board", size)
        : !move.row && lowest_free < 0             ? say("goes into a full column")
        : board[cell] != Mark::Empty               ? say("goes onto another mark")
        : rules.gravity && cell.row != lowest_free ? say("has an empty cell under it")
                                                   : "";
    if (!fault.empty()) {
      attempt.illegal_move = {
          ProblemCode::IllegalMove, mover,
          size.contains(cell) ? std::vector{cell} : std::vector<Cell>{},
          say("Move {0}, {1} by {2}, {3}.", played.size() + 1, in_quotes(move.text), mover, fault)};
      break;
    }
    board[cell] = player;
    ++heights[cell.column];
    played.push_back(cell);
    won = completes_line(board, cell, rules);
    player = opponent(player);
  }
  return attempt;
}

Verdict referee(const Reading& reading, const Rules& rules) {
  if (!reading.moves) return referee(*reading.board, rules);
  // The moves are a game, so no search is needed to find one.
  const Board& board = *reading.board;
  Verdict verdict;
  verdict.lines = referee(board, {rules.k, rules.first, false, rules.exact, 0}).lines;
  if (reading.illegal_move) {
    verdict.problems = {*reading.illegal_move};
    return verdict;
  }
  verdict.moves = *reading.moves;
  verdict.first = verdict.moves.empty() ? starter(rules) : board[verdict.moves[0]];
  if (!verdict.lines.empty()) {
    verdict.state = verdict.lines[0].player == Mark::X ? State::XWon : State::OWon;
  } else if (verdict.moves.size() == board.size().cells()) {
    verdict.state = State::Draw;
  } else {
    verdict.state = State::Ongoing;
    verdict.next =
        (verdict.moves.size() % 2 == 0) == (verdict.first == Mark::X) ? Next::X : Next::O;
  }
  return verdict;
}

}  // namespace oxo
