#include "diagnose/explanation.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// Whether the answer for an outcome is that of several calls.
bool has_several_calls(const AnswerKey& key) {
  const std::vector<Check>& checks = key.exercise().checks;
  return checks.size() > 1 || std::ranges::any_of(checks, &Check::is_asked_about_each_player);
}

std::string as_if(Outcome outcome) {
  switch (outcome) {
    case Outcome::XWon: return say("as if {0} had won", Mark::X);
    case Outcome::OWon: return say("as if {0} had won", Mark::O);
    case Outcome::Draw: return say("as for a draw");
    case Outcome::XNext: return say("as if {0} were to move", Mark::X);
    case Outcome::ONext: return say("as if {0} were to move", Mark::O);
    default: return say("as if both had won");
  }
}

std::string reply_code(const Reply& reply, const AnswerKey& key) {
  if (!reply.answered()) return reply.crashed() ? "crash" : "unreadable";
  if (has_several_calls(key)) {
    return "answers-" + std::string(answer_keys[static_cast<std::size_t>(reply.outcome)][0]);
  }
  std::string answer = lower_case(key.text(reply.outcome));
  std::erase_if(answer, [](char c) { return c == ':' || c == '+' || c == '/'; });
  std::ranges::replace(answer, ' ', '-');
  return "answers-" + answer;
}

}  // namespace

bool SpecialCase::applies(const View& view) const {
  return std::ranges::any_of(alternatives, [&](const std::vector<Condition>& conditions) {
    return std::ranges::all_of(conditions, [&](const Condition& each) { return each.holds(view); });
  });
}

std::string SpecialCase::code(const AnswerKey& key) const {
  const std::string when = joined(alternatives, "/", [](const std::vector<Condition>& conditions) {
    return joined(conditions, "+", &Condition::code);
  });
  return "special-case:" + reply_code(reply, key) + ':' + (when.empty() ? "always" : when);
}

std::string SpecialCase::clause(const AnswerKey& key) const {
  std::string when;
  for (const std::vector<Condition>& conditions : alternatives) {
    std::string all;
    for (const Condition& condition : conditions)
      all = all.empty() ? condition.phrase : say("{0} and {1}", all, condition.phrase);
    when = when.empty() ? all : say("{0}, or {1}", when, all);
  }
  if (reply.crashed())
    return when.empty() ? say("always crashes") : say("crashes whenever {0}", when);
  const std::string answer = !reply.answered()        ? reply.text
                             : has_several_calls(key) ? as_if(reply.outcome)
                                                      : key.quoted(reply.outcome);
  if (when.empty()) return say("always answers {0}", answer);
  return reply.answered() ? say("answers {0} whenever {1}", answer, when)
                          : say("gives {0} whenever {1}", answer, when);
}

std::string Explanation::code(std::size_t part, const AnswerKey& key) const {
  return part < faults.size() ? faults[part].code() : special_cases[part - faults.size()].code(key);
}

std::string Explanation::clause(std::size_t part, const AnswerKey& key) const {
  return part < faults.size() ? faults[part].clause()
                              : special_cases[part - faults.size()].clause(key);
}

Explanation Explanation::only(std::size_t part) const {
  if (part < faults.size()) return {.faults = {faults[part]}};
  return {.special_cases = {special_cases[part - faults.size()]}};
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

Prediction::Prediction(Explanation explanation, const Evidence& evidence)
    : evidence_(evidence),
      model_(model_with(evidence.exercise(), explanation.faults)),
      special_cases_(std::move(explanation.special_cases)) {}

Reply Prediction::reply(std::size_t i) const {
  const Facts& facts = evidence_.facts(i);
  for (const SpecialCase& special_case : special_cases_) {
    if (special_case.applies({evidence_.test_case(i), facts, model_.count_lines(facts)}))
      return special_case.reply;
  }
  return evidence_.key().reply(model_.answer(facts));
}

bool Prediction::reproduces(std::size_t i) const {
  const Reply predicted = reply(i);
  return predicted.answered() ? evidence_.matches(i, predicted.outcome)
                              : evidence_.gave(i, predicted);
}

bool Prediction::reproduces_all() const {
  for (std::size_t i = 0; i < evidence_.size(); ++i) {
    if (!reproduces(i)) return false;
  }
  return true;
}

}  // namespace oxo
