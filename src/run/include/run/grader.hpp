// Builds a solution, and grades it with real processes as the runner.
#pragma once

#include "grade/grading.hpp"

namespace oxo {

/// A source file or, where the key has no language, a command.
struct Submission {
  std::string file;
  std::vector<std::string> command;
};

struct RunOptions {
  /// Its callbacks are called from several threads, but one at a time.
  GradingOptions grading;
  /// In bytes: for all the solution's processes, and for each board.
  std::size_t memory_limit = std::size_t{512} << 20;
  std::size_t output_limit = std::size_t{1} << 20;
  /// Seconds on the clock, after which grading stops.
  std::optional<double> total_time;
};

/// Throws a Failure if the solution cannot be built or started. After Ctrl-C or the like it returns
/// what is known, and the caller is to call Workspace::throw_if_interrupted once that is shown.
Grade grade_solution(const AnswerKey& key, const TestPlan& plan, const Submission& submission,
                     const RunOptions& options);

}  // namespace oxo
