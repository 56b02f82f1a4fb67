// Runs the searches for an explanation, the quickest first, and keeps the simplest that is exact.
#include <algorithm>

#include "diagnose/explanation.hpp"
#include "fault_search.hpp"
#include "faults/line_faults.hpp"
#include "faults/typos.hpp"
#include "line_fit.hpp"
#include "special_cases.hpp"

namespace oxo {
namespace {

using Faults = std::vector<Fault>;

/// How much there is to read. A fault has a name, and so is worth more than a special case.
constexpr std::size_t fault_cost = 4;
std::size_t cost(const Explanation& explanation) {
  std::size_t total = fault_cost * explanation.faults.size();
  for (const SpecialCase& special_case : explanation.special_cases)
    total += 3 + 2 * special_case.conditions.size();
  return total;
}

/// Anything longer describes the answers without explaining them: five faults, or three special
/// cases of two conditions.
constexpr std::size_t most_cost = 23;

/// `known` with at most one of `candidates`, if that fits.
std::optional<Faults> add_one(const Evidence& evidence, Faults known, const Faults& candidates) {
  const Model base = model_with(evidence.exercise(), known);
  if (evidence.fits(base)) return known;
  for (const Fault& fault : candidates) {
    Model model = base;
    fault.apply(model);
    if (!evidence.fits(model)) continue;
    known.push_back(fault);
    return known;
  }
  return std::nullopt;
}

/// `known` with two of `candidates`, if that fits.
std::optional<Faults> add_two(const Evidence& evidence, Faults known, const Faults& candidates) {
  Model pair = model_with(evidence.exercise(), known);
  std::vector<Model> singles(candidates.size(), pair);
  for (std::size_t second = 0; second < candidates.size(); ++second) {
    candidates[second].apply(singles[second]);
    for (std::size_t first = 0; first < second; ++first) {
      pair = singles[first];
      candidates[second].apply(pair);
      if (!evidence.fits(pair)) continue;
      known.insert(known.end(), {candidates[first], candidates[second]});
      return known;
    }
  }
  return std::nullopt;
}

class Diagnosis {
 public:
  explicit Diagnosis(const Evidence& evidence) : evidence_(evidence), special_cases_(evidence) {}

  Explanation find() {
    const Exercise& exercise = evidence_.exercise();
    const Faults catalogue = fault_catalogue(exercise);
    Faults candidates = catalogue;
    if (is_tic_tac_toe(exercise)) add_typos(candidates);
    if (auto one = add_one(evidence_, {}, candidates)) return {*one};

    const auto two = add_two(evidence_, {}, catalogue);
    // Two faults of one family may be a roundabout way to say "always answers 0".
    if (two && two->front().group != two->back().group) return {*two};
    if (two) best_ = {*two};
    offer({});
    if (two || !is_tic_tac_toe(exercise)) return best_;

    for (FaultSearch search(evidence_, candidates); !search.beam().empty();) {
      if (!has_room_for(search.beam()[0].faults.size() + 1)) break;
      search.deepen();
      for (const FaultSearch::Candidate& candidate : search.beam()) offer(candidate.faults);
    }
    if (has_room_for(2)) fit_any_lines();
    return best_;
  }

 private:
  bool would_be_best(std::size_t its_cost) const {
    return its_cost <= most_cost && (best_.size() == 0 || its_cost < cost(best_));
  }
  bool has_room_for(std::size_t faults) const { return would_be_best(fault_cost * faults); }

  void fit_any_lines() {
    const Faults reasoning = reasoning_faults(evidence_.exercise());
    for (const Faults& win_check : fit_lines(evidence_)) {
      if (!has_room_for(win_check.size())) continue;
      auto named = add_one(evidence_, win_check, reasoning);
      if (!named) named = add_two(evidence_, win_check, reasoning);
      offer(named.value_or(win_check));
    }
  }

  /// Completes the faults with special cases, and leaves out each part that the others do not need.
  void offer(const Faults& faults) {
    auto found = special_cases_.complete(faults);
    if (!found || !found->reproduces(evidence_)) return;
    for (std::size_t part = found->size(); part-- > 0;) {
      Explanation rest = found->without(part);
      if (rest.reproduces(evidence_)) found = std::move(rest);
    }
    if (would_be_best(cost(*found))) best_ = std::move(*found);
  }

  const Evidence& evidence_;
  SpecialCaseFitter special_cases_;
  Explanation best_;
};

}  // namespace

Explanation diagnose(const Evidence& evidence) {
  // Whether a board goes over a limit depends on the machine too.
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    if (!evidence.reply(i).asked() || evidence.reply(i).over_limit()) return {};
  }
  return Diagnosis(evidence).find();
}

}  // namespace oxo
