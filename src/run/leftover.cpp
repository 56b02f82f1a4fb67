#include "leftover.hpp"

namespace oxo {

std::optional<std::vector<TestInput>> shortest_lead_up(Solution& solution,
                                                       const Counterexample& example, Cases likely,
                                                       Cases history) {
  int runs_left = example.reply.kind == Reply::Kind::TimedOut ? 10 : 100;
  const auto repeats = [&](Cases before) {
    std::vector<const TestInput*> cases(before.begin(), before.end());
    cases.push_back(&example.test_case);
    return solution.last_reply(cases).same_as(example.reply);
  };
  for (std::size_t i = 0; i < likely.size(); ++i) {
    if (repeats(likely.subspan(i, 1))) return std::vector{*likely[i]};
  }
  if (history.empty() || !repeats(history)) return std::nullopt;

  // The shortest end of the history, then whatever can go from within it.
  for (std::size_t too_short = 0; history.size() > too_short + 1;) {
    const std::size_t length = std::min(2 * too_short + 1, (too_short + history.size()) / 2);
    if (repeats(history.last(length))) {
      history = history.last(length);
    } else {
      too_short = length;
    }
  }
  std::vector<const TestInput*> kept(history.begin(), history.end());
  if (kept.size() > 1 && repeats(history.first(1))) kept.resize(1);
  for (std::size_t cut = kept.size() / 2; cut > 0; cut = std::min(cut, kept.size()) / 2) {
    for (std::size_t start = 0; start < kept.size() && kept.size() > cut && runs_left-- > 0;) {
      std::vector<const TestInput*> shorter = kept;
      const auto from = shorter.begin() + static_cast<std::ptrdiff_t>(start);
      shorter.erase(from, from + static_cast<std::ptrdiff_t>(std::min(cut, kept.size() - start)));
      if (repeats(shorter)) {
        kept = std::move(shorter);
      } else {
        start += cut;
      }
    }
  }
  std::vector<TestInput> lead_up;
  lead_up.reserve(kept.size());
  for (const TestInput* given : kept) lead_up.push_back(*given);
  return lead_up;
}

}  // namespace oxo
