#include "solution.hpp"

#include <cstring>
#include <sstream>

#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "os/failure.hpp"
#include "stream/lines.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

constexpr std::size_t largest_source = std::size_t{4} << 20;

/// The line of the standard error that most likely names the cause.
std::string last_words(std::string_view err) {
  std::string_view found;
  while (!err.empty()) {
    const std::string_view line = take_line(err);
    const bool in_trace = line.starts_with("   at ") || line.starts_with("---") ||
                          line.starts_with("Repeat") || line.starts_with("\tat ");
    if (!trim(line).empty() && !in_trace) found = trim(line);
  }
  return found.empty() ? "" : ", after printing " + in_quotes(found);
}

Reply death_of(const Ending& ending, const Limits& limits) {
  using Kind = Reply::Kind;
  switch (ending.kind) {
    case Ending::Kind::TimedOut:
      return {
          .kind = Kind::TimedOut,
          .text = say("no answer within {0} s", (std::ostringstream() << limits.seconds).str())};
    case Ending::Kind::OutOfMemory:
      return {.kind = Kind::OutOfMemory,
              .text = say("over {0} MiB of memory", limits.memory >> 20)};
    case Ending::Kind::Flooded:
      return {.kind = Kind::Flood, .text = say("over {0} KiB of output", limits.output >> 10)};
    case Ending::Kind::Signalled:
      return {.kind = Kind::Crash, .text = strsignal(ending.code) + last_words(ending.err)};
    case Ending::Kind::Exited:
      return {.kind = Kind::Crash,
              .text = say("exit with status {0}", ending.code) + last_words(ending.err)};
    case Ending::Kind::Cancelled: break;
  }
  return {};
}

/// Whether the output is nothing but `count` answers, whatever stands between them.
bool holds_answers(std::string_view output, const AnswerKey& key, std::size_t count) {
  for (; count > 0; --count) {
    output = trim(output);
    std::size_t longest = 0;
    for (const Outcome outcome : all_outcomes) {
      if (output.starts_with(key.text(outcome)))
        longest = std::max(longest, key.text(outcome).size());
    }
    if (longest == 0) return false;
    output.remove_prefix(longest);
  }
  return trim(output).empty();
}

Built build(Language language, const BuildJob& job) {
  constexpr std::array builders = {build_cpp, build_java, build_python, build_javascript,
                                   build_csharp};
  return builders[static_cast<std::size_t>(language)](job);
}

}  // namespace

Solution::Solution(const AnswerKey& key, const Submission& submission, const GradeOptions& options)
    : key_(key), options_(options) {
  if (!key.language()) {
    built_.command = submission.command;
    source_.name = submission.command[0];
    const auto program = find_program(source_.name);
    if (!program) throw Failure("cannot run " + source_.name + ": no such program");
    built_.command[0] = *program;
    return;
  }
  if (!key.exercise().program) entry_ = key.exercise().entry_points.at(*key.language());
  source_ = {submission.file, read_text(File::open(submission.file), largest_source)};
  built_ = build(*key.language(), {workspace_, key.exercise(), entry_, source_, options.limits});
  built_.environment.emplace_back("LC_ALL=C.UTF-8");
  for (const std::string& message : built_.notes) note(message);
}

bool Solution::emulates() const { return key_.language() && built_.emulates; }

void Solution::note(const std::string& message) {
  const std::lock_guard lock(notes_mutex_);
  if (notes_.insert(message).second) options_.on_note(source_.name + ": " + message);
}

Launch Solution::launch(const std::string& mode) const {
  Launch launch{.command = built_.command,
                .environment = built_.environment,
                .limits = limits(),
                .startup_seconds = built_.startup_seconds};
  launch.limits.memory += built_.runtime_memory;
  launch.environment.push_back("TMPDIR=" + workspace_.path().string());
  if (!key_.language()) return launch;
  launch.folder = workspace_.path();
  const char* kind = key_.exercise().program ? "program"
                     : entry_.is_property    ? "property"
                                             : "function";
  launch.command.insert(launch.command.end(), {mode, kind, std::string(name(key_.exercise().shape)),
                                               entry_.name, entry_.owner, built_.path});
  return launch;
}

bool Solution::take_notice(const Record& record) {
  if (record.tag == "syntax") fail_to_compile(source_, std::string(record.fields[0]), built_.path);
  if (record.tag == "missing") {
    fail_for_entry_point(key_.exercise(), entry_, source_, describe_notice(record));
  }
  if (record.is_note()) note(describe_notice(record));
  return !record.is_reply();
}

Solution::Stop Solution::stream(Cases cases, bool fresh, const TakeReply& take,
                                const std::atomic<bool>* cancelled) {
  Launch run = launch(fresh ? "fresh" : "plain");
  for (const TestInput* given : cases) run.job += job_line(key_.exercise(), *given) + '\n';
  run.limits.seconds = seconds_for(*cases.front());
  run.cancelled = cancelled;
  Stop stop;
  bool ready = false;
  bool restarts = false;
  std::size_t replied = 0;
  run.on_record = [&](std::string_view text) {
    const Record record(text);
    ready = true;
    restarts |= record.tag == "restart";
    stop.isolate |= record.tag == "isolate";
    if (take_notice(record) || replied == cases.size()) return;
    ++replied;
    take(key_.read_record(record));
  };
  const Ending ending = run_process(run);
  if (replied == cases.size() || stop.isolate || restarts || ending.kind == Ending::Kind::Cancelled)
    return stop;
  stop.death = death_of(ending, {run.limits.seconds, limits().memory, limits().output});
  if (!ready) throw Failure("the driver did not start: " + stop.death->text + '\n' + ending.err);
  return stop;
}

Solution::Batch Solution::run_batch(Cases cases, double seconds,
                                    const std::atomic<bool>* cancelled) {
  Launch run = launch("plain");
  run.input = judge_input(key_.exercise(), cases);
  run.limits.seconds = seconds;
  run.limits.output += std::min(run.limits.output * (cases.size() - 1), std::size_t{128} << 20);
  run.cancelled = cancelled;
  Batch batch;
  bool ready = !key_.language();
  run.on_record = [&](std::string_view text) {
    const Record record(text);
    ready = true;
    if (!take_notice(record)) batch.failure = key_.read_record(record);
  };
  const Ending ending = run_process(run);
  batch.seconds = ending.seconds;
  if (!ending.succeeded()) {
    if (!batch.failure.asked())
      batch.failure =
          death_of(ending, {seconds_for(*cases.back()), limits().memory, limits().output});
    if (!ready && batch.failure.asked()) {
      throw Failure("the driver did not start: " + batch.failure.text + '\n' + ending.err);
    }
    return batch;
  }
  std::string_view rest = ending.out;
  while (!rest.empty() && batch.replies.size() <= cases.size()) {
    const std::string_view line = trim(take_line(rest));
    if (!line.empty()) batch.replies.push_back(key_.read_output(line));
  }
  if (batch.replies.size() == cases.size()) return batch;
  if (holds_answers(ending.out, key_, cases.size())) {
    throw Failure(source_.name + " must print each answer on a line of its own, but it printed " +
                  in_quotes(trim(ending.out)));
  }
  batch.failure = {.kind = Reply::Kind::Unreadable,
                   .text = batch.replies.size() < cases.size() ? say("no output for this board")
                           : cases.size() == 1                 ? in_quotes(trim(ending.out))
                                               : say("more than one line for this board")};
  batch.replies.clear();
  return batch;
}

Reply Solution::last_reply(Cases cases) {
  if (!reports_each_board()) {
    // The earlier boards get a thousandth of the limit each.
    const double earlier = limits().seconds * static_cast<double>(cases.size() - 1) / 1000;
    const Batch batch = run_batch(cases, seconds_for(*cases.back()) + earlier);
    return batch.replies.empty() ? batch.failure : batch.replies.back();
  }
  std::vector<Reply> replies;
  const Stop stop = stream(
      cases, false, [&](Reply reply) { replies.push_back(std::move(reply)); }, nullptr);
  if (stop.death) replies.push_back(*stop.death);
  return replies.size() == cases.size() ? replies.back() : Reply{};
}

Reply Solution::alone(const TestInput& given) {
  const TestInput* only = &given;
  return last_reply({&only, 1});
}

}  // namespace oxo
