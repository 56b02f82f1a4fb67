// When a solution has failed so often, or so expensively, that asking on would only waste time.
#pragma once

#include <set>

#include "grade/grade.hpp"

namespace oxo {

class Patience {
 public:
  explicit Patience(std::size_t most_over_limit) : most_over_limit_(most_over_limit) {}

  void add_reply(const Reply& reply) {
    ++replies_;
    crashes_ += reply.crashed() ? 1 : 0;
    answers_ += reply.answered() ? 1 : 0;
  }
  /// A process ended on a board, and another must be started for the rest.
  void add_death(double wasted_seconds) {
    ++deaths_;
    wasted_seconds_ += wasted_seconds;
  }
  void add_over_limit(const TestCase& board) { over_limit_.insert(&board); }
  void add_slow(const TestCase& board) { slow_.insert(&board); }
  /// A board ran out of time once, and was quick when it was tried again.
  void add_pause() { ++pauses_; }

  /// Whether more jobs are likely to run to their limits too.
  bool keeps_going_over_limits() const {
    return over_limit_.size() >= (answers_ == 0 ? few : most_over_limit_);
  }

  EarlyStop reason_to_stop() const {
    if (keeps_going_over_limits() || crashes_on_every_board() || dies_without_an_answer() ||
        has_wasted_too_much()) {
      return EarlyStop::Failures;
    }
    if (slow_.size() >= most_slow) return EarlyStop::TooSlow;
    return pauses_ > most_pauses ? EarlyStop::Pauses : EarlyStop::None;
  }

 private:
  /// Fewer failures than this may be bad luck.
  static constexpr std::size_t few = 3;
  static constexpr std::size_t most_slow = 3;
  static constexpr std::size_t most_pauses = 20;
  static constexpr std::size_t most_crashes_in_a_row = 200;
  static constexpr double most_wasted_seconds = 30;
  static constexpr double most_wasted_seconds_with_no_answer = 3;

  bool crashes_on_every_board() const {
    return crashes_ == replies_ && crashes_ >= most_crashes_in_a_row;
  }
  /// A program that prints nothing ends too quickly for its CPU time to be measured.
  bool dies_without_an_answer() const { return answers_ == 0 && deaths_ >= most_crashes_in_a_row; }
  bool has_wasted_too_much() const {
    return deaths_ >= few && wasted_seconds_ > (answers_ == 0 ? most_wasted_seconds_with_no_answer
                                                              : most_wasted_seconds);
  }

  std::size_t most_over_limit_;
  std::size_t replies_ = 0;
  std::size_t answers_ = 0;
  std::size_t crashes_ = 0;
  std::size_t deaths_ = 0;
  std::size_t pauses_ = 0;
  double wasted_seconds_ = 0;
  std::set<const TestCase*> over_limit_;
  std::set<const TestCase*> slow_;
};

}  // namespace oxo
