#include "exercise/test_case.hpp"

#include <algorithm>
#include <tuple>

#include "core/runs.hpp"
#include "exercise/calls.hpp"
#include "text/say.hpp"

namespace oxo {

std::optional<TestCase> make_test_case(const Exercise& exercise, TestInput given) {
  const auto outcome = exercise.outcome_of(given);
  if (!outcome) return std::nullopt;
  TestCase test_case{std::move(given), *outcome};
  const Board& board = test_case.board;
  test_case.marks = board.count(Mark::X) + board.count(Mark::O);
  test_case.has_line = outcome == Outcome::XWon || outcome == Outcome::OWon;
  if (is_legal(*outcome)) return test_case;
  for_each_run(board, test_case.k, [&](const Line& run) {
    test_case.has_line |= exercise.rules_for(test_case).wins(run.length);
  });
  return test_case;
}

std::optional<std::string> why_not_asked(const Exercise& exercise, const TestCase& test_case) {
  if (!exercise.illegal_boards && !is_legal(test_case.outcome)) return say("no game reaches it");
  if (exercise.shape == Shape::Moves && test_case.marks == 0) return say("it has no move");
  const auto is_asked = [&](const Check& check) {
    return !calls_of(check, exercise.rules, test_case).empty();
  };
  if (exercise.checks.empty() || std::ranges::any_of(exercise.checks, is_asked))
    return std::nullopt;
  return say("no check is asked about it");
}

bool simpler(const TestCase& a, const TestCase& b) {
  if (a.marks != b.marks) return a.marks < b.marks;
  if (a.board.size() != b.board.size() || a.k != b.k) {
    return std::tuple(a.board.size().cells(), a.board.width(), a.k) <
           std::tuple(b.board.size().cells(), b.board.width(), b.k);
  }
  const auto marks = a.board.marks();
  const auto [in_a, in_b] = std::mismatch(marks.begin(), marks.end(), b.board.marks().begin());
  return in_a != marks.end() && symbol(*in_a) < symbol(*in_b);
}

}  // namespace oxo
