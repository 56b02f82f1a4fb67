// Searches for a fix, with real processes to try the edits in.
#pragma once

#include "fix/fix.hpp"
#include "run/grader.hpp"

namespace oxo {

struct FixOptions {
  RunOptions run;
  /// Seconds on the clock, after which the search gives up.
  double seconds = 0;
  /// Gets the number of edits tried so far.
  std::function<void(std::size_t)> on_progress;
};

/// `graded` is the submission as its grader has built it, and `grade` is wrong.
Fix search_for_fix(const AnswerKey& key, const TestPlan& plan, const Submission& graded,
                   const Grade& grade, const FixOptions& options);

}  // namespace oxo
