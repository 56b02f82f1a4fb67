#include "exercise/test_case.hpp"

#include <algorithm>
#include <tuple>

#include "core/runs.hpp"

namespace oxo {

std::optional<Question> pose(const Exercise& exercise, Case given) {
  const auto outcome = exercise.outcome_of(given);
  if (!outcome) return std::nullopt;
  Question question{std::move(given), *outcome};
  const Board& board = question.board;
  question.marks = board.count(Mark::X) + board.count(Mark::O);
  for_each_run(board, question.k, [&](const Line& run) {
    question.has_line |= exercise.rules_for(question).wins(run.length);
  });
  return question;
}

bool simpler(const Question& a, const Question& b) {
  const auto rank = [](const Question& q) {
    return std::tuple(q.marks, q.board.size().cells(), q.board.width(), q.k);
  };
  if (rank(a) != rank(b)) return rank(a) < rank(b);
  return std::lexicographical_compare(a.board.marks().begin(), a.board.marks().end(),
                                      b.board.marks().begin(), b.board.marks().end(),
                                      [](Mark x, Mark y) { return symbol(x) < symbol(y); });
}

}  // namespace oxo
