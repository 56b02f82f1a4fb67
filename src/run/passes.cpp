#include "passes.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "os/stopwatch.hpp"

namespace oxo {
namespace {

/// Collects one pass's replies, and calls it off if the failures keep coming.
class Tally {
 public:
  Tally(const TestPlan& plan, std::function<void(std::size_t)> on_progress)
      : first_(plan.cases.data()), on_progress_(std::move(on_progress)) {
    pass.replies.resize(plan.cases.size());
    pass.confirmed.resize(plan.cases.size());
    pass.histories.resize(plan.cases.size());
  }

  /// `lost_seconds` is what a failure cost in waiting and in new processes.
  void add(const TestInput* given, Reply reply, bool confirmed, Cases history,
           double lost_seconds) {
    const std::lock_guard lock(mutex_);
    ++asked_;
    if (reply.over_limit()) ++over_limit_;
    if (reply.crashed() || reply.over_limit() || lost_seconds > 0) ++failed_;
    lost_seconds_ += lost_seconds;
    any_answer_ |= reply.answered();
    const bool nothing_works = (failed_ == asked_ && (failed_ >= 200 || over_limit_ >= 3)) ||
                               (!any_answer_ && failed_ >= 3 && lost_seconds_ > 3);
    if (nothing_works || over_limit_ >= 10 || (lost_seconds_ > 30 && failed_ >= 3)) stopped = true;

    const auto index = static_cast<std::size_t>(static_cast<const TestCase*>(given) - first_);
    pass.replies[index] = std::move(reply);
    pass.confirmed[index] = confirmed ? 1 : 0;
    pass.histories[index] = history;
    on_progress_(asked_);
  }

  Pass pass;
  std::atomic<bool> stopped = false;

 private:
  const TestCase* first_;
  std::function<void(std::size_t)> on_progress_;
  std::mutex mutex_;
  std::size_t asked_ = 0;
  std::size_t failed_ = 0;
  std::size_t over_limit_ = 0;
  double lost_seconds_ = 0;
  bool any_answer_ = false;
};

/// Deals the test cases out like cards, so that every lane starts with simple boards.
std::vector<std::vector<const TestInput*>> deal(const TestPlan& plan, std::size_t count) {
  std::vector<std::vector<const TestInput*>> lanes(std::min(count, plan.cases.size()));
  for (std::size_t i = 0; i < plan.cases.size(); ++i) {
    lanes[i % lanes.size()].push_back(&plan.cases[i]);
  }
  return lanes;
}

/// After a death, the next is likely near, and a long job would be written in vain.
class Stride {
 public:
  Cases next(Cases rest) const { return rest.first(std::min(rest.size(), size_)); }
  void update(bool died) { size_ = died ? 128 : std::min(size_ * 8, unlimited); }

 private:
  static constexpr std::size_t unlimited = std::size_t{1} << 30;
  std::size_t size_ = unlimited;
};

void run_fresh_lane(Solution& solution, Cases rest, Tally& tally, bool emulate) {
  Stride stride;
  int false_hangs = 0;
  bool hangs_are_real = false;
  const auto add = [&](Reply reply, bool confirmed, double lost_seconds) {
    tally.add(rest.front(), std::move(reply), confirmed, {}, lost_seconds);
    rest = rest.subspan(1);
  };
  const auto is_huge = [](const TestInput* given) { return time_factor(*given) > 1; };
  while (!rest.empty() && !tally.stopped) {
    if (!emulate || is_huge(rest.front())) {
      add(solution.alone(*rest.front()), true, 0);
      continue;
    }
    Stopwatch since_reply;
    const auto take = [&](Reply reply) {
      add(std::move(reply), false, 0);
      since_reply = {};
    };
    Cases job = stride.next(rest);
    job = job.first(std::find_if(job.begin(), job.end(), is_huge) - job.begin());
    const Solution::Stop stop = solution.stream(job, true, take, &tally.stopped);
    stride.update(stop.death.has_value());
    const bool hung = stop.death && stop.death->kind == Reply::Kind::TimedOut;
    if (hung && hangs_are_real) {
      add(*stop.death, false, since_reply.seconds());
    } else if (stop.death) {
      // The driver's way of giving fresh state may be what died.
      const Reply real = solution.alone(*rest.front());
      if (hung) hangs_are_real = real.kind == Reply::Kind::TimedOut;
      if (hung && !hangs_are_real) ++false_hangs;
      add(real, true, real.answered() ? 0 : since_reply.seconds());
    }
    if (stop.isolate || false_hangs == 3) emulate = false;
    if (!emulate) solution.note("each board needs a real process of its own, which takes longer");
  }
}

/// A program's output does not say where it failed. This finds the shortest start of `cases` that
/// fails, and returns the replies up to that failure.
std::vector<Reply> pin_failure(Solution& solution, Cases cases, const std::atomic<bool>& stopped) {
  const double limit = solution.limits().seconds;
  Solution::Batch good;
  constexpr std::size_t unknown = 0;
  std::size_t bad = unknown;
  while (good.replies.size() < cases.size() && !stopped) {
    const std::size_t known = good.replies.size();
    const std::size_t count =
        std::clamp(bad != unknown ? (known + bad) / 2 : 2 * known, known + 1, cases.size());
    // Only the run that blames a board has to wait for the whole limit.
    const bool blames = count == known + 1;
    Solution::Batch batch = solution.run_batch(
        cases.first(count), (blames ? limit : std::min(limit, 0.2)) + 3 * good.seconds, &stopped);
    if (!batch.replies.empty()) {
      good = std::move(batch);
      if (bad == count) bad = unknown;
    } else if (!blames) {
      bad = count;
    } else {
      if (batch.failure.asked()) good.replies.push_back(batch.failure);
      break;
    }
  }
  return good.replies;
}

/// With `once`, the lane ends with its first process.
void run_shared_lane(Solution& solution, Cases rest, Tally& tally, bool once) {
  Stride stride;
  for (bool first = true; !rest.empty() && !tally.stopped && (first || !once); first = false) {
    Stopwatch since_reply;
    std::size_t done = 0;
    const auto add = [&](Reply reply, double lost_seconds) {
      tally.add(rest[done], std::move(reply), false, rest.first(done), lost_seconds);
      ++done;
    };
    if (solution.reports_each_board()) {
      const auto take = [&](Reply reply) {
        add(std::move(reply), 0);
        since_reply = {};
      };
      const auto death = solution.stream(stride.next(rest), false, take, &tally.stopped).death;
      stride.update(death.has_value());
      if (death) add(*death, since_reply.seconds());
    } else {
      std::vector<Reply> replies;
      if (first)
        replies = solution.run_batch(rest, solution.limits().seconds, &tally.stopped).replies;
      const bool failed = replies.empty();
      if (failed) replies = pin_failure(solution, rest, tally.stopped);
      for (Reply& reply : replies) {
        const bool pinned = failed && done + 1 == replies.size() && !reply.answered();
        add(std::move(reply), pinned ? since_reply.seconds() : 0);
      }
    }
    rest = rest.subspan(done);
  }
}

auto progress_of(const TestPlan& plan, const GradeOptions& options) {
  return [&](std::size_t done) { options.on_progress(done, plan.cases.size()); };
}

}  // namespace

Pass ask_fresh(Solution& solution, const TestPlan& plan, const GradeOptions& options,
               bool emulate) {
  Tally tally(plan, progress_of(plan, options));
  const auto lanes = deal(plan, options.jobs);
  in_parallel(
      lanes.size(), lanes.size(),
      [&](std::size_t lane) { run_fresh_lane(solution, lanes[lane], tally, emulate); },
      &tally.stopped);
  return std::move(tally.pass);
}

Pass ask_shared(Solution& solution, const TestPlan& plan, const GradeOptions& options) {
  Tally sorted(plan, progress_of(plan, options));
  Tally shuffled(plan, [](std::size_t) {});
  auto lanes = deal(plan, std::max<std::size_t>(options.jobs / 2, 1));
  const std::size_t half = lanes.size();
  lanes.resize(2 * half);
  Random random(default_seed);
  for (std::size_t lane = 0; lane < half; ++lane) random.shuffle(lanes[half + lane] = lanes[lane]);
  in_parallel(
      lanes.size(), options.jobs,
      [&](std::size_t lane) {
        run_shared_lane(solution, lanes[lane], lane < half ? sorted : shuffled, lane >= half);
        if (sorted.stopped) shuffled.stopped = true;
      },
      &sorted.stopped);

  Pass& pass = sorted.pass;
  for (std::size_t i = 0; i < plan.cases.size(); ++i) {
    const Reply& other = shuffled.pass.replies[i];
    if (!pass.replies[i].asked() || !other.asked() || other.same_as(pass.replies[i])) continue;
    const bool first_is_right = solution.key().accepts(plan.cases[i], pass.replies[i]);
    if (first_is_right && solution.key().accepts(plan.cases[i], other)) continue;
    pass.inconsistent |= !other.over_limit() && !pass.replies[i].over_limit();
    if (!first_is_right) continue;
    pass.replies[i] = other;
    pass.histories[i] = shuffled.pass.histories[i];
  }
  pass.lanes = std::move(lanes);
  return std::move(pass);
}

}  // namespace oxo
