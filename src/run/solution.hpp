// Someone's solution, built and ready to be asked: the runner that is made of processes.
#pragma once

#include <atomic>
#include <mutex>

#include "build.hpp"
#include "grade/record_reader.hpp"
#include "run/grader.hpp"

namespace oxo {

class Solution {
 public:
  /// Throws a Failure if the solution cannot be built.
  Solution(const AnswerKey& key, const Submission& submission, const RunOptions& options);

  const std::string& name() const { return subject_.name; }
  std::vector<std::string> notes() const;
  bool can_emulate() const;
  bool is_stateless() const { return plain_calls_will_do_; }
  /// The failure of a job, as the user is to read it.
  SolutionFailure explained(const std::string& failure, ErrorKind kind) const;
  /// Notes from the language's inspection of these boards, if it has one.
  std::vector<std::string> inspect(const AnswerKey& key,
                                   const std::vector<const TestInput*>& inputs);

  /// Runs the job in a new process, and may be called from several threads. Holds `mutex` for the
  /// job's callbacks and for `on_poll`, which it calls every few milliseconds.
  JobResult run(const AnswerKey& key, const Job& job, std::mutex& mutex,
                const std::function<void()>& on_poll);

  /// Null for a command.
  const Build* build() const { return build_ ? &*build_ : nullptr; }

  /// These are only for a game.
  const Outline& outline() const { return build_->outline(); }
  DriverRun run_lines(std::span<const std::string> lines) const;

 private:
  std::string driver_mode(const Job& job) const;
  /// With no input yet.
  Launch launch_of(Times limits, const std::string& mode) const;
  Launch launch_for(const Exercise& exercise, const Job& job) const;

  const RunOptions& options_;
  Workspace workspace_;
  Subject subject_;
  /// One of these two, by whether the solution is a file.
  std::optional<Build> build_;
  std::vector<std::string> command_;
  /// Whether plain calls in one process can stand for fresh state.
  std::atomic<bool> plain_calls_will_do_ = false;
};

}  // namespace oxo
