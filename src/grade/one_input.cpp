#include "one_input.hpp"

#include <algorithm>

namespace oxo {
namespace {

/// The limit for a run that only narrows the search. If it is too short, the search takes a step
/// more, and no board is blamed for it.
constexpr double seconds_for_a_probe = 0.2;
/// An input that is twice as long as one that worked may take this many times as long.
constexpr double growth_allowed = 3;

Job start_of(const Job& job, std::size_t count, double seconds) {
  Job start = job;
  start.inputs.resize(count);
  start.cpu_seconds = seconds;
  start.waiting_seconds = seconds * waiting_factor;
  return start;
}

}  // namespace

Task<JobResult> run_one_input(JobQueue& queue, Job job, double expected_seconds) {
  const std::size_t size = job.inputs.size();
  JobResult whole = co_await queue.run(start_of(job, size, job.cpu_seconds + expected_seconds));
  if (size == 1 || !whole.replies.empty() || whole.ending == JobResult::Ending::Cancelled) {
    co_return whole;
  }

  JobResult good;
  double wasted_seconds = whole.wasted_seconds;
  // The length of a start that is known to fail, or 0.
  std::size_t failing = 0;
  while (good.replies.size() < size) {
    const std::size_t known = good.replies.size();
    const std::size_t count =
        std::clamp(failing != 0 ? (known + failing) / 2 : 2 * known, known + 1, size);
    const bool would_blame = count == known + 1;
    const double seconds =
        (would_blame ? job.cpu_seconds : std::min(job.cpu_seconds, seconds_for_a_probe)) +
        growth_allowed * good.seconds;
    JobResult probe = co_await queue.run(start_of(job, count, seconds));
    wasted_seconds += probe.wasted_seconds;
    if (!probe.replies.empty()) {
      good = std::move(probe);
      if (failing == count) failing = 0;
    } else if (would_blame || probe.ending == JobResult::Ending::Cancelled) {
      good.ending = probe.ending;
      good.death = std::move(probe.death);
      break;
    } else {
      failing = count;
    }
  }
  good.wasted_seconds = wasted_seconds;
  co_return good;
}

}  // namespace oxo
