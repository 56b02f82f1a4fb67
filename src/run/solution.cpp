#include "solution.hpp"

#include <cstring>

#include "exercise/judge_format.hpp"
#include "os/failure.hpp"
#include "pattern.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

constexpr std::size_t most_output = std::size_t{128} << 20;
/// A driver says when its runtime has started, so this need only end one that never does.
constexpr double driver_startup_seconds = 60;
/// A command does not, so its time limit is raised by what a slow runtime takes to start.
constexpr double command_startup_seconds = 3;

/// The line of the standard error that most likely names the cause.
std::string last_words(std::string_view err) {
  std::string_view found;
  while (!err.empty()) {
    const std::string_view line = take_line(err);
    const bool in_trace = line.starts_with("   at ") || line.starts_with("---") ||
                          line.starts_with("Repeat") || line.starts_with("\tat ");
    if (!trim(line).empty() && !in_trace) found = trim(line);
  }
  return found.empty() ? "" : say(", after printing {0}", in_quotes(found));
}

/// The cause and the line that a runtime printed as it died, if the manifest knows its words.
std::optional<Reply> fatal_error(const Recipe& recipe, std::string_view err) {
  const Json& patterns = recipe.at("/run/fatal-error");
  if (patterns.is_null()) return std::nullopt;
  const auto causes = Pattern(patterns.value("cause", "")).find_in_lines(err);
  if (causes.empty()) return std::nullopt;
  const std::string& cause = causes.back().at("1");
  const auto lines =
      Pattern(patterns.value("line", "")).find_in_lines(err.substr(err.rfind(cause)));
  return Reply{
      .kind = Reply::Kind::Crash,
      .text = printable(lines.empty() ? cause : say("{0} (line {1})", cause, lines[0].at("1")))};
}

Reply death_of(const Ending& ending, const RunOptions& options) {
  using Kind = Reply::Kind;
  switch (ending.kind) {
    case Ending::Kind::OutOfMemory:
      return {.kind = Kind::OutOfMemory,
              .text = say("over {0} MiB of memory", options.memory_limit >> 20)};
    case Ending::Kind::Flooded:
      return {.kind = Kind::Flood,
              .text = say("over {0} KiB of output", options.output_limit >> 10)};
    case Ending::Kind::Signalled:
      return {.kind = Kind::Crash, .text = strsignal(ending.code) + last_words(ending.err)};
    default:
      return {.kind = Kind::Crash,
              .text = say("exit with status {0}", ending.code) + last_words(ending.err)};
  }
}

JobResult::Ending job_ending(const Ending& ending) {
  switch (ending.kind) {
    case Ending::Kind::OverTime: return JobResult::Ending::OverTime;
    case Ending::Kind::Stalled: return JobResult::Ending::Stalled;
    case Ending::Kind::Cancelled: return JobResult::Ending::Cancelled;
    default: return JobResult::Ending::Died;
  }
}

std::string failure_to_start(const Ending& ending, const RunOptions& options) {
  const bool died = job_ending(ending) == JobResult::Ending::Died;
  return say("the driver did not start: {0}",
             died ? death_of(ending, options).text : say("it hangs")) +
         '\n' + ending.err;
}

}  // namespace

Solution::Solution(const AnswerKey& key, const Submission& submission, const RunOptions& options)
    : options_(options) {
  if (key.language() == nullptr) {
    command_ = submission.command;
    subject_.name = command_[0];
    const auto program = find_program(subject_.name);
    if (!program) throw Failure(say("cannot run {0}: no such program", subject_.name));
    command_[0] = *program;
    return;
  }
  build_.emplace(key, submission, options.memory_limit, workspace_);
  subject_ = {submission.file, build_->source().definitions()};
  const Recipe& recipe = build_->recipe();
  const Json& stateless = recipe.at("/run/stateless-when");
  plain_calls_will_do_ = !stateless.is_null() && recipe.holds(stateless);
}

std::vector<std::string> Solution::notes() const {
  return build_ ? build_->notes() : std::vector<std::string>();
}

bool Solution::can_emulate() const {
  return build_ && build_->recipe().holds(build_->recipe().at("/run/emulates-when"));
}

SolutionFailure Solution::explained(const std::string& failure, ErrorKind kind) const {
  return build_ ? build_->messages().explained(failure, kind) : SolutionFailure(kind, failure);
}

std::vector<std::string> Solution::inspect(const AnswerKey& key,
                                           const std::vector<const TestInput*>& inputs) {
  Inspection* inspection = build_ ? build_->inspection() : nullptr;
  if (inspection == nullptr || inputs.empty()) return {};
  const Exercise& exercise = key.exercise();
  const double seconds = options_.grading.time_limit;
  const Job job{exercise.process == ProcessPolicy::Fresh ? Job::Mode::EmulatedFresh
                : exercise.program                       ? Job::Mode::OneInput
                                                         : Job::Mode::Calls,
                inputs, seconds, seconds * waiting_factor};
  std::vector<std::string> notes =
      inspection->findings(launch_for(exercise, job), driver_mode(job));
  for (std::string& note : notes) note = build_->messages().with_users_names(std::move(note));
  return notes;
}

std::string Solution::driver_mode(const Job& job) const {
  return job.mode == Job::Mode::EmulatedFresh && !plain_calls_will_do_ ? "fresh" : "plain";
}

Launch Solution::launch_of(Times limits, const std::string& mode) const {
  Launch launch{.command = command_,
                .limits = {limits, options_.memory_limit, options_.output_limit},
                .startup_seconds = command_startup_seconds};
  if (build_) {
    const Recipe& recipe = build_->recipe();
    launch.command = recipe.words(recipe.at("/run/command"), {{"mode", mode}});
    launch.folder = workspace_.path();
    launch.environment = recipe.words(recipe.at("/build/environment"));
    launch.environment.emplace_back("LC_ALL=C.UTF-8");
    launch.limits.memory += recipe.at("/run").value("runtime-memory", std::size_t{0}) << 20;
    launch.startup_seconds = driver_startup_seconds;
  }
  launch.environment.push_back("TMPDIR=" + workspace_.path().string());
  return launch;
}

Launch Solution::launch_for(const Exercise& exercise, const Job& job) const {
  Launch launch = launch_of({job.cpu_seconds, job.waiting_seconds}, driver_mode(job));
  if (job.mode == Job::Mode::OneInput) {
    launch.input = judge_input(exercise, job.inputs);
    launch.limits.output += std::min(options_.output_limit * (job.inputs.size() - 1), most_output);
  } else {
    launch.job = job_lines(exercise, job);
  }
  return launch;
}

DriverRun Solution::run_lines(std::span<const std::string> lines) const {
  Launch launch = launch_of({.cpu = seconds_for_a_guess, .waiting = seconds_for_a_guess}, "plain");
  for (const std::string& line : lines) launch.job += line + '\n';
  DriverRun run;
  launch.watch = [&](std::string_view records, Times) {
    run.records += records;
    return !Workspace::interrupted();
  };
  const Ending ending = run_process(launch);
  Workspace::throw_if_interrupted();
  run.hung = job_ending(ending) != JobResult::Ending::Died;
  if (run.records.empty())
    throw explained(failure_to_start(ending, options_), ErrorKind::Toolchain);
  return run;
}

JobResult Solution::run(const AnswerKey& key, const Job& job, std::mutex& mutex,
                        const std::function<void()>& on_poll) {
  RecordReader reader(key, job, subject_);
  std::optional<Times> ready_at;
  if (!build_) ready_at = Times{};
  Times last_record_at;
  Times taken;
  Launch launch = launch_for(key.exercise(), job);
  launch.watch = [&](std::string_view records, Times now) {
    const std::lock_guard lock(mutex);
    on_poll();
    // The runtime started at some time since the last poll.
    if (!records.empty() && !ready_at) ready_at = taken;
    if (!records.empty()) last_record_at = now;
    taken = now;
    reader.add_records(records);
    const Times worked = taken - ready_at.value_or(taken);
    reader.add_time(std::max(worked.cpu, worked.waiting / waiting_factor));
    return !reader.ended();
  };

  Ending ending;
  try {
    ending = run_process(launch);
  } catch (const Failure& failure) {
    return {.failure = failure.what()};
  }

  const std::lock_guard lock(mutex);
  if (job.mode == Job::Mode::OneInput && ending.succeeded()) reader.add_output(ending.out);
  const bool has_failed = build_ && ending.kind == Ending::Kind::Exited && !ending.succeeded();
  const auto fatal = has_failed ? fatal_error(build_->recipe(), ending.err) : std::nullopt;
  reader.end(job_ending(ending), fatal.value_or(death_of(ending, options_)));
  JobResult& result = reader.result();
  if (!ready_at && result.ending != JobResult::Ending::Cancelled) {
    result.failure = failure_to_start(ending, options_);
  }
  result.wasted_seconds = job.mode == Job::Mode::OneInput
                              ? taken.cpu
                              : ready_at.value_or(taken).cpu + (taken - last_record_at).cpu;
  // With a fork for each board, the driver outlives a crash.
  if (result.ending == JobResult::Ending::Died) plain_calls_will_do_ = false;
  return std::move(result);
}

}  // namespace oxo
