#include "cases/test_plan.hpp"

#include <algorithm>

#include "core/census.hpp"
#include "exercise/judge_format.hpp"
#include "sample.hpp"

namespace oxo {
namespace {

/// 59,049 boards.
constexpr std::size_t most_cells_to_try_all = 10;
constexpr double cells_within_the_time_limit = 500 * 500;
/// A sample drops a board whose order of moves takes the referee longer to find.
constexpr std::uint64_t spare_search_steps = 5000;

std::vector<TestInput> every_input(const Exercise& exercise) {
  std::vector<TestInput> inputs;
  const Size most = exercise.largest_graded;
  for (int height = exercise.smallest.height; height <= most.height; ++height) {
    for (int width = exercise.smallest.width; width <= most.width; ++width) {
      const int most_k = exercise.k_varies() ? std::max(width, height) : exercise.rules.k;
      for (int k = exercise.k_varies() ? 1 : most_k; k <= most_k; ++k) {
        TestInput given{*Board::empty({width, height}), k};
        if (exercise.size_error(given)) continue;
        do {
          inputs.push_back(given);
        } while (next_board(given.board));
      }
    }
  }
  return inputs;
}

}  // namespace

std::vector<TestCase> make_test_cases(const Exercise& exercise, std::vector<TestInput> inputs) {
  std::vector<TestCase> list;
  for (TestInput& given : inputs) {
    auto test_case = make_test_case(exercise, std::move(given));
    if (test_case && !why_not_asked(exercise, *test_case)) {
      list.push_back(std::move(*test_case));
    }
  }
  std::sort(list.begin(), list.end(), simpler);
  list.erase(std::unique(list.begin(), list.end(), std::equal_to<TestInput>()), list.end());
  return list;
}

double time_factor(const TestInput& given) {
  return std::max(1.0,
                  static_cast<double>(given.board.size().cells()) / cells_within_the_time_limit);
}

TestPlan plan_tests(const Exercise& exercise, std::uint64_t seed) {
  const std::size_t cells = exercise.largest_graded.cells();
  const bool few = cells <= most_cells_to_try_all;
  Exercise hurried = exercise;
  if (!few)
    hurried.rules.search_steps =
        std::min<std::uint64_t>(exercise.rules.search_steps, spare_search_steps + 2 * cells);
  TestPlan plan{
      make_test_cases(hurried, few ? every_input(exercise) : sample_inputs(hurried, seed)), few};
  // If every board starts so, a program has to look ahead for the end, and can be given them all.
  const auto stops = [&](const TestCase& each) { return starts_like_the_end(exercise, each); };
  if (!std::all_of(plan.cases.begin(), plan.cases.end(), stops)) std::erase_if(plan.cases, stops);
  return plan;
}

}  // namespace oxo
