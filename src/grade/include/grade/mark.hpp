// A mark from 0 to 1 for a grade. docs/classes.md has the formula and its reasons.
#pragma once

#include "grade/grade.hpp"

namespace oxo {

/// How a solution did on one kind of board.
struct KindTotal {
  std::string kind;
  std::size_t boards = 0;
  std::size_t tried = 0;
  std::size_t right = 0;
};

class MarkScheme {
 public:
  /// The plan must outlive it.
  MarkScheme(const Exercise& exercise, const TestPlan& plan);

  /// For each kind that the plan has.
  std::vector<KindTotal> totals(const AnswerKey& key, std::span<const Reply> replies) const;
  /// Rounded down to four decimals.
  double mark(const AnswerKey& key, const Grade& grade) const;

 private:
  double best_constant(const AnswerKey& key) const;

  const TestPlan& plan_;
  /// With no board tried yet.
  std::vector<KindTotal> kinds_;
  /// The place among those of each test case's kind.
  std::vector<std::size_t> places_;
  /// The mean share that the best constant answer earns, in any language of the exercise.
  double baseline_ = 0;
};

}  // namespace oxo
