#include "exercise/test_case.hpp"

#include <algorithm>
#include <tuple>

#include "core/runs.hpp"

namespace oxo {

std::optional<TestCase> make_test_case(const Exercise& exercise, TestInput given) {
  const auto outcome = exercise.outcome_of(given);
  if (!outcome) return std::nullopt;
  TestCase test_case{std::move(given), *outcome};
  const Board& board = test_case.board;
  test_case.marks = board.count(Mark::X) + board.count(Mark::O);
  for_each_run(board, test_case.k, [&](const Line& run) {
    test_case.has_line |= exercise.rules_for(test_case).wins(run.length);
  });
  return test_case;
}

bool simpler(const TestCase& a, const TestCase& b) {
  const auto rank = [](const TestCase& q) {
    return std::tuple(q.marks, q.board.size().cells(), q.board.width(), q.k);
  };
  if (rank(a) != rank(b)) return rank(a) < rank(b);
  return std::lexicographical_compare(a.board.marks().begin(), a.board.marks().end(),
                                      b.board.marks().begin(), b.board.marks().end(),
                                      [](Mark x, Mark y) { return symbol(x) < symbol(y); });
}

}  // namespace oxo
