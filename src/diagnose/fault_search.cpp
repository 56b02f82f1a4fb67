#include "fault_search.hpp"

#include <algorithm>
#include <map>

namespace oxo {
namespace {

constexpr std::size_t beam_width = 6;
constexpr std::size_t mismatches_sampled = 64;
/// Boards judged in extending one hypothesis. It keeps a hopeless search to about a second.
constexpr std::size_t most_work = 400'000;
/// A true fault seldom spoils an answer that the solution has right, so that counts for more.
constexpr std::size_t weight_of_a_spoiled_answer = 3;

bool could_be_won(const Facts& facts) {
  constexpr int marks_at_the_earliest_win = 5;
  return std::abs(facts.lead) <= 1 && facts.marks >= marks_at_the_earliest_win;
}

}  // namespace

FaultSearch::FaultSearch(const Evidence& evidence, const std::vector<Fault>& faults)
    : evidence_(evidence), faults_(faults) {
  for (const bool lines_matter : {true, false}) {
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      if (could_be_won(evidence.facts(i)) == lines_matter) order_.push_back(i);
    }
  }
  const std::vector<std::size_t> wrong = evidence.mismatches(Model(evidence.exercise()));
  beam_.push_back({{}, wrong, wrong.size()});
}

std::size_t FaultSearch::weight(std::size_t test_case) const {
  return evidence_.wrong(test_case) ? 1 : weight_of_a_spoiled_answer;
}

std::optional<FaultSearch::Hypothesis> FaultSearch::weigh(const Model& model,
                                                          const Hypothesis& parent,
                                                          std::size_t limit) {
  Hypothesis hypothesis;
  const auto stays_under = [&](std::size_t i) {
    ++work_;
    if (evidence_.matches(i, model.answer(evidence_.facts(i)))) return true;
    hypothesis.score += weight(i);
    return hypothesis.score < limit;
  };
  // The parent's mismatches come first, since most of them stay.
  std::vector<bool> tried(evidence_.size());
  for (const std::size_t i : parent.mismatches) {
    tried[i] = true;
    if (!stays_under(i)) return std::nullopt;
  }
  for (const std::size_t i : order_) {
    if (!tried[i] && !stays_under(i)) return std::nullopt;
  }
  hypothesis.mismatches = evidence_.mismatches(model);
  return hypothesis;
}

void FaultSearch::extend(const Hypothesis& hypothesis, std::vector<Hypothesis>& best) {
  const Model base = model_with(evidence_.exercise(), hypothesis.faults);
  const std::size_t stride = hypothesis.mismatches.size() / mismatches_sampled + 1;
  // By how many of a sample of the mismatches each fault explains. The best go first, which
  // lowers the limit for the rest.
  std::multimap<int, std::size_t> ranked;
  for (std::size_t c = 0; c < faults_.size(); ++c) {
    Model model = base;
    faults_[c].apply(model);
    int explained = 0;
    for (std::size_t m = 0; m < hypothesis.mismatches.size(); m += stride) {
      const std::size_t i = hypothesis.mismatches[m];
      explained += evidence_.matches(i, model.answer(evidence_.facts(i))) ? 1 : 0;
    }
    if (explained > 0) ranked.emplace(-explained, c);
  }

  work_ = 0;
  for (const auto& entry : ranked) {
    if (work_ > most_work) break;
    Model model = base;
    faults_[entry.second].apply(model);
    const std::size_t limit =
        best.size() < beam_width ? hypothesis.score : std::min(hypothesis.score, best.back().score);
    std::optional<Hypothesis> next = weigh(model, hypothesis, limit);
    if (!next || !visited_.insert(next->mismatches).second) continue;
    next->faults = hypothesis.faults;
    next->faults.push_back(faults_[entry.second]);
    const auto worse = std::find_if(best.begin(), best.end(), [&](const Hypothesis& other) {
      return other.score > next->score;
    });
    best.insert(worse, std::move(*next));
    if (best.size() > beam_width) best.pop_back();
  }
}

void FaultSearch::deepen() {
  std::vector<Hypothesis> best;
  for (const Hypothesis& hypothesis : beam_) extend(hypothesis, best);
  beam_ = std::move(best);
}

}  // namespace oxo
