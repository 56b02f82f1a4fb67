#include "grade/hosted_grading.hpp"

#include <algorithm>

#include "cases/shrink.hpp"
#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

constexpr double seconds_for_a_board = 2;
/// Each costs the host a new start, which for Python takes seconds.
constexpr int most_hangs = 3;

}  // namespace

HostedGrading::HostedGrading(const Exercise& exercise, Language language, bool explain)
    : key_(exercise, language), explain_(explain), plan_(plan_tests(exercise)) {}

std::vector<const TestInput*> HostedGrading::cases() const {
  if (stage_ == Stage::LeadUp) return {suspects_.front(), &grade_.kinds[kind_].simplest.test_case};
  const std::vector<TestCase>& list = (stage_ == Stage::Shrink ? nearby_ : plan_).cases;
  std::vector<const TestInput*> cases;
  for (std::size_t i = stage_ == Stage::Alone ? replies_.size() : 0; i < list.size(); ++i) {
    // A huge board has a longer limit, and so a job of its own.
    if (!cases.empty() && stage_ == Stage::Alone && time_factor(list[i]) != time_factor(*cases[0]))
      break;
    cases.push_back(&list[i]);
  }
  return cases;
}

std::optional<HostedGrading::Job> HostedGrading::next_job() const {
  if (stage_ == Stage::Done) return std::nullopt;
  const std::vector<const TestInput*> given = cases();
  Job job{.fresh = stage_ == Stage::Alone || stage_ == Stage::Shrink || in_one_input(),
          .seconds = seconds_for_a_board * time_factor(*given[0])};
  if (in_one_input()) {
    std::string& input = job.lines.emplace_back(judge_input(key_.exercise(), given));
    input.pop_back();
    std::replace(input.begin(), input.end(), '\n', '\t');
    job.seconds *= 1 + static_cast<double>(given.size()) / 1000;
    return job;
  }
  for (const TestInput* each : given) job.lines.push_back(job_line(key_.exercise(), *each));
  return job;
}

std::vector<Reply> HostedGrading::read(std::string_view records) {
  std::vector<Reply> replies;
  for (std::size_t end = 0; (end = records.find('\x1e')) != std::string_view::npos;
       records.remove_prefix(end + 1)) {
    const Record record(records.substr(0, end));
    if (record.tag == "syntax") {
      failure_ = say("Your code does not compile:") + '\n' + printable(record.fields[0], true);
    } else if (record.tag == "missing") {
      failure_ =
          missing_entry_point(key_.exercise(), key_.exercise().entry_points.at(*key_.language()),
                              say("Your code")) +
          ' ' + printable(describe_notice(record));
    } else if (record.is_note()) {
      const std::string note = printable(describe_notice(record));
      if (std::find(notes_.begin(), notes_.end(), note) == notes_.end()) notes_.push_back(note);
    } else if (record.tag == "timeout") {
      replies.push_back(
          {.kind = Reply::Kind::TimedOut, .text = say("no answer within {0} s", record.fields[0])});
    } else if (record.tag == "output" && in_one_input()) {
      for (std::string_view rest = record.fields[0]; !rest.empty();) {
        if (const auto line = trim(take_line(rest)); !line.empty())
          replies.push_back(key_.read_output(line));
      }
    } else if (record.is_reply()) {
      replies.push_back(key_.read_record(record));
    }
  }
  return replies;
}

void HostedGrading::add(std::string_view records) {
  if (stage_ == Stage::Done) return;
  std::vector<Reply> replies = read(records);
  if (failure_.empty() && replies.empty() && !in_one_input())
    failure_ = say("Your code gave no answer at all.");
  if (!failure_.empty()) stage_ = Stage::Done;
  if (replies.size() > cases().size()) replies.resize(in_one_input() ? 0 : cases().size());
  switch (stage_) {
    case Stage::Alone: return add_alone(std::move(replies));
    case Stage::Together: return add_together(replies);
    case Stage::LeadUp: return add_lead_up(replies);
    case Stage::Shrink: return add_shrunk(replies);
    case Stage::Done: break;
  }
}

void HostedGrading::add_alone(std::vector<Reply> replies) {
  hangs_ += replies.back().over_limit() ? 1 : 0;
  std::move(replies.begin(), replies.end(), std::back_inserter(replies_));
  if (replies_.size() < plan_.cases.size() && hangs_ < most_hangs) return;
  // A program that fails on one board has no answers after it to compare.
  const bool comparable =
      hangs_ == 0 && (!key_.exercise().program ||
                      std::all_of(replies_.begin(), replies_.end(),
                                  [](const Reply& reply) { return reply.answered(); }));
  replies_.resize(plan_.cases.size());
  if (key_.exercise().process == ProcessPolicy::Fresh || !comparable) return conclude(false);
  stage_ = Stage::Together;
}

void HostedGrading::add_together(const std::vector<Reply>& replies) {
  if (replies.size() != replies_.size()) {
    failure_ =
        say("Your code answers each board alone, but fails when it is given them all. The "
            "oxo command can find where.");
    stage_ = Stage::Done;
    return;
  }
  right_alone_.resize(replies.size());
  bool leftover_state = false;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const TestCase& test_case = plan_.cases[i];
    if (key_.accepts(test_case, replies[i]) == key_.accepts(test_case, replies_[i])) continue;
    leftover_state = true;
    right_alone_[i] = key_.accepts(test_case, replies_[i]);
    if (right_alone_[i]) replies_[i] = replies[i];
  }
  conclude(leftover_state);
}

void HostedGrading::conclude(bool leftover_state) {
  grade_ = assess(key_, plan_, replies_, explain_ && !leftover_state);
  grade_.leftover_state = leftover_state;
  stage_ = Stage::Done;
  if (leftover_state) return add_lead_up({});
  if (grade_.sampled && grade_.wrong > 0) shrink();
}

/// Tries one earlier board at a time, and falls back on all that came before.
void HostedGrading::add_lead_up(const std::vector<Reply>& replies) {
  if (!suspects_.empty()) {
    Counterexample& example = grade_.kinds[kind_].simplest;
    const bool repeated = replies.size() == 2 && replies[1].same_as(example.reply);
    if (repeated) example.after = {*suspects_.front()};
    suspects_.erase(suspects_.begin(), repeated ? suspects_.end() : suspects_.begin() + 1);
    if (!suspects_.empty()) return;
    ++kind_;
  }
  while (kind_ < grade_.kinds.size() && !right_alone_[grade_.kinds[kind_].simplest.index]) ++kind_;
  stage_ = kind_ < grade_.kinds.size() ? Stage::LeadUp : Stage::Done;
  if (stage_ == Stage::Done) return;
  Counterexample& example = grade_.kinds[kind_].simplest;
  example.after.assign(plan_.cases.begin(),
                       plan_.cases.begin() + static_cast<std::ptrdiff_t>(example.index));
  suspects_ = simplest_of_each_outcome(plan_);
}

void HostedGrading::shrink() {
  const Counterexample& example = grade_.kinds[0].simplest;
  nearby_ = simpler_neighbours(key_, example.test_case, example.reply);
  stage_ = nearby_.cases.empty() ? Stage::Done : Stage::Shrink;
}

void HostedGrading::add_shrunk(const std::vector<Reply>& replies) {
  Counterexample& example = grade_.kinds[0].simplest;
  const auto same = std::find_if(replies.begin(), replies.end(),
                                 [&](const Reply& reply) { return reply.same_as(example.reply); });
  stage_ = Stage::Done;
  if (same == replies.end()) return;
  example = {plan_.cases.size(), nearby_.cases[same - replies.begin()], *same};
  shrink();
}

}  // namespace oxo
