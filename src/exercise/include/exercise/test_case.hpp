#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// An input with its right outcome.
struct TestCase : TestInput {
  Outcome outcome = Outcome::XNext;
  int marks = 0;
  bool has_line = false;
};

/// Nothing if the referee cannot decide it.
std::optional<TestCase> make_test_case(const Exercise& exercise, TestInput given);

/// Why the exercise promises not to give this board, if it does.
std::optional<std::string> why_not_asked(const Exercise& exercise, const TestCase& test_case);

/// Fewest marks first, then the smaller board, then by plain form.
bool simpler(const TestCase& a, const TestCase& b);

}  // namespace oxo
