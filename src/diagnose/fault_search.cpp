#include "fault_search.hpp"

#include <algorithm>
#include <map>

namespace oxo {
namespace {

constexpr std::size_t beam_width = 6;
constexpr std::size_t misfits_sampled = 64;
/// Boards judged for each lead. It keeps a hopeless search to about a second.
constexpr std::size_t most_work = 400'000;

}  // namespace

FaultSearch::FaultSearch(const Evidence& evidence, const std::vector<Fault>& candidates)
    : evidence_(evidence), candidates_(candidates) {
  for (const bool lines_matter : {true, false}) {
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      const Facts& facts = evidence.facts(i);
      if ((std::abs(facts.lead) <= 1 && facts.marks >= 5) == lines_matter) order_.push_back(i);
    }
  }
  const std::vector<std::size_t> wrong = evidence.misfits(Model(evidence.exercise()));
  leads_.push_back({{}, wrong, wrong.size()});
}

/// A true fault seldom spoils an answer that the solution has right, so that counts for more.
std::size_t FaultSearch::weight(std::size_t question) const {
  return evidence_.wrong(question) ? 1 : 3;
}

std::optional<FaultSearch::Lead> FaultSearch::weigh(const Model& model, const Lead& parent,
                                                    std::size_t limit) {
  Lead lead;
  const auto stays_under = [&](std::size_t i) {
    ++work_;
    return evidence_.matches(i, model.judge(evidence_.facts(i))) ||
           (lead.score += weight(i)) < limit;
  };
  // The parent's misfits come first, since most of them stay.
  std::vector<bool> tried(evidence_.size());
  for (const std::size_t i : parent.misfits) {
    tried[i] = true;
    if (!stays_under(i)) return std::nullopt;
  }
  for (const std::size_t i : order_) {
    if (!tried[i] && !stays_under(i)) return std::nullopt;
  }
  lead.misfits = evidence_.misfits(model);
  return lead;
}

void FaultSearch::extend(const Lead& lead, std::vector<Lead>& best) {
  const Model base = model_with(evidence_.exercise(), lead.faults);
  const std::size_t stride = lead.misfits.size() / misfits_sampled + 1;
  // By how many of a sample of the misfits each candidate explains. The best go first, which
  // lowers the limit for the rest.
  std::multimap<int, std::size_t> hopes;
  for (std::size_t c = 0; c < candidates_.size(); ++c) {
    Model model = base;
    candidates_[c].apply(model);
    int explained = 0;
    for (std::size_t m = 0; m < lead.misfits.size(); m += stride) {
      const std::size_t i = lead.misfits[m];
      explained += evidence_.matches(i, model.judge(evidence_.facts(i))) ? 1 : 0;
    }
    if (explained > 0) hopes.emplace(-explained, c);
  }

  work_ = 0;
  for (const auto& hope : hopes) {
    if (work_ > most_work) break;
    Model model = base;
    candidates_[hope.second].apply(model);
    const std::size_t limit =
        best.size() < beam_width ? lead.score : std::min(lead.score, best.back().score);
    std::optional<Lead> next = weigh(model, lead, limit);
    if (!next || !visited_.insert(next->misfits).second) continue;
    next->faults = lead.faults;
    next->faults.push_back(candidates_[hope.second]);
    const auto worse = std::find_if(best.begin(), best.end(),
                                    [&](const Lead& other) { return other.score > next->score; });
    best.insert(worse, std::move(*next));
    if (best.size() > beam_width) best.pop_back();
  }
}

void FaultSearch::deepen() {
  std::vector<Lead> best;
  for (const Lead& lead : leads_) extend(lead, best);
  leads_ = std::move(best);
}

}  // namespace oxo
