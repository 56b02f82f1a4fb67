#include "run/grader.hpp"

#include <condition_variable>
#include <utility>

#include "os/cores.hpp"
#include "os/failure.hpp"
#include "solution.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

/// The boards that the report shows, and then the most telling ones.
std::vector<const TestInput*> boards_to_inspect(const TestPlan& plan, const Grading& grading) {
  const Grade& grade = grading.grade();
  constexpr std::size_t most = 128;
  std::vector<const TestInput*> boards;
  for (const FailureKind& kind : grade.kinds) {
    if (!kind.simplest.reply.over_limit()) boards.push_back(&kind.simplest.test_case);
  }
  for (const TestCase* board : grading.order()) {
    if (boards.size() >= most) break;
    const bool went_over_limit = grade.replies[board - plan.cases.data()].over_limit();
    if (!went_over_limit) boards.push_back(board);
  }
  return boards;
}

}  // namespace

Grader::Grader(const AnswerKey& key, const Submission& submission, RunOptions options)
    : submission_(submission),
      options_(std::move(options)),
      solution_(std::make_unique<Solution>(key, submission, options_)) {}

Grader::~Grader() = default;

Submission Grader::as_built() const {
  Submission built = submission_;
  if (const Build* build = solution_->build()) {
    built.text = build->source().text;
    built.attempts = build->attempts_made();
  }
  return built;
}

tl::expected<Assumption, NoConvention> Grader::discover(const DiscoveryRequest& request) {
  auto found = oxo::discover(
      solution_->outline(), request,
      [&](std::span<const std::string> lines) { return solution_->run_lines(lines); });
  if (!found && found.error().is_broken) {
    throw solution_->explained(request.file + ' ' + found.error().reason, ErrorKind::Load);
  }
  if (!found && solution_->outline().is_altered) {
    // The notes tell what was done to the code, which may be why nothing fits.
    for (const std::string& note : solution_->notes())
      found.error().reason += '\n' + request.file + ": " + note;
  }
  return found;
}

Grade Grader::grade(const AnswerKey& key, const TestPlan& plan, const GradingOptions& options) {
  Solution& solution = *solution_;
  GradingOptions grading_options = options;
  grading_options.can_emulate = solution.can_emulate();
  grading_options.is_stateless = solution.is_stateless();
  // Notes wait for the first reply, so that a failure to load starts with its cause.
  std::vector<std::string> held_notes;
  bool has_replied = false;
  const auto release_notes = [&] {
    has_replied = true;
    for (const std::string& note : std::exchange(held_notes, {})) options.on_note(note);
  };
  grading_options.on_note = [&](const std::string& note) {
    held_notes.push_back(solution.name() + ": " + note);
    if (has_replied) release_notes();
  };
  grading_options.on_progress = [&](std::size_t done, std::size_t total) {
    release_notes();
    options.on_progress(done, total);
  };
  for (const std::string& note : solution.notes()) grading_options.on_note(note);
  if (key.language() && !solution.can_emulate() && key.exercise().process == ProcessPolicy::Fresh) {
    grading_options.on_note(say("each board needs a real process of its own, which takes longer"));
  }

  Grading grading(key, plan, grading_options);
  std::mutex mutex;
  std::condition_variable job_finished;
  const auto check_for_interruption = [&] {
    if (Workspace::interrupted()) grading.interrupt(EarlyStop::Interrupted);
    if (options_.total_time && since_start_.seconds() >= *options_.total_time) {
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
      JobResult result = solution.run(key, *job, mutex, check_for_interruption);
      lock.lock();
      grading.finish(*job, std::move(result));
      job_finished.notify_all();
    }
  });
  if (!grading.failure().empty())
    throw solution.explained(grading.failure(), grading.failure_kind());
  release_notes();
  const EarlyStop stop = grading.grade().early_stop;
  if (stop != EarlyStop::Interrupted && stop != EarlyStop::TotalTime) {
    for (const std::string& note : solution.inspect(key, boards_to_inspect(plan, grading))) {
      grading_options.on_note(note);
    }
  }
  return grading.grade();
}

}  // namespace oxo
