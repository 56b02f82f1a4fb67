#include "doubts.hpp"

#include <algorithm>
#include <set>

#include "core/runs.hpp"
#include "core/words.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

/// Whether the board is not full, and yet neither player could get a line with all its empty cells.
bool is_drawn_early(const TestCase& test_case) {
  const auto could_win = [&](Mark player) {
    Board board = test_case.board;
    for (std::size_t i = 0; i < board.size().cells(); ++i) {
      if (board.marks()[i] == Mark::Empty) board[board.cell(i)] = player;
    }
    bool has_line = false;
    for_each_run(board, test_case.k, [&](const Line& run) { has_line |= run.player == player; });
    return has_line;
  };
  return test_case.board.count(Mark::Empty) > 0 && std::ranges::none_of(x_and_o, could_win);
}

/// Two cells that change places spoil at least two lines and make false ones. A slip of the pen
/// spoils only one.
bool may_have_other_numbers(std::span<const TestCase> wrong) {
  std::set<std::tuple<Direction, int, int>> missed;
  bool sees_a_false_line = false;
  for (const TestCase& each : wrong) {
    // Until both players have k marks, only one of them can be the cause.
    if (std::min(each.board.count(Mark::X), each.board.count(Mark::O)) >= each.k) continue;
    sees_a_false_line |= !each.has_line;
    for_each_run(each.board, each.k, [&](const Line& run) {
      missed.emplace(run.direction, run.start.row, run.start.column);
    });
  }
  return sees_a_false_line && missed.size() >= 2;
}

}  // namespace

std::string about_unset_variables(const Clues& clues, const Fit& fit) {
  const std::vector<std::string> unset = unset_variables(clues, fit);
  if (unset.empty()) return "";
  return say("It also reads {0}, which the game changes and oxo does not.", joined(unset, ", "));
}

std::string about_the_bits() {
  return say("The file does not show which bit stands for which cell.");
}

std::string about_the_numbering() {
  return say("The game may number its cells in another way than oxo does.");
}

std::string about_a_rival(const FunctionOutline& rival) {
  return say("The game's win check may be {0}, which oxo could not call.", rival.full_name());
}

std::string about_another_size(Size size) {
  return say("The board may not be {0}; --size says what it is.", size);
}

std::string doubt_about(const Assumption& assumption, const DiscoveryRequest& request,
                        std::span<const TestCase> wrong) {
  if (wrong.empty()) return assumption.doubt_if_right;
  const Rules& rules = assumption.exercise.rules;
  if (!request.knows_k && !rules.exact && !rules.gravity &&
      std::ranges::all_of(wrong, has_long_run)) {
    return say(
        "It takes more than {0} in a row for no win. If that is your rule, add --exact; if not, "
        "add --k {0}.",
        rules.k);
  }
  if (std::ranges::all_of(wrong, is_drawn_early))
    return say("It calls a draw as soon as every line holds both marks, which may be meant.");
  const auto has_two_lines = [&](const TestCase& each) {
    int count = 0;
    for_each_run(each.board, each.k, [&](const Line&) { ++count; });
    return count > 1;
  };
  if (assumption.exercise.checks.front().answer_variable == printed_text &&
      std::ranges::all_of(wrong, has_two_lines)) {
    return say("It prints something else only where the winner has two lines, which may be meant.");
  }
  if (assumption.doubt_if_wrong.empty() &&
      !assumption.exercise.checks.front().takes(Slot::Role::Board) && may_have_other_numbers(wrong))
    return about_the_numbering();
  return assumption.doubt_if_wrong;
}

}  // namespace oxo
