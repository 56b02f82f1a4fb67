#include "special_cases.hpp"

#include <algorithm>

#include "conditions.hpp"

namespace oxo {
namespace {

constexpr std::size_t most_special_cases = 3;
constexpr std::size_t most_conditions = 3;

/// Tries each way to narrow some boards by further conditions.
struct Narrowing {
  const std::vector<BoardSet>& boards;
  /// The conditions that may be used.
  std::vector<std::size_t> usable;
  const BoardSet& forbidden;
  const BoardSet& wanted;

  std::vector<std::size_t> chosen;
  std::vector<std::size_t> best;
  std::size_t best_gain = 0;

  void search(const BoardSet& covered, std::size_t from, std::size_t more) {
    const bool is_true = !covered.meets(forbidden);
    if (!is_true && more == 0) return;
    const std::size_t gain = covered.count_shared(wanted);
    if (gain <= best_gain) return;
    if (is_true) {
      best = chosen;
      best_gain = gain;
      return;
    }
    for (std::size_t i = from; i < usable.size(); ++i) {
      chosen.push_back(usable[i]);
      search(covered & boards[usable[i]], i + 1, more - 1);
      chosen.pop_back();
    }
  }
};

}  // namespace

SpecialCaseFitter::SpecialCaseFitter(const Evidence& evidence)
    : evidence_(evidence),
      conditions_(detected_line_conditions()),
      model_dependent_(conditions_.size()) {
  const auto add = [&](const std::vector<Condition>& more) {
    conditions_.insert(conditions_.end(), more.begin(), more.end());
  };
  add(lead_conditions());
  // On a sample, so many conditions could fit by chance.
  if (is_tic_tac_toe(evidence.exercise())) {
    add(count_conditions());
    add(line_conditions());
  }
  add(last_mover_conditions(evidence.exercise().rules.first));
}

void SpecialCaseFitter::find_boards(std::size_t count, const Model& model) {
  std::vector<View> views;
  views.reserve(evidence_.size());
  for (std::size_t i = 0; i < evidence_.size(); ++i) {
    views.push_back(
        {evidence_.test_case(i), evidence_.facts(i), model.count_lines(evidence_.facts(i))});
  }
  for (std::size_t c = 0; c < count; ++c) {
    BoardSet holds(views.size(), [&](std::size_t i) { return conditions_[c].holds(views[i]); });
    if (c < boards_.size()) {
      boards_[c] = std::move(holds);
    } else {
      boards_.push_back(std::move(holds));
    }
  }
}

std::optional<std::vector<std::size_t>> SpecialCaseFitter::best_conditions(
    std::size_t target, const BoardSet& left) const {
  const BoardSet others(evidence_.size(),
                        [&](std::size_t i) { return !evidence_.gave(i, evidence_.reply(target)); });
  Narrowing narrowing{boards_, {}, others, left};
  for (std::size_t c = 0; c < boards_.size(); ++c) {
    if (boards_[c].contains(target)) narrowing.usable.push_back(c);
  }
  const BoardSet all(evidence_.size(), [](std::size_t) { return true; });
  // In this order, a longer special case must cover more to win.
  for (std::size_t count = 0; count <= most_conditions; ++count) narrowing.search(all, 0, count);
  return narrowing.best_gain > 0 ? std::optional(narrowing.best) : std::nullopt;
}

std::optional<Explanation> SpecialCaseFitter::complete(std::vector<Fault> faults) {
  const Model model = model_with(evidence_.exercise(), faults);
  std::vector<std::size_t> left = evidence_.mismatches(model);
  // A special case that had to undo a fault's harm would show that the fault is a false one.
  if (!std::all_of(left.begin(), left.end(), [&](std::size_t i) { return evidence_.wrong(i); })) {
    return std::nullopt;
  }
  if (!left.empty()) find_boards(boards_.empty() ? conditions_.size() : model_dependent_, model);

  Explanation explanation{std::move(faults)};
  while (!left.empty()) {
    if (explanation.special_cases.size() == most_special_cases) return std::nullopt;
    const auto chosen = best_conditions(left[0], BoardSet(evidence_.size(), [&](std::size_t i) {
                                          return std::binary_search(left.begin(), left.end(), i);
                                        }));
    if (!chosen) return std::nullopt;
    std::vector<Condition> conditions;
    for (const std::size_t c : *chosen) conditions.push_back(conditions_[c]);
    explanation.special_cases.push_back({evidence_.reply(left[0]), {std::move(conditions)}});
    std::erase_if(left, [&](std::size_t i) {
      return std::all_of(chosen->begin(), chosen->end(),
                         [&](std::size_t c) { return boards_[c].contains(i); });
    });
  }
  return explanation;
}

}  // namespace oxo
