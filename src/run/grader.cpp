#include "run/grader.hpp"

#include <condition_variable>

#include "os/cores.hpp"
#include "os/failure.hpp"
#include "os/stopwatch.hpp"
#include "solution.hpp"

namespace oxo {

Grade grade_solution(const AnswerKey& key, const TestPlan& plan, const Submission& submission,
                     const RunOptions& options) {
  const Stopwatch since_start;
  Solution solution(key, submission, options);
  GradingOptions grading_options = options.grading;
  grading_options.can_emulate = solution.can_emulate();
  grading_options.on_note = [&](const std::string& note) {
    options.grading.on_note(solution.name() + ": " + note);
  };
  for (const std::string& note : solution.notes()) grading_options.on_note(note);

  Grading grading(key, plan, grading_options);
  std::mutex mutex;
  std::condition_variable job_finished;
  const auto check_for_interruption = [&] {
    if (Workspace::interrupted()) grading.interrupt(EarlyStop::Interrupted);
    if (options.total_time && since_start.seconds() >= *options.total_time) {
      grading.interrupt(EarlyStop::TotalTime);
    }
  };
  in_parallel(grading_options.parallel_jobs, grading_options.parallel_jobs, [&](std::size_t) {
    for (std::unique_lock lock(mutex); !grading.done();) {
      const Job* job = grading.take_job();
      if (job == nullptr) {
        job_finished.wait(lock);
        continue;
      }
      lock.unlock();
      JobResult result = solution.run(*job, mutex, check_for_interruption);
      lock.lock();
      grading.finish(*job, std::move(result));
      job_finished.notify_all();
    }
  });
  if (!grading.failure().empty()) throw Failure(grading.failure());
  return grading.grade();
}

}  // namespace oxo
