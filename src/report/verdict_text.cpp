#include <algorithm>

#include "core/words.hpp"
#include "report/verdict.hpp"

namespace oxo {
namespace {

/// The cells to put in brackets. All of a player's marks say little beside a line that is at fault.
std::vector<Cell> cells_that_matter(const Verdict& verdict) {
  std::vector<Cell> cells;
  for (const Problem& problem : verdict.problems) {
    if (problem.code == ProblemCode::ExtraMove && verdict.problems.size() > 1) continue;
    cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
  }
  if (verdict.problems.empty()) {
    for (const Line& line : verdict.lines) {
      for (int i = 0; i < line.length; ++i) cells.push_back(line[i]);
    }
  }
  if (verdict.problems.size() != 1) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  return cells;
}

}  // namespace

std::string headline(const Verdict& verdict) {
  switch (verdict.state) {
    case State::XWon: return say("{0} has won.", Mark::X);
    case State::OWon: return say("{0} has won.", Mark::O);
    case State::Draw: return say("A draw: the board is full and nobody has a line.");
    case State::Invalid: return say("Invalid: no game reaches this board.");
    case State::Undecided: return say("Undecided: the search ran out of steps.");
    case State::Ongoing: break;
  }
  if (verdict.next == Next::Either) return say("Ongoing: either player may be next.");
  return say("Ongoing: {0} is next.", verdict.next == Next::X ? Mark::X : Mark::O);
}

std::string draw_verdict(const Board& board, const Verdict& verdict, Style style) {
  const std::vector<Cell> marked = cells_that_matter(verdict);
  return draw_board(board, {.marked = marked, .moves = verdict.moves}, style);
}

std::vector<std::string> reasons(const Verdict& verdict) {
  std::vector<std::string> sentences;
  if (is_legal(verdict.state) && !verdict.moves.empty()) {
    sentences.push_back(
        say("The numbers show a game that reaches it, with {0} first.", *verdict.first));
  }
  for (const Problem& problem : verdict.problems) sentences.push_back(problem.message);
  if (verdict.legal_if_first) {
    sentences.push_back(say("It would be legal if {0} started.", *verdict.legal_if_first));
  }
  return sentences;
}

std::string verdict_text(const Board& board, const Verdict& verdict, Style style) {
  const Tone tone = is_legal(verdict.state)           ? Tone::Good
                    : verdict.state == State::Invalid ? Tone::Bad
                                                      : Tone::Doubt;
  std::string text = indent(draw_verdict(board, verdict, style));
  text += '\n' + style.paint(tone, headline(verdict)) + '\n';
  std::vector<std::string> sentences = reasons(verdict);
  if (verdict.legal_if_first) {
    sentences.back() += *verdict.legal_if_first == Mark::X ? " (--first x)" : " (--first o)";
  }
  if (verdict.state == State::Undecided) {
    sentences.push_back(say("It took {0} steps. --budget allows more.", verdict.steps));
  }
  for (const std::string& sentence : sentences) text += style.wrap("- " + sentence, "  ");
  return text;
}

std::string repairs_text(const Board& board, const Repairs& repairs) {
  std::string text = repairs.boards.empty() ? say("No legal board is one cell away.")
                                            : say("Legal boards one cell away:");
  text += '\n';
  for (const Board& repaired : repairs.boards) {
    const auto marks = repaired.marks();
    const auto changed = std::mismatch(marks.begin(), marks.end(), board.marks().begin()).first;
    const Cell cell = board.cell(changed - marks.begin());
    text += "  " + say("{0} from {1} to {2}", cell, board[cell], *changed);
    text += board.size().cells() <= 50 ? "   " + repaired.plain() + '\n' : "\n";
  }
  if (repairs.undecided > 0) {
    text += say("The search ran out of steps on {0} more.", repairs.undecided) + '\n';
  }
  return text;
}

std::string too_large_to_repair(Size size) {
  return say(
      "a {0} board is too large to repair: every cell must be tried and the whole board "
      "judged each time, so the limit is {1} cells",
      size, most_cells_to_repair);
}

}  // namespace oxo
