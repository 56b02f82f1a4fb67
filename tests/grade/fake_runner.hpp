// A runner made of a lambda, which lets the grading policy be tested in milliseconds.
#pragma once

#include <limits>

#include "grade/grading.hpp"

namespace oxo::testing {

/// One board, as a fake solution meets it.
struct Call {
  const TestCase& board;
  /// The boards that have run since the solution was loaded.
  std::span<const TestInput* const> before;
  bool emulated = false;
};

/// What the fake solution does with it.
struct Act {
  /// Nothing for the right answer.
  std::optional<Outcome> answer;
  double cpu_seconds = 0;
  double waiting_seconds = 0;
  /// If set, the process dies in this way.
  std::optional<Reply::Kind> death;
  bool cannot_emulate = false;
};

inline constexpr double forever = std::numeric_limits<double>::infinity();

inline Act wrong_answer(const Call& call) {
  return {is_legal(call.board.outcome) ? Outcome::Impossible : Outcome::Draw};
}

class FakeRunner {
 public:
  FakeRunner(Exercise given, std::function<Act(const Call&)> solution)
      : exercise(std::move(given)), solution_(std::move(solution)) {}

  Grade grade() {
    Grading grading(key, plan, options);
    while (const Job* job = grading.take_job()) {
      ++jobs;
      grading.finish(*job, run(*job, grading));
    }
    if (!grading.done() || !grading.failure().empty()) throw std::logic_error("no grade");
    return grading.grade();
  }

  const Exercise exercise;
  const AnswerKey key{exercise, find_language("javascript")};
  const TestPlan plan = plan_tests(exercise);
  GradingOptions options{.explain = false};
  /// The number of the call at which the user presses Ctrl-C.
  std::size_t interrupt_at = 0;
  std::size_t jobs = 0;
  std::size_t calls = 0;

 private:
  JobResult run(const Job& job, Grading& grading) {
    using Ending = JobResult::Ending;
    const bool emulated = job.mode == Job::Mode::EmulatedFresh;
    const bool one_input = job.mode == Job::Mode::OneInput;
    JobResult result;
    for (std::size_t i = 0; i < job.inputs.size() && result.ending == Ending::Finished; ++i) {
      if (++calls == interrupt_at) grading.interrupt(EarlyStop::Interrupted);
      if (!job.go_on(result.seconds)) {
        result.ending = Ending::Cancelled;
        break;
      }
      const auto& board = static_cast<const TestCase&>(*job.inputs[i]);
      const Act act = solution_({board, std::span(job.inputs).first(emulated ? 0 : i), emulated});
      if (act.cpu_seconds + (one_input ? result.seconds : 0) > job.cpu_seconds) {
        result.ending = Ending::OverTime;
        result.wasted_seconds = job.cpu_seconds;
      } else if (act.waiting_seconds > job.waiting_seconds) {
        result.ending = Ending::Stalled;
      } else if (act.death) {
        result.ending = Ending::Died;
        result.death.kind = *act.death;
      } else if (act.cannot_emulate && emulated) {
        result.ending = Ending::CannotEmulate;
      } else {
        result.seconds += act.cpu_seconds;
        result.replies.push_back(key.reply(act.answer.value_or(board.outcome)));
        if (!one_input) job.on_reply(result.replies.back());
      }
    }
    if (one_input && result.ending != Ending::Finished) result.replies.clear();
    return result;
  }

  std::function<Act(const Call&)> solution_;
};

}  // namespace oxo::testing
