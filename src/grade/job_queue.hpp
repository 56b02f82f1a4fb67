// Where the procedure waits for its host.
#pragma once

#include <set>

#include "grade/grading.hpp"
#include "task.hpp"

namespace oxo {

using Boards = std::span<const TestCase* const>;

/// Simplest first, as the plan has them.
inline std::vector<const TestCase*> boards_of(const TestPlan& plan) {
  std::vector<const TestCase*> boards;
  boards.reserve(plan.cases.size());
  for (const TestCase& board : plan.cases) boards.push_back(&board);
  return boards;
}

class JobQueue {
 public:
  JobQueue(const AnswerKey& key, const GradingOptions& options) : key_(key), options_(options) {}

  /// How the site would give many boards to one process.
  Job::Mode site_mode() const;
  /// A job under the usual limits, with callbacks that do nothing.
  Job make_job(Boards boards, Job::Mode mode) const;

  /// Never ends if the solution turns out to be one that cannot be graded.
  Task<JobResult> run(Job job);

  const Job* take();
  void finish(const Job& job, JobResult result);

  /// Cancels every job that has been asked for so far.
  void interrupt() { interrupted_ = true; }
  bool interrupted() const { return interrupted_; }
  const std::string& failure() const { return failure_; }
  ErrorKind failure_kind() const { return failure_kind_; }
  const Bindings& bindings() const { return bindings_; }
  void note(const std::string& message);

 private:
  struct Waiting;

  const AnswerKey& key_;
  const GradingOptions& options_;
  std::vector<Waiting*> waiting_;
  std::set<std::string> notes_;
  std::string failure_;
  ErrorKind failure_kind_ = ErrorKind::Toolchain;
  Bindings bindings_;
  bool interrupted_ = false;
};

}  // namespace oxo
