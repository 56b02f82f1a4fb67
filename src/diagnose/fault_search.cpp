#include "fault_search.hpp"

#include <algorithm>
#include <map>

namespace oxo {
namespace {

constexpr std::size_t beam_width = 6;
constexpr std::size_t mismatches_sampled = 64;
/// Boards judged for each candidate. It keeps a hopeless search to about a second.
constexpr std::size_t most_work = 400'000;

}  // namespace

FaultSearch::FaultSearch(const Evidence& evidence, const std::vector<Fault>& faults)
    : evidence_(evidence), faults_(faults) {
  for (const bool lines_matter : {true, false}) {
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      const Facts& facts = evidence.facts(i);
      if ((std::abs(facts.lead) <= 1 && facts.marks >= 5) == lines_matter) order_.push_back(i);
    }
  }
  const std::vector<std::size_t> wrong = evidence.mismatches(Model(evidence.exercise()));
  beam_.push_back({{}, wrong, wrong.size()});
}

/// A true fault seldom spoils an answer that the solution has right, so that counts for more.
std::size_t FaultSearch::weight(std::size_t test_case) const {
  return evidence_.wrong(test_case) ? 1 : 3;
}

std::optional<FaultSearch::Candidate> FaultSearch::weigh(const Model& model,
                                                         const Candidate& parent,
                                                         std::size_t limit) {
  Candidate candidate;
  const auto stays_under = [&](std::size_t i) {
    ++work_;
    return evidence_.matches(i, model.answer(evidence_.facts(i))) ||
           (candidate.score += weight(i)) < limit;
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
  candidate.mismatches = evidence_.mismatches(model);
  return candidate;
}

void FaultSearch::extend(const Candidate& candidate, std::vector<Candidate>& best) {
  const Model base = model_with(evidence_.exercise(), candidate.faults);
  const std::size_t stride = candidate.mismatches.size() / mismatches_sampled + 1;
  // By how many of a sample of the mismatches each candidate explains. The best go first, which
  // lowers the limit for the rest.
  std::multimap<int, std::size_t> hopes;
  for (std::size_t c = 0; c < faults_.size(); ++c) {
    Model model = base;
    faults_[c].apply(model);
    int explained = 0;
    for (std::size_t m = 0; m < candidate.mismatches.size(); m += stride) {
      const std::size_t i = candidate.mismatches[m];
      explained += evidence_.matches(i, model.answer(evidence_.facts(i))) ? 1 : 0;
    }
    if (explained > 0) hopes.emplace(-explained, c);
  }

  work_ = 0;
  for (const auto& hope : hopes) {
    if (work_ > most_work) break;
    Model model = base;
    faults_[hope.second].apply(model);
    const std::size_t limit =
        best.size() < beam_width ? candidate.score : std::min(candidate.score, best.back().score);
    std::optional<Candidate> next = weigh(model, candidate, limit);
    if (!next || !visited_.insert(next->mismatches).second) continue;
    next->faults = candidate.faults;
    next->faults.push_back(faults_[hope.second]);
    const auto worse = std::find_if(best.begin(), best.end(), [&](const Candidate& other) {
      return other.score > next->score;
    });
    best.insert(worse, std::move(*next));
    if (best.size() > beam_width) best.pop_back();
  }
}

void FaultSearch::deepen() {
  std::vector<Candidate> best;
  for (const Candidate& candidate : beam_) extend(candidate, best);
  beam_ = std::move(best);
}

}  // namespace oxo
