#include <algorithm>
#include <set>

#include "core/words.hpp"
#include "fault_trial.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// A test that counts: its board, and the one answer that passes it.
using Demand = std::pair<Facts, Outcome>;

std::vector<Demand> check_tests(const AnswerKey& key, std::span<const GivenTest> tests,
                                Audit& result) {
  const Exercise& exercise = key.exercise();
  std::vector<Demand> demands;
  for (const GivenTest& test : tests) {
    const auto misfit = exercise.misfit(test.given);
    const auto question = misfit ? std::nullopt : pose(exercise, test.given);
    if (!question || (!exercise.illegal_boards && !is_legal(question->outcome))) {
      result.out_of_bounds.push_back({test, misfit     ? *misfit
                                            : question ? say("no game reaches it")
                                                       : say("the referee cannot decide it")});
      continue;
    }
    const Reply expected = read_expected(key, test.expected);
    const bool is_right = key.accepts(*question, expected);
    if (!is_right) result.mislabelled.push_back({test, question->outcome});
    demands.emplace_back(Facts(exercise, test.given),
                         is_right ? expected.outcome : key.canonical(question->outcome));
  }
  return demands;
}

}  // namespace

Reply read_expected(const AnswerKey& key, std::string_view expected) {
  expected = trim(expected);
  if (Reply exact = key.read_output(expected); exact.answered()) return exact;
  if (expected.size() > 1 && expected.front() == expected.back() &&
      (expected[0] == '"' || expected[0] == '\'')) {
    return key.read_output(expected.substr(1, expected.size() - 2));
  }
  if (expected == "None") return key.read_output("null");
  const bool is_truth = key.exercise().answer(Outcome::XWon).type == Answer::Type::Boolean;
  return key.read_output(is_truth ? lower_case(expected) : std::string(expected));
}

Audit audit(const Exercise& exercise, const Questions& questions, std::span<const GivenTest> tests,
            std::span<const std::uint32_t> also_catch) {
  const AnswerKey key(exercise);
  Audit result{.tests = tests.size(), .sampled = !questions.exhaustive};
  const std::vector<Demand> demands = check_tests(key, tests, result);

  const FaultTrial trial(exercise, questions);
  Catchers catchers;
  std::vector<std::string> clauses;
  // A fault may have variants under one clause, and two faults may give the same answers.
  std::set<std::string> harmful;
  std::set<std::vector<std::uint32_t>> surviving;
  for (const Fault& fault : fault_catalogue(exercise)) {
    const std::vector<std::uint32_t> wrong = trial.wrong_boards(fault);
    if (wrong.empty()) continue;
    harmful.insert(fault.clause);
    const Model model = model_with(exercise, {&fault, 1});
    const bool passes = std::all_of(demands.begin(), demands.end(), [&](const Demand& demand) {
      return key.canonical(model.judge(demand.first)) == demand.second;
    });
    if (!passes || !surviving.insert(wrong).second) continue;
    if (std::find(clauses.begin(), clauses.end(), fault.clause) == clauses.end()) {
      result.survivors.push_back(
          {fault.group, fault.clause, wrong.size(), questions.list[wrong[0]]});
    }
    catchers.push_back(trial.fit_for_tests(wrong));
    clauses.push_back(fault.clause);
  }
  result.faults = harmful.size();

  if (!also_catch.empty()) {
    catchers.push_back(trial.fit_for_tests({also_catch.begin(), also_catch.end()}));
    clauses.push_back(say("answers as the given solution does"));
  }
  result.add = trial.name_tests(smallest_cover(catchers), catchers, clauses);
  return result;
}

}  // namespace oxo
