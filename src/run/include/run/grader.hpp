// Builds a solution, and grades it with real processes as the runner.
#pragma once

#include "discover/discovery.hpp"
#include "grade/grading.hpp"
#include "os/stopwatch.hpp"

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

class Solution;

class Grader {
 public:
  /// Throws a Failure if the solution cannot be built. The key must outlive the grader. A game's
  /// build is the same for all exercises with checks, so any of those will do for it.
  Grader(const AnswerKey& key, const Submission& submission, RunOptions options);
  ~Grader();

  /// Only for a game. Throws a Failure if it cannot be loaded.
  tl::expected<Assumption, NoConvention> discover(const DiscoveryRequest& request);

  /// Throws a Failure if the solution cannot be started. After Ctrl-C or the like it returns what
  /// is known, and the caller is to call Workspace::throw_if_interrupted once that is shown.
  Grade grade(const AnswerKey& key, const TestPlan& plan, const GradingOptions& options);

 private:
  Stopwatch since_start_;
  RunOptions options_;
  std::unique_ptr<Solution> solution_;
};

}  // namespace oxo
