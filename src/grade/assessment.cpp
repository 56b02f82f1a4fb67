#include "grade/assessment.hpp"

#include <map>

#include "diagnose/explanation.hpp"

namespace oxo {
namespace {

/// What went wrong, what was expected, what was said, and why the board is invalid.
using KindKey = std::tuple<Reply::Kind, Outcome, Outcome, std::optional<ProblemCode>>;

KindKey kind_of(const AnswerKey& key, const TestCase& test_case, const Reply& reply) {
  if (!reply.answered()) return {reply.kind, {}, {}, {}};
  std::optional<ProblemCode> problem;
  if (test_case.outcome == Outcome::Impossible) {
    problem = referee(test_case.board, key.exercise().rules_for(test_case)).problems.front().code;
  }
  return {reply.kind, key.canonical(test_case.outcome), reply.outcome, problem};
}

Counterexample counterexample_at(const Evidence& evidence, std::size_t i) {
  return {i, evidence.test_case(i), evidence.reply(i)};
}

/// The simplest board that is right once this part of the bug alone is mended.
std::optional<Counterexample> example_of(const Evidence& evidence, const Explanation& explanation,
                                         std::size_t part) {
  const std::vector<Reply> mended = explanation.without(part).predict(evidence);
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    if (evidence.wrong(i) && evidence.key().accepts(evidence.test_case(i), mended[i])) {
      return counterexample_at(evidence, i);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Counterexample*> Assessment::shown() {
  std::vector<Counterexample*> examples;
  examples.reserve(kinds.size() + hints.size());
  for (FailureKind& kind : kinds) examples.push_back(&kind.simplest);
  for (Hint& hint : hints) {
    if (hint.example) examples.push_back(&*hint.example);
  }
  return examples;
}

Assessment assess(const AnswerKey& key, const TestPlan& plan, std::span<const Reply> replies) {
  const Evidence evidence(key, plan.cases, replies);
  Assessment assessment;
  std::map<KindKey, std::size_t> places;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Reply& reply = replies[i];
    ++(reply.asked() ? assessment.boards : assessment.untried);
    if (!reply.asked() || !evidence.wrong(i)) continue;
    ++assessment.wrong;
    if (reply.crashed()) ++assessment.crashed;
    if (reply.kind == Reply::Kind::TimedOut) ++assessment.timed_out;
    const auto [place, is_new] =
        places.try_emplace(kind_of(key, plan.cases[i], reply), places.size());
    if (is_new) assessment.kinds.push_back({0, counterexample_at(evidence, i)});
    ++assessment.kinds[place->second].count;
  }
  return assessment;
}

void explain(Assessment& assessment, const AnswerKey& key, const TestPlan& plan,
             std::span<const Reply> replies) {
  if (assessment.wrong == 0 || assessment.untried > 0) return;
  const Evidence evidence(key, plan.cases, replies);
  const Explanation explanation = diagnose(evidence);
  for (std::size_t part = 0; part < explanation.size(); ++part) {
    assessment.hints.push_back({explanation.clause(part), example_of(evidence, explanation, part)});
  }
  if (explanation.faults.empty()) assessment.pattern = common_ground(evidence);
}

}  // namespace oxo
