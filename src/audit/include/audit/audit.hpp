// Holds a test suite against the referee and the catalogue of faults, and writes a better one.
#pragma once

#include "cases/test_plan.hpp"
#include "exercise/answer_key.hpp"

namespace oxo {

/// A test of someone's suite.
struct GivenTest {
  TestInput given;
  /// As it is written there.
  std::string expected;
  /// Its file and line, or its description.
  std::string place;
};

/// A test that oxo proposes.
struct NewTest {
  TestCase test_case;
  std::string name;
  /// Completes "It fails code that ...". May be empty.
  std::string catches;
};

struct Mislabelled {
  GivenTest test;
  Outcome right = Outcome::XWon;
};

struct OutOfBounds {
  GivenTest test;
  std::string reason;
};

struct Survivor {
  std::string group;
  std::string clause;
  /// The boards that it gets wrong, and the simplest of them.
  std::size_t wrong = 0;
  TestCase simplest;
};

struct Audit {
  std::size_t tests = 0;
  std::vector<Mislabelled> mislabelled;
  /// Boards that the exercise promises not to give.
  std::vector<OutOfBounds> out_of_bounds;
  /// The catalogued faults that a fair test can catch, and those that pass every test.
  std::size_t faults = 0;
  std::vector<Survivor> survivors;
  std::vector<NewTest> add;
  bool sampled = false;

  bool clean() const { return mislabelled.empty() && out_of_bounds.empty() && survivors.empty(); }
};

/// A mislabelled test counts with its right answer. The tests to add also include one of
/// `also_catch`, the boards that some real solution gets wrong, unless that is empty.
Audit audit(const Exercise& exercise, const TestPlan& plan, std::span<const GivenTest> tests,
            std::span<const std::uint32_t> also_catch = {});

/// What a test's answer means: `true`, `True` and `"true"` are the same.
Reply read_expected(const AnswerKey& key, std::string_view expected);

inline constexpr std::size_t most_suite_tests = 80;

/// Catches every catalogued fault, and spends the tests that are left on variety.
std::vector<NewTest> make_suite(const Exercise& exercise, const TestPlan& plan);

}  // namespace oxo
