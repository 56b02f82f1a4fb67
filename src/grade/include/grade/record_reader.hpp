// From what a driver reports to the result of a job. languages/drivers.md has the protocol.
#pragma once

#include "exercise/call_reader.hpp"
#include "grade/runner.hpp"

namespace oxo {

/// What messages say of the solution.
struct Subject {
  std::string name;
  /// The names that its file defines, where those are known.
  std::vector<std::string> definitions;
};

class RecordReader {
 public:
  RecordReader(const AnswerKey& key, const Job& job, Subject subject)
      : key_(key), job_(job), subject_(std::move(subject)) {}

  /// Takes whole records, each with its end mark.
  void add_records(std::string_view records);
  /// Takes all that a program printed for one input, once it has ended well.
  void add_output(std::string_view output);
  /// Takes the result's `seconds` so far.
  void add_time(double seconds);

  /// Whether the job's ending is known. Whatever comes later is ignored, but for the time.
  bool ended() const { return ended_; }
  /// For an ending that no record tells. Does nothing if the job has ended already.
  void end(JobResult::Ending ending, Reply death = {});

  JobResult& result() { return result_; }

 private:
  void add_record(const Record& record);
  void add_call(const Record& record);
  void add_reply(Reply reply);
  void fail(std::string message, ErrorKind kind = ErrorKind::Load);

  const AnswerKey& key_;
  const Job& job_;
  Subject subject_;
  JobResult result_;
  /// For a game: the board whose calls are being answered.
  std::optional<CallReader> calls_;
  bool ended_ = false;
};

}  // namespace oxo
