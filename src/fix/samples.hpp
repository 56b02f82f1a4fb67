// The few boards on which edits are tried before one is graded in full.
#pragma once

#include "test_bench.hpp"

namespace oxo {

/// The facts of the game on which the right answer for a board depends.
struct Standing {
  explicit Standing(const TestCase& test_case);

  /// X's marks less O's.
  int lead = 0;
  ByPlayer<bool> has_line;
  bool is_full = false;
};

class Samples {
 public:
  Samples(const AnswerKey& key, const TestPlan& plan, const Grade& grade);

  bool was_wrong(const TestCase* board) const { return wrong_.contains(board); }
  /// Boards that were wrong, each kind in turn.
  Cases wrong(std::size_t count) const;
  /// Those and as many that were right, of every kind too.
  Cases mixed(std::size_t wrong_count, std::size_t right_count) const;

 private:
  std::set<const TestCase*> wrong_;
  Cases wrong_in_turns_;
  Cases right_in_turns_;
};

}  // namespace oxo
