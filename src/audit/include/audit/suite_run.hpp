// Someone's suite, held against the replies of a real solution.
#pragma once

#include "audit/audit.hpp"

namespace oxo {

/// Adds the suite's own boards to a sample, so that one run serves both the grade and the suite.
void add_to_plan(const Exercise& exercise, std::span<const GivenTest> tests, TestPlan& plan);

/// Null if the plan does not have the test's board.
const TestCase* find_in_plan(const Exercise& exercise, const GivenTest& test, const TestPlan& plan);

struct SuiteRun {
  /// The places of the tests that the solution fails.
  std::vector<std::string> failed;
  /// The tests that an early stop left without a reply.
  std::size_t untried = 0;

  bool passes() const { return failed.empty() && untried == 0; }
};

/// Takes a reply for each test case of the plan.
SuiteRun run_suite(const AnswerKey& key, std::span<const GivenTest> tests, const TestPlan& plan,
                   std::span<const Reply> replies);

}  // namespace oxo
