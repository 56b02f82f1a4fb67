// Gets a reply for each board, however often the solution dies on the way. Nothing that a limit or
// a busy machine may have caused reaches the log before it has been tried again.
#pragma once

#include "patience.hpp"
#include "reply_log.hpp"

namespace oxo {

class Examiner {
 public:
  /// Adds to `grade` what replies cannot show: slow boards, a leak and an early stop.
  Examiner(const AnswerKey& key, const GradingOptions& options, JobQueue& queue, ReplyLog& log,
           Grade& grade);

  /// Gives the boards to one process, and to a new one wherever that dies.
  Task<> ask_together(Boards boards, Pass pass);
  /// Gives each board fresh state: emulated as long as that works, and then, where the site needs
  /// it, in real processes.
  Task<> ask_on_fresh_state(Boards boards);
  /// Gives each board a real process.
  Task<> ask_each_alone(Boards boards);
  /// The board's reply in a process of its own, which is logged. Not asked, after an interruption.
  Task<Reply> ask_alone(const TestCase& board);

  /// One process, with nothing tried again and nothing logged. A death is the last reply.
  Task<std::vector<Reply>> try_once(Boards boards, Job::Mode mode);

  bool emulates() const { return emulates_; }
  /// Takes back all that emulated state has shown, and any stop that came of it.
  void distrust_emulation();

  /// Starts the progress anew, for this many boards that are each asked in this many passes.
  void expect(std::size_t boards, std::size_t passes);
  bool stopped() const { return grade_.early_stop != EarlyStop::None; }
  bool keeps_going_over_limits() const { return patience_.keeps_going_over_limits(); }

 private:
  Task<> ask_in_lanes(Boards boards, Pass pass);
  Task<> ask_in_one_lane(std::vector<const TestCase*> boards, Pass pass);
  /// Returns how many of the boards it has dealt with, and whether the process died.
  Task<std::pair<std::size_t, bool>> ask_one_process(Boards boards, Pass pass);
  Task<JobResult> run_watched(Boards boards, Pass pass);
  /// Decides what a death on the last of `boards` means. Returns the reply that it stands for in
  /// that process, or none where the board's reply alone says all.
  Task<Reply> examine_death(Boards boards, Pass pass, const JobResult& result);
  Task<Reply> ask_in_new_process(const TestCase& board, bool has_overrun);

  void count(const TestCase& board, const Reply& reply, Pass pass);
  void check_patience();
  void stop_emulating();
  bool emulation_is_affordable(std::size_t replies, double seconds) const;
  bool preview_is_due() const;
  Task<> confirm_preview();

  const AnswerKey& key_;
  const GradingOptions& options_;
  JobQueue& queue_;
  ReplyLog& log_;
  Grade& grade_;
  Patience patience_;

  bool emulates_;
  /// The boards that overran on emulated state, and not in a real process.
  std::size_t false_overruns_ = 0;
  bool has_hung_ = false;
  std::set<const TestCase*> slow_;
  /// What a board has lately taken in a process that gets many.
  double seconds_per_board_ = 0;

  std::size_t expected_ = 0;
  std::size_t passes_ = 1;
  std::size_t counted_ = 0;
  const TestCase* first_wrong_ = nullptr;
  /// Not asked, until a real process has given it.
  Reply first_wrong_reply_;
  bool is_confirming_preview_ = false;
  bool previewed_ = false;
};

}  // namespace oxo
