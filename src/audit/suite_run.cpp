#include "audit/suite_run.hpp"

#include <algorithm>

namespace oxo {

void add_to_plan(const Exercise& exercise, std::span<const GivenTest> tests, TestPlan& plan) {
  if (plan.exhaustive) return;
  std::vector<TestInput> inputs(plan.cases.begin(), plan.cases.end());
  for (const GivenTest& test : tests) {
    if (!exercise.size_error(test.given)) inputs.push_back(test.given);
  }
  plan.cases = make_test_cases(exercise, std::move(inputs));
}

const TestCase* find_in_plan(const Exercise& exercise, const GivenTest& test,
                             const TestPlan& plan) {
  const auto wanted = make_test_case(exercise, test.given);
  if (!wanted) return nullptr;
  const auto found = std::lower_bound(plan.cases.begin(), plan.cases.end(), *wanted, simpler);
  const bool is_there =
      found != plan.cases.end() && static_cast<const TestInput&>(*found) == test.given;
  return is_there ? &*found : nullptr;
}

SuiteRun run_suite(const AnswerKey& key, std::span<const GivenTest> tests, const TestPlan& plan,
                   std::span<const Reply> replies) {
  const AnswerKey as_written(key.exercise());
  SuiteRun run;
  for (const GivenTest& test : tests) {
    const TestCase* test_case = find_in_plan(key.exercise(), test, plan);
    if (test_case == nullptr) continue;
    const Reply& reply = replies[test_case - plan.cases.data()];
    const Reply expected = read_expected(as_written, test.expected);
    if (!reply.asked()) {
      ++run.untried;
    } else if (!expected.answered() || !reply.same_as(key.reply(expected.outcome))) {
      run.failed.push_back(test.place);
    }
  }
  return run;
}

}  // namespace oxo
