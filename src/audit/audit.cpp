#include <algorithm>
#include <set>

#include "core/words.hpp"
#include "test_pool.hpp"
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
    const auto size_error = exercise.size_error(test.given);
    const auto test_case = size_error ? std::nullopt : make_test_case(exercise, test.given);
    const auto objection = size_error  ? size_error
                           : test_case ? why_not_asked(exercise, *test_case)
                                       : say("the referee cannot decide it");
    if (objection) {
      result.out_of_bounds.push_back({test, *objection});
      continue;
    }
    const Reply expected = read_expected(key, test.expected);
    const bool is_right = key.accepts(*test_case, expected);
    if (!is_right) result.mislabelled.push_back({test, test_case->outcome});
    demands.emplace_back(Facts(exercise, test.given),
                         is_right ? expected.outcome : key.canonical(test_case->outcome));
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

Audit audit(const Exercise& exercise, const TestPlan& plan, std::span<const GivenTest> tests,
            std::span<const std::uint32_t> also_catch) {
  const AnswerKey key(exercise);
  Audit result{.tests = tests.size(), .sampled = !plan.exhaustive};
  const std::vector<Demand> demands = check_tests(key, tests, result);

  const TestPool pool(exercise, plan);
  KillMatrix kills;
  std::vector<std::string> clauses;
  // A fault may have variants under one clause, and two faults may give the same answers.
  std::set<std::string> harmful;
  std::set<std::vector<std::uint32_t>> surviving;
  for (const Fault& fault : fault_catalogue(exercise)) {
    const std::vector<std::uint32_t> wrong = pool.wrong_boards(fault);
    std::vector<std::uint32_t> fair = pool.fair_tests(wrong);
    if (fair.empty()) continue;
    harmful.insert(fault.clause());
    const Model model = model_with(exercise, {&fault, 1});
    const bool passes = std::all_of(demands.begin(), demands.end(), [&](const Demand& demand) {
      return key.canonical(model.answer(demand.first)) == demand.second;
    });
    if (!passes || !surviving.insert(wrong).second) continue;
    if (std::find(clauses.begin(), clauses.end(), fault.clause()) == clauses.end()) {
      result.survivors.push_back(
          {fault.group(), fault.clause(), wrong.size(), plan.cases[wrong[0]]});
    }
    kills.push_back(std::move(fair));
    clauses.push_back(fault.clause());
  }
  result.faults = harmful.size();

  if (!also_catch.empty()) {
    kills.push_back(pool.fair_tests({also_catch.begin(), also_catch.end()}));
    clauses.push_back(say("answers as the given solution does"));
  }
  result.add = pool.name_tests(smallest_cover(kills), kills, clauses);
  return result;
}

}  // namespace oxo
