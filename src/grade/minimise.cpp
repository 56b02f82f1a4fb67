#include "minimise.hpp"

#include <algorithm>

#include "cases/shrink.hpp"

namespace oxo {
namespace {

/// Tries sequences of boards before a counterexample, a limited number of times.
class LeadUpTrial {
 public:
  LeadUpTrial(Examiner& examiner, const JobQueue& queue, const Counterexample& example)
      : examiner_(examiner),
        queue_(queue),
        example_(example),
        runs_left_(example.reply.over_limit() ? most_slow_runs : most_runs) {}

  bool has_runs_left() const { return runs_left_ > 0 && !queue_.interrupted(); }

  Task<bool> repeats_after(Boards before) {
    if (!has_runs_left()) co_return false;
    --runs_left_;
    std::vector<const TestCase*> boards(before.begin(), before.end());
    boards.push_back(&example_.test_case);
    const std::vector<Reply> replies = co_await examiner_.try_once(boards, queue_.site_mode());
    co_return replies.size() == boards.size() && replies.back().same_as(example_.reply);
  }

 private:
  static constexpr int most_runs = 140;
  static constexpr int most_slow_runs = 20;

  Examiner& examiner_;
  const JobQueue& queue_;
  const Counterexample& example_;
  int runs_left_;
};

Task<Boards> shortest_end(LeadUpTrial& trial, Boards history) {
  for (std::size_t too_short = 0; history.size() > too_short + 1 && trial.has_runs_left();) {
    const std::size_t length = std::min(2 * too_short + 1, (too_short + history.size()) / 2);
    const bool repeats = co_await trial.repeats_after(history.last(length));
    if (repeats) {
      history = history.last(length);
    } else {
      too_short = length;
    }
  }
  co_return history;
}

/// Delta debugging: leaves out halves, then quarters, and so on.
Task<> drop_needless(LeadUpTrial& trial, std::vector<const TestCase*>& kept) {
  for (std::size_t cut = kept.size() / 2; cut > 0; cut = std::min(cut, kept.size()) / 2) {
    for (std::size_t start = 0;
         start < kept.size() && kept.size() > cut && trial.has_runs_left();) {
      std::vector<const TestCase*> shorter = kept;
      const auto from = shorter.begin() + static_cast<std::ptrdiff_t>(start);
      shorter.erase(from, from + static_cast<std::ptrdiff_t>(std::min(cut, kept.size() - start)));
      const bool repeats = co_await trial.repeats_after(shorter);
      if (repeats) {
        kept = std::move(shorter);
      } else {
        start += cut;
      }
    }
  }
}

/// The first of the boards that gets `wanted`, or null.
Task<const TestCase*> first_that_gets(Examiner& examiner, const JobQueue& queue, bool needs_fresh,
                                      Boards boards, const Reply& wanted) {
  const bool emulates = needs_fresh && examiner.emulates();
  const Job::Mode mode = emulates ? Job::Mode::EmulatedFresh : queue.site_mode();
  // The boards that shrink most come first, so a long job would mostly be asked in vain.
  constexpr std::size_t most_in_a_job = 256;
  const std::size_t most = needs_fresh && !emulates ? 1 : most_in_a_job;
  while (!boards.empty() && !queue.interrupted()) {
    const std::vector<Reply> replies =
        co_await examiner.try_once(boards.first(std::min(most, boards.size())), mode);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      if (replies[i].same_as(wanted)) co_return boards[i];
    }
    if (replies.empty() || replies.back().over_limit()) break;
    boards = boards.subspan(replies.size());
  }
  co_return nullptr;
}

}  // namespace

Task<std::vector<const TestCase*>> shortest_lead_up(Examiner& examiner, const JobQueue& queue,
                                                    const Counterexample& example, Boards likely,
                                                    Boards history) {
  LeadUpTrial trial(examiner, queue, example);
  for (std::size_t i = 0; i < likely.size(); ++i) {
    const bool repeats = co_await trial.repeats_after(likely.subspan(i, 1));
    if (repeats) co_return std::vector<const TestCase*>(1, likely[i]);
  }
  history = co_await shortest_end(trial, history);
  if (history.size() > 1) {
    // The end could be no shorter, so its first board matters, and is often all that does.
    const bool repeats = co_await trial.repeats_after(history.first(1));
    if (repeats) history = history.first(1);
  }
  std::vector<const TestCase*> kept(history.begin(), history.end());
  co_await drop_needless(trial, kept);
  co_return kept;
}

Task<bool> shrink(Examiner& examiner, const JobQueue& queue, const AnswerKey& key,
                  Counterexample& example) {
  constexpr int most_steps = 40;
  const bool needs_fresh = key.exercise().process == ProcessPolicy::Fresh;
  int steps = 0;
  for (; steps < most_steps; ++steps) {
    const TestPlan nearby = simpler_neighbours(key, example.test_case, example.reply);
    const std::vector<const TestCase*> boards = boards_of(nearby);
    const TestCase* const found =
        co_await first_that_gets(examiner, queue, needs_fresh, boards, example.reply);
    if (found == nullptr) break;
    const std::vector<Reply> alone =
        co_await examiner.try_once(Boards(&found, 1), queue.site_mode());
    if (alone.empty() || !alone[0].same_as(example.reply)) break;
    example.test_case = *found;
    example.reply = alone[0];
  }
  co_return steps > 0;
}

}  // namespace oxo
