#include "diagnose/explanation.hpp"

#include <algorithm>

namespace oxo {

const std::string& Explanation::clause(std::size_t part) const {
  return part < faults.size() ? faults[part].clause : special_cases[part - faults.size()].clause;
}

Explanation Explanation::without(std::size_t part) const {
  Explanation rest = *this;
  if (part < faults.size()) {
    rest.faults.erase(rest.faults.begin() + static_cast<std::ptrdiff_t>(part));
  } else {
    rest.special_cases.erase(rest.special_cases.begin() +
                             static_cast<std::ptrdiff_t>(part - faults.size()));
  }
  return rest;
}

std::vector<Reply> Explanation::predict(const Evidence& evidence) const {
  const Model model = model_with(evidence.exercise(), faults);
  std::vector<Reply> replies;
  replies.reserve(evidence.size());
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    const Facts& facts = evidence.facts(i);
    const View view{evidence.test_case(i), facts, model.look(facts)};
    const auto special_case =
        std::find_if(special_cases.begin(), special_cases.end(), [&](const SpecialCase& each) {
          return std::all_of(each.conditions.begin(), each.conditions.end(),
                             [&](const Condition& condition) { return condition.holds(view); });
        });
    replies.push_back(special_case != special_cases.end()
                          ? special_case->reply
                          : evidence.key().reply(model.answer(facts)));
  }
  return replies;
}

bool Explanation::reproduces(const Evidence& evidence) const {
  const std::vector<Reply> replies = predict(evidence);
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const bool same = replies[i].answered() ? evidence.matches(i, replies[i].outcome)
                                            : evidence.gave(i, replies[i]);
    if (!same) return false;
  }
  return true;
}

}  // namespace oxo
