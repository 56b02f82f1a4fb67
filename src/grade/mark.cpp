#include "grade/mark.hpp"

#include <cmath>
#include <map>

namespace oxo {
namespace {

/// Its name, after the outcome that puts it in order.
std::pair<Outcome, std::string> kind_of_board(const Exercise& exercise, const TestCase& test_case) {
  const Outcome outcome = test_case.outcome == Outcome::ONext ? Outcome::XNext : test_case.outcome;
  if (outcome == Outcome::Impossible) {
    const Verdict verdict = referee(test_case.board, exercise.rules_for(test_case));
    return {outcome, std::string(name(verdict.problems.front().code))};
  }
  const auto& [own, wider] = answer_keys[static_cast<std::size_t>(outcome)];
  return {outcome, std::string(is_legal(outcome) ? wider : own)};
}

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

double mean_share(std::span<const KindTotal> totals) {
  double sum = 0;
  for (const KindTotal& total : totals) sum += share(total.right, total.tried);
  return sum / static_cast<double>(totals.size());
}

}  // namespace

MarkScheme::MarkScheme(const Exercise& exercise, const TestPlan& plan)
    : plan_(plan), places_(plan.cases.size()) {
  std::map<std::pair<Outcome, std::string>, std::vector<std::size_t>> by_kind;
  for (std::size_t i = 0; i < plan.cases.size(); ++i)
    by_kind[kind_of_board(exercise, plan.cases[i])].push_back(i);
  for (const auto& [kind, boards] : by_kind) {
    for (const std::size_t i : boards) places_[i] = kinds_.size();
    kinds_.push_back({kind.second, boards.size()});
  }
  // One baseline for all languages gives the same answers the same mark in each.
  baseline_ = best_constant(AnswerKey(exercise));
  for (const auto& entry : exercise.entry_points)
    baseline_ = std::max(baseline_, best_constant(AnswerKey(exercise, entry.first)));
}

double MarkScheme::best_constant(const AnswerKey& key) const {
  double best = 0;
  for (const Outcome outcome : all_outcomes) {
    if (key.canonical(outcome) != outcome) continue;
    const std::vector<Reply> replies(places_.size(), {Reply::Kind::Answer, outcome});
    best = std::max(best, mean_share(totals(key, replies)));
  }
  return best;
}

std::vector<KindTotal> MarkScheme::totals(const AnswerKey& key,
                                          std::span<const Reply> replies) const {
  std::vector<KindTotal> totals = kinds_;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    totals[places_[i]].tried += replies[i].asked() ? 1 : 0;
    totals[places_[i]].right += key.accepts(plan_.cases[i], replies[i]) ? 1 : 0;
  }
  return totals;
}

double MarkScheme::mark(const AnswerKey& key, const Grade& grade) const {
  if (grade.result() == Grade::Result::Right) return 1;
  // A spreadsheet that shows whole percents must not round a wrong solution up to 100.
  constexpr double most_if_not_right = 0.99;
  constexpr double steps = 10'000;
  const double gain = mean_share(totals(key, grade.replies)) - baseline_;
  if (gain <= 0) return 0;
  const double earned = gain / (1 - baseline_) * (1 - share(grade.slow, grade.boards));
  return std::min(std::floor(earned * steps) / steps, most_if_not_right);
}

}  // namespace oxo
