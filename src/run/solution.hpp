// Someone's solution, built and ready to be asked: the runner that is made of processes.
#pragma once

#include <atomic>
#include <mutex>

#include "run/grader.hpp"
#include "toolchain.hpp"

namespace oxo {

class Solution {
 public:
  /// Throws a Failure if the solution cannot be built.
  Solution(const AnswerKey& key, const Submission& submission, const RunOptions& options);

  const std::string& name() const { return source_.name; }
  const std::vector<std::string>& notes() const { return built_.notes; }
  bool can_emulate() const { return key_.language() && built_.emulates; }

  /// Runs the job in a new process, and may be called from several threads. Holds `mutex` for the
  /// job's callbacks and for `on_poll`, which it calls every few milliseconds.
  JobResult run(const Job& job, std::mutex& mutex, const std::function<void()>& on_poll);

 private:
  Launch launch_for(const Job& job) const;

  const AnswerKey& key_;
  const RunOptions& options_;
  Workspace workspace_;
  Source source_;
  Built built_;
  /// Whether plain calls in one process can stand for fresh state.
  std::atomic<bool> plain_calls_will_do_ = false;
};

}  // namespace oxo
