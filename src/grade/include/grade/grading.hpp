// The one grading procedure. A host takes jobs from it, has a runner do them, and brings back the
// results, until there is a grade. docs/grading.md describes what it asks and why.
#pragma once

#include <memory>
#include <set>

#include "grade/grade.hpp"
#include "grade/runner.hpp"

namespace oxo {

struct GradingOptions {
  /// CPU seconds for a board.
  double time_limit = 2;
  /// How many jobs the host can run at a time.
  std::size_t parallel_jobs = 1;
  /// Whether the runner has the mode EmulatedFresh for this solution.
  bool can_emulate = true;
  /// Whether the build shows that the solution has nowhere to keep state.
  bool is_stateless = false;
  /// Grading stops once this many boards have gone over a limit.
  std::size_t most_over_limit = 10;
  bool explain = true;
  /// Test cases of the plan whose replies the caller needs, even if grading stops early.
  std::set<const TestCase*> asked_first;

  /// Gets each note once.
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
  std::function<void(std::size_t done, std::size_t total)> on_progress = [](auto, auto) {};
  /// Once this says yes, the first wrong board is confirmed and given to `on_preview` at once.
  std::function<bool()> wants_preview = [] { return false; };
  std::function<void(const Counterexample&)> on_preview;
};

/// It has no lock: a host with threads holds one for every call, and for the callbacks of a job.
class Grading {
 public:
  /// The key and the plan must outlive it.
  Grading(const AnswerKey& key, const TestPlan& plan, GradingOptions options);
  ~Grading();

  /// Null when there is nothing to do until a running job is finished, or nothing at all.
  const Job* take_job();
  /// The job is gone after this call.
  void finish(const Job& job, JobResult result);
  /// Cancels the running jobs. The few that follow only confirm what is known.
  void interrupt(EarlyStop reason);

  /// Whether there is a grade or a failure.
  bool done() const;
  /// Why the solution cannot be graded, or "".
  const std::string& failure() const;
  ErrorKind failure_kind() const;
  /// Only once done(), and without a failure.
  const Grade& grade() const;
  /// The test cases as they are first asked, which is the most telling first.
  std::span<const TestCase* const> order() const;

 private:
  class Procedure;
  std::unique_ptr<Procedure> procedure_;
};

}  // namespace oxo
