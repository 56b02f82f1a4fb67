#include "cases/test_plan.hpp"

#include <algorithm>
#include <set>

#include "core/census.hpp"
#include "hard_cases.hpp"

namespace oxo {
namespace {

/// 59,049 boards.
constexpr std::size_t most_cells_to_try_all = 10;

std::vector<TestInput> every_case(const Exercise& exercise) {
  std::vector<TestInput> cases;
  for (int height = exercise.smallest.height; height <= exercise.largest.height; ++height) {
    for (int width = exercise.smallest.width; width <= exercise.largest.width; ++width) {
      const int most_k = exercise.k_varies() ? std::max(width, height) : exercise.rules.k;
      for (int k = exercise.k_varies() ? 1 : most_k; k <= most_k; ++k) {
        TestInput given{*Board::empty({width, height}), k};
        if (exercise.size_error(given)) continue;
        do {
          cases.push_back(given);
        } while (next_board(given.board));
      }
    }
  }
  return cases;
}

}  // namespace

std::vector<TestCase> make_test_cases(const Exercise& exercise, std::vector<TestInput> cases) {
  std::vector<TestCase> list;
  for (TestInput& given : cases) {
    auto test_case = make_test_case(exercise, std::move(given));
    if (test_case && (exercise.illegal_boards || is_legal(test_case->outcome))) {
      list.push_back(std::move(*test_case));
    }
  }
  std::sort(list.begin(), list.end(), simpler);
  list.erase(std::unique(list.begin(), list.end(), std::equal_to<TestInput>()), list.end());
  return list;
}

std::vector<const TestInput*> simplest_of_each_outcome(const TestPlan& plan) {
  std::set<Outcome> seen;
  std::vector<const TestInput*> cases;
  for (const TestCase& test_case : plan.cases) {
    if (seen.insert(test_case.outcome).second) cases.push_back(&test_case);
  }
  return cases;
}

double time_factor(const TestInput& given) {
  return std::max(1.0, static_cast<double>(given.board.size().cells()) / 250'000);
}

TestPlan plan_tests(const Exercise& exercise, std::uint64_t seed) {
  const bool few = exercise.largest.cells() <= most_cells_to_try_all;
  return {make_test_cases(exercise, few ? every_case(exercise) : hard_cases(exercise, seed)), few};
}

}  // namespace oxo
