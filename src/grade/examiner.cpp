#include "examiner.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "one_input.hpp"
#include "text/decimal.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

using Ending = JobResult::Ending;

/// The most boards for each job in turn. A program answers only when its input ends, so it starts
/// at the beginning of this list, which shows a slow one's first mistakes within seconds. A
/// function starts at the end. After a death both begin again, because the next death is likely
/// near.
constexpr std::array<std::size_t, 4> job_sizes = {32, 96, 1024,
                                                  std::numeric_limits<std::size_t>::max()};

/// A board that has overrun gets this many times its CPU time, to tell slow code from a hang.
constexpr double second_try_factor = 5;
/// A longer input is allowed this many times what its boards are expected to take.
constexpr double estimate_margin = 1.5;
constexpr std::size_t most_false_overruns = 3;

bool ran_out_of_time(const JobResult& result) {
  return result.ending == Ending::OverTime || result.ending == Ending::Stalled;
}

Reply reply_for_death(const JobResult& result, const Job& job) {
  if (!ran_out_of_time(result)) return result.death;
  return {.kind = Reply::Kind::TimedOut,
          .text = result.ending == Ending::OverTime
                      ? say("no answer within {0} s", decimal(job.cpu_seconds))
                      : say("no answer after waiting for {0} s", decimal(job.waiting_seconds))};
}

/// The first boards that fit in one job, which has one time limit for all.
Boards next_job_of(Boards boards, std::size_t most) {
  std::size_t count = 1;
  while (count < std::min(boards.size(), most) &&
         time_factor(*boards[count]) == time_factor(*boards[0])) {
    ++count;
  }
  return boards.first(count);
}

}  // namespace

Examiner::Examiner(const AnswerKey& key, const GradingOptions& options, JobQueue& queue,
                   ReplyLog& log, Grade& grade)
    : key_(key),
      options_(options),
      queue_(queue),
      log_(log),
      grade_(grade),
      patience_(options.most_over_limit),
      emulates_(options.can_emulate) {}

Task<> Examiner::ask_together(Boards boards, Pass pass) {
  return ask_in_one_lane({boards.begin(), boards.end()}, pass);
}

Task<> Examiner::ask_on_fresh_state(Boards boards) { return ask_in_lanes(boards, Pass::Emulated); }

Task<> Examiner::ask_each_alone(Boards boards) { return ask_in_lanes(boards, Pass::Alone); }

Task<> Examiner::ask_in_lanes(Boards boards, Pass pass) {
  // The boards are dealt like cards, so that every lane starts with telling ones.
  const std::size_t lane_count = std::min(options_.parallel_jobs, boards.size());
  std::vector<Task<>> lanes;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    std::vector<const TestCase*> share;
    for (std::size_t i = lane; i < boards.size(); i += lane_count) share.push_back(boards[i]);
    lanes.push_back(ask_in_one_lane(std::move(share), pass));
  }
  co_await all_of(lanes);
}

Task<> Examiner::ask_in_one_lane(std::vector<const TestCase*> boards, Pass pass) {
  const bool is_program = pass != Pass::Emulated && queue_.site_mode() == Job::Mode::OneInput;
  std::size_t step = is_program ? 0 : job_sizes.size() - 1;
  for (Boards rest = boards; !rest.empty() && !stopped();) {
    if (pass == Pass::Emulated && !emulates_) {
      if (key_.exercise().process != ProcessPolicy::Fresh) break;
      pass = Pass::Alone;
    }
    if (pass == Pass::Alone) {
      const Reply reply = co_await ask_in_new_process(*rest[0], false);
      count(*rest[0], reply, pass);
      rest = rest.subspan(1);
    } else {
      const auto dealt_with = co_await ask_one_process(next_job_of(rest, job_sizes[step]), pass);
      rest = rest.subspan(dealt_with.first);
      step = dealt_with.second ? 0 : std::min(step + 1, job_sizes.size() - 1);
    }
    if (preview_is_due()) co_await confirm_preview();
  }
}

Task<std::pair<std::size_t, bool>> Examiner::ask_one_process(Boards boards, Pass pass) {
  JobResult result = co_await run_watched(boards, pass);
  const std::size_t answered = result.replies.size();
  const bool died = result.ending == Ending::Died || ran_out_of_time(result);
  if (result.ending == Ending::CannotEmulate) stop_emulating();
  if (died) {
    const Reply death = co_await examine_death(boards.first(answered + 1), pass, result);
    if (death.asked()) result.replies.push_back(death);
    patience_.add_death(result.wasted_seconds);
    check_patience();
  }
  log_.add(pass, boards, std::move(result.replies));
  co_return std::pair(answered + (died ? 1 : 0), died);
}

Task<JobResult> Examiner::run_watched(Boards boards, Pass pass) {
  Job job = queue_.make_job(boards,
                            pass == Pass::Emulated ? Job::Mode::EmulatedFresh : queue_.site_mode());
  std::size_t replies = 0;
  double loading_seconds = 0;
  job.on_reply = [&](const Reply& reply) {
    // A driver that has retracted replies gives more than there are boards.
    if (replies < boards.size()) count(*boards[replies++], reply, pass);
  };
  job.go_on = [&](double seconds) {
    if (replies <= 1) loading_seconds = seconds;
    seconds -= loading_seconds;
    if (pass != Pass::Emulated) {
      if (replies > 1) seconds_per_board_ = seconds / static_cast<double>(replies - 1);
      return !stopped();
    }
    if (!emulation_is_affordable(replies, seconds)) stop_emulating();
    return !stopped() && emulates_ && (replies == 0 || !preview_is_due());
  };
  if (job.mode != Job::Mode::OneInput) co_return co_await queue_.run(std::move(job));

  const double expected_seconds =
      estimate_margin * seconds_per_board_ * static_cast<double>(boards.size());
  JobResult result = co_await run_one_input(queue_, job, expected_seconds);
  if (result.replies.size() == boards.size()) {
    seconds_per_board_ = result.seconds / static_cast<double>(boards.size());
  }
  for (const Reply& reply : result.replies) job.on_reply(reply);
  co_return result;
}

Task<Reply> Examiner::examine_death(Boards boards, Pass pass, const JobResult& result) {
  const TestCase& board = *boards.back();
  const bool overran = ran_out_of_time(result);
  // A crash in a real process needs no second opinion, and neither does a host's own `timeout`.
  const bool is_final = !overran && (result.death.kind == Reply::Kind::TimedOut ||
                                     (pass != Pass::Emulated && !result.death.over_limit()));
  if (is_final) {
    count(board, result.death, pass);
    co_return result.death;
  }

  Reply alone = log_.alone(board) != nullptr ? *log_.alone(board) : Reply();
  if (!alone.asked() && !queue_.interrupted()) alone = co_await ask_in_new_process(board, overran);
  count(board, alone, Pass::Alone);
  if (!alone.asked() || alone.over_limit() || slow_.contains(&board)) co_return Reply();

  // The board is fine alone, so the cause was the machine, the emulation or the boards before it.
  if (pass == Pass::Emulated) {
    if (result.ending == Ending::OverTime && ++false_overruns_ == most_false_overruns) {
      stop_emulating();
    }
  } else if (result.death.kind == Reply::Kind::OutOfMemory) {
    if (!grade_.leaks_after) grade_.leaks_after = boards.size() - 1;
    queue_.note(
        say("it uses too much memory over many boards, so grading goes on in a new process"));
  } else if (result.ending != Ending::Stalled && boards.size() > 1) {
    const std::vector<Reply> again = co_await try_once(boards, queue_.site_mode());
    if (again.size() == boards.size() && again.back().over_limit()) {
      patience_.add_over_limit(board);
      co_return again.back();
    }
  }
  if (overran) patience_.add_pause();
  co_return Reply();
}

Task<Reply> Examiner::ask_alone(const TestCase& board) {
  if (const Reply* known = log_.alone(board)) co_return *known;
  co_return co_await ask_in_new_process(board, false);
}

Task<Reply> Examiner::ask_in_new_process(const TestCase& board, bool has_overrun) {
  const TestCase* const only = &board;
  Job job = queue_.make_job(Boards(&only, 1), queue_.site_mode());
  const double limit = job.cpu_seconds;
  JobResult result;
  if (!has_overrun) result = co_await queue_.run(job);
  if (has_overrun || (ran_out_of_time(result) && !queue_.interrupted())) {
    // Once the solution is known to hang, waiting that long for each board would teach nothing.
    if (!has_hung_) job.cpu_seconds *= second_try_factor;
    result = co_await queue_.run(job);
  } else if (ran_out_of_time(result)) {
    co_return Reply();
  }
  if (result.ending == Ending::Cancelled) co_return Reply();

  const Reply reply = result.replies.empty() ? reply_for_death(result, job) : result.replies[0];
  has_hung_ |= reply.kind == Reply::Kind::TimedOut;
  if (reply.over_limit()) {
    patience_.add_over_limit(board);
  } else if (job.cpu_seconds > limit && result.seconds > limit) {
    slow_.insert(&board);
    grade_.slow = slow_.size();
    grade_.slowest_seconds = std::max(grade_.slowest_seconds, result.seconds);
    patience_.add_slow(board);
  }
  log_.add(Pass::Alone, Boards(&only, 1), std::vector<Reply>(1, reply));
  co_return reply;
}

Task<std::vector<Reply>> Examiner::try_once(Boards boards, Job::Mode mode) {
  const Job job = queue_.make_job(boards, mode);
  JobResult result;
  if (mode == Job::Mode::OneInput) {
    const double expected_seconds =
        estimate_margin * seconds_per_board_ * static_cast<double>(boards.size() - 1);
    result = co_await run_one_input(queue_, job, expected_seconds);
  } else {
    result = co_await queue_.run(job);
  }
  const Reply death = reply_for_death(result, job);
  if (death.asked()) result.replies.push_back(death);
  co_return std::move(result.replies);
}

void Examiner::stop_emulating() {
  emulates_ = false;
  queue_.note(key_.exercise().process == ProcessPolicy::Fresh
                  ? say("each board needs a real process of its own, which takes longer")
                  : say("fresh state for every board would take too long, so only some got it"));
}

void Examiner::distrust_emulation() {
  stop_emulating();
  log_.forget(Pass::Emulated);
  if (queue_.interrupted()) return;
  patience_ = Patience(options_.most_over_limit);
  grade_.early_stop = EarlyStop::None;
}

/// Where the site shares a process, fresh state is only a second opinion. Code that builds a large
/// table when it is loaded would need hours for it, though the site loads it once.
bool Examiner::emulation_is_affordable(std::size_t replies, double seconds) const {
  constexpr double seconds_to_find_out = 2;
  constexpr double seconds_for_a_load = 0.004;
  constexpr double times_slower = 3;
  const double each = seconds_for_a_load + times_slower * seconds_per_board_;
  return key_.exercise().process == ProcessPolicy::Fresh ||
         seconds <= seconds_to_find_out + each * static_cast<double>(replies);
}

void Examiner::expect(std::size_t boards, std::size_t passes) {
  expected_ = boards;
  passes_ = passes;
  counted_ = 0;
}

void Examiner::count(const TestCase& board, const Reply& reply, Pass pass) {
  if (!reply.asked()) return;
  patience_.add_reply(reply);
  if (reply.over_limit()) patience_.add_over_limit(board);
  check_patience();
  options_.on_progress(std::min(++counted_ / passes_, expected_), expected_);

  const bool is_real = pass != Pass::Emulated;
  const bool is_better = first_wrong_ == nullptr || (is_real && !first_wrong_reply_.asked());
  if (is_better && !key_.accepts(board, reply)) {
    first_wrong_ = &board;
    if (is_real) first_wrong_reply_ = reply;
  }
  if (first_wrong_reply_.asked() && preview_is_due()) {
    previewed_ = true;
    options_.on_preview({0, *first_wrong_, first_wrong_reply_});
  }
}

void Examiner::check_patience() {
  if (!stopped()) grade_.early_stop = patience_.reason_to_stop();
}

bool Examiner::preview_is_due() const {
  return first_wrong_ != nullptr && !previewed_ && !stopped() && options_.wants_preview();
}

Task<> Examiner::confirm_preview() {
  // The preview stays due meanwhile, so that no long job of another lane holds up this short one.
  if (std::exchange(is_confirming_preview_, true)) co_return;
  const TestCase& board = *first_wrong_;
  Reply reply = first_wrong_reply_;
  if (!reply.asked()) reply = co_await ask_alone(board);
  if (std::exchange(previewed_, true)) co_return;
  if (reply.asked() && !key_.accepts(board, reply)) options_.on_preview({0, board, reply});
}

}  // namespace oxo
