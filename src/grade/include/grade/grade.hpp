// All that a grading found out.
#pragma once

#include <algorithm>

#include "grade/assessment.hpp"

namespace oxo {

/// Why a grading ended before its plan did.
enum class EarlyStop : std::uint8_t { None, Failures, Pauses, TooSlow, TotalTime, Interrupted };

struct Grade : Assessment {
  enum class Result : std::uint8_t { Right, Wrong, TooSlow, Unfinished };

  /// One for each test case of the plan. It is a wrong one if the board got any.
  std::vector<Reply> replies;
  /// For a function: what was called, so that a test can call the same.
  Bindings bindings;
  bool sampled = false;
  EarlyStop early_stop = EarlyStop::None;

  /// An answer depends on the boards that came before it.
  bool leftover_state = false;
  /// The same input gave different answers.
  bool unsteady = false;
  /// After this many boards one process went over the limit on memory, on a board that fits alone.
  std::optional<std::size_t> leaks_after;

  /// The boards that were answered only when given more time, and the most that one needed.
  std::size_t slow = 0;
  double slowest_seconds = 0;

  bool prints_extra_text() const {
    return std::any_of(kinds.begin(), kinds.end(),
                       [](const FailureKind& kind) { return kind.simplest.reply.has_extra_text; });
  }
  /// The boards on which the game's check at this place answered wrongly or crashed.
  std::size_t wrong_in_check(std::size_t place) const {
    return std::ranges::count_if(
        replies, [&](const Reply& reply) { return (reply.wrong_checks >> place & 1) != 0; });
  }
  bool stopped_early() const { return untried > 0 || early_stop != EarlyStop::None; }
  bool exhaustive() const { return !sampled && !stopped_early(); }

  /// Every report and exit status takes the verdict from here, and the counts come from the replies
  /// alone, so no path through the procedure can call a board right that it never heard about.
  Result result() const {
    if (wrong > 0) return Result::Wrong;
    if (slow > 0) return Result::TooSlow;
    return stopped_early() ? Result::Unfinished : Result::Right;
  }
};

}  // namespace oxo
