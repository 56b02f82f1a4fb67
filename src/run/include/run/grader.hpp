// Builds a solution, and grades it with real processes as the runner.
#pragma once

#include <set>

#include "discover/discovery.hpp"
#include "grade/grading.hpp"
#include "os/failure.hpp"
#include "os/stopwatch.hpp"

namespace oxo {

/// A solution cannot be graded. Any other Failure is no doing of its author's.
struct SolutionFailure : Failure {
  SolutionFailure(ErrorKind its_kind, const std::string& message)
      : Failure(message), kind(its_kind) {}

  ErrorKind kind;
};

/// A source file or, where the key has no language, a command.
struct Submission {
  std::string file;
  std::vector<std::string> command;
  /// That of the file and of its neighbours, or "" if it is to be worked out.
  std::string encoding;

  /// What stands in place of the file's own text, if anything.
  std::optional<std::string> text;
  /// The text is one that oxo has made, about which nobody wants notes.
  bool is_edited = false;
  /// It holds many edits, some of which may not compile. So it is built only by the manifest's
  /// attempts that the file itself needed.
  bool has_switches = false;
  std::set<std::size_t> attempts = {0};
  /// In a class, the files that must not supply a name that this one lacks.
  std::span<const std::string> other_submissions;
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

  /// The submission with its text and its attempts.
  Submission as_built() const;

  /// Only for a game. Throws a Failure if it cannot be loaded.
  tl::expected<Assumption, NoConvention> discover(const DiscoveryRequest& request);

  /// Throws a Failure if the solution cannot be started. After Ctrl-C or the like it returns what
  /// is known, and the caller is to call Workspace::throw_if_interrupted once that is shown.
  Grade grade(const AnswerKey& key, const TestPlan& plan, const GradingOptions& options);

 private:
  Stopwatch since_start_;
  Submission submission_;
  RunOptions options_;
  std::unique_ptr<Solution> solution_;
};

}  // namespace oxo
