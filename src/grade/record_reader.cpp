#include "grade/record_reader.hpp"

#include <algorithm>
#include <utility>

#include "exercise/driver_sentences.hpp"
#include "text/numbers.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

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

}  // namespace

void RecordReader::add_records(std::string_view records) {
  for (std::size_t end = 0; (end = records.find('\x1e')) != npos; records.remove_prefix(end + 1)) {
    add_record(Record(records.substr(0, end)));
  }
}

void RecordReader::add_record(const Record& record) {
  const std::size_t number = parse_number<std::size_t>(record.fields[0]).value_or(0);
  if (ended_ || record.tag == "ready") return;

  const Exercise& exercise = key_.exercise();
  const auto first_field = [&] { return printable(trim(record.fields[0]), true); };
  if (record.tag == "syntax") {
    fail(say("{0} does not compile:", subject_.name) + '\n' + first_field(), ErrorKind::Compile);
  } else if (record.tag == "missing" && first_field().empty()) {
    fail(missing_entry_point(exercise, key_.entry_point(), subject_.name, subject_.definitions),
         ErrorKind::EntryPoint);
  } else if (record.tag == "missing") {
    fail(say("{0} could not be loaded: it stopped at {1}.", subject_.name,
             printable(describe_stop(record))));
    result_.failure_line = record.line();
  } else if (record.tag == "mismatch") {
    fail(unfit_entry_point(exercise, key_.entry_point(), subject_.name, first_field()),
         ErrorKind::EntryPoint);
  } else if (record.tag == "refuse" || record.tag == "unfit") {
    fail(say("{0} cannot be graded: {1}", subject_.name, from_a_driver(first_field())));
  } else if (record.tag == "bound") {
    result_.bindings.emplace_back(record);
  } else if (record.is_note()) {
    result_.notes.push_back(printable(describe_notice(record)));
  } else if (record.tag == "seen") {
    result_.seen.emplace_back(result_.replies.size(), record.fields[0]);
  } else if (record.tag == "retract") {
    result_.replies.resize(result_.replies.size() - std::min(number, result_.replies.size()));
    std::erase_if(result_.seen,
                  [&](const auto& each) { return each.first >= result_.replies.size(); });
  } else if (record.tag == "restart") {
    end(JobResult::Ending::Finished);
  } else if (record.tag == "isolate") {
    end(JobResult::Ending::CannotEmulate);
  } else if (record.tag == "overrun") {
    end(JobResult::Ending::OverTime);
  } else if (record.tag == "timeout") {
    end(JobResult::Ending::Died,
        {.kind = Reply::Kind::TimedOut,
         .text = say("no answer within {0} s", printable(record.fields[0]))});
  } else if (key_.calls_checks()) {
    add_call(record);
  } else if (job_.mode != Job::Mode::OneInput) {
    add_reply(key_.read_record(record));
  } else if (record.tag == "output") {
    add_output(record.fields[0]);
  } else {
    end(JobResult::Ending::Died, key_.read_record(record));
  }
}

void RecordReader::add_call(const Record& record) {
  if (result_.replies.size() == job_.inputs.size()) return;
  if (record.tag == "thrown" && record.is_unknown()) {
    return fail(say("{0} cannot be graded: {1}", subject_.name,
                    from_a_driver(printable(record.fields[1]))));
  }
  if (!calls_) calls_.emplace(key_, *job_.inputs[result_.replies.size()]);
  if (const std::optional<Reply> reply = calls_->add(record)) {
    calls_.reset();
    add_reply(*reply);
  }
}

void RecordReader::add_reply(Reply reply) {
  // A process that has run out of memory is no fair place for the next board.
  if (reply.over_limit()) return end(JobResult::Ending::Died, std::move(reply));
  if (result_.replies.size() == job_.inputs.size()) return;
  job_.on_reply(result_.replies.emplace_back(std::move(reply)));
  add_time(result_.seconds);
}

void RecordReader::add_time(double seconds) {
  result_.seconds = seconds;
  const bool has_more = result_.replies.size() < job_.inputs.size();
  if (!ended_ && has_more && !job_.go_on(seconds)) end(JobResult::Ending::Cancelled);
}

void RecordReader::add_output(std::string_view output) {
  if (ended_) return;
  const std::size_t count = job_.inputs.size();
  std::vector<Reply> replies;
  if (count == 1) replies.push_back(key_.read_output(output));
  for (std::string_view rest = output; count > 1 && !rest.empty() && replies.size() <= count;) {
    const std::string_view line = trim(take_line(rest));
    if (!line.empty()) replies.push_back(key_.read_output(line));
  }
  if (replies.size() == count) {
    result_.replies = std::move(replies);
    end(JobResult::Ending::Finished);
  } else if (holds_answers(output, key_, count)) {
    fail(say("{0} must print each answer on a line of its own, but it printed {1}", subject_.name,
             in_quotes(trim(output))));
  } else {
    end(JobResult::Ending::Died,
        {.kind = Reply::Kind::Unreadable,
         .text = replies.size() < count ? say("no output for this board")
                                        : say("more than one line for this board")});
  }
}

void RecordReader::end(JobResult::Ending ending, Reply death) {
  // What goes wrong after the last reply is about no board.
  const bool has_more = result_.replies.size() < job_.inputs.size();
  if (std::exchange(ended_, true) || !has_more) return;
  result_.ending = ending;
  result_.death = std::move(death);
}

void RecordReader::fail(std::string message, ErrorKind kind) {
  result_.failure_kind = kind;
  result_.failure = std::move(message);
  ended_ = true;
}

}  // namespace oxo
