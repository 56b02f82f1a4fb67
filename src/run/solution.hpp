// Someone's solution, built and ready to be asked.
#pragma once

#include <mutex>
#include <set>

#include "exercise/answer_key.hpp"
#include "run/grader.hpp"
#include "toolchain.hpp"

namespace oxo {

using Cases = std::span<const TestInput* const>;
using TakeReply = std::function<void(Reply)>;

/// Every call starts a process, and calls may come from several threads. A compile error or a
/// missing entry point is thrown as a Failure.
class Solution {
 public:
  Solution(const AnswerKey& key, const Submission& submission, const GradeOptions& options);

  const AnswerKey& key() const { return key_; }
  const Limits& limits() const { return options_.limits; }
  double seconds_for(const TestInput& given) const { return limits().seconds * time_factor(given); }
  /// Whether each reply is known as soon as it is given. If not, they come with a run's end.
  bool reports_each_board() const { return key_.language() && !key_.exercise().program; }
  /// Whether `stream` can give each board fresh state.
  bool emulates() const;

  struct Stop {
    /// What ended the process, on the board after the last reply.
    std::optional<Reply> death;
    /// The remaining boards need a real process each.
    bool isolate = false;
  };
  Stop stream(Cases cases, bool fresh, const TakeReply& take, const std::atomic<bool>* cancelled);

  struct Batch {
    /// One for each case, or none.
    std::vector<Reply> replies;
    /// Why there are none. Not asked, if the run was cancelled.
    Reply failure;
    double seconds = 0;
  };
  /// Gives a program all the cases as one input.
  Batch run_batch(Cases cases, double seconds, const std::atomic<bool>* cancelled = nullptr);

  /// The reply to the last case, from a real new process that is given just these. Not asked, if
  /// the process is seen to die before it.
  Reply last_reply(Cases cases);
  Reply alone(const TestInput& given);

  /// Each message is passed on once.
  void note(const std::string& message);

 private:
  Launch launch(const std::string& mode) const;
  /// True for a record that stands for no board.
  bool take_notice(const Record& record);

  const AnswerKey& key_;
  const GradeOptions& options_;
  Workspace workspace_;
  Source source_;
  EntryPoint entry_;
  Built built_;
  std::mutex notes_mutex_;
  std::set<std::string> notes_;
};

}  // namespace oxo
