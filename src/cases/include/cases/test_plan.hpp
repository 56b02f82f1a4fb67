// The boards that a solution or a test suite is measured on.
#pragma once

#include "exercise/test_case.hpp"

namespace oxo {

/// Simplest first, each once, and without those that the exercise promises not to give.
std::vector<TestCase> make_test_cases(const Exercise& exercise, std::vector<TestInput> inputs);

struct TestPlan {
  /// Simplest first.
  std::vector<TestCase> cases;
  /// These are all the boards that the exercise can give.
  bool exhaustive = true;
};

/// What the time limit is multiplied by: more than 1 for a board of over 500x500.
double time_factor(const TestInput& given);

inline constexpr std::uint64_t default_seed = 1;

/// Every board where that is few enough, or else a seeded set aimed at the hard cases.
TestPlan plan_tests(const Exercise& exercise, std::uint64_t seed = default_seed);

}  // namespace oxo
