#include "cases/questions.hpp"

#include <algorithm>
#include <set>

#include "core/census.hpp"
#include "hard_cases.hpp"

namespace oxo {
namespace {

/// 59,049 boards.
constexpr std::size_t most_cells_to_try_all = 10;

std::vector<Case> every_case(const Exercise& exercise) {
  std::vector<Case> cases;
  for (int height = exercise.smallest.height; height <= exercise.largest.height; ++height) {
    for (int width = exercise.smallest.width; width <= exercise.largest.width; ++width) {
      const int most_k = exercise.k_varies() ? std::max(width, height) : exercise.rules.k;
      for (int k = exercise.k_varies() ? 1 : most_k; k <= most_k; ++k) {
        Case given{*Board::empty({width, height}), k};
        if (exercise.misfit(given)) continue;
        do {
          cases.push_back(given);
        } while (next_board(given.board));
      }
    }
  }
  return cases;
}

}  // namespace

std::vector<Question> pose_all(const Exercise& exercise, std::vector<Case> cases) {
  std::vector<Question> list;
  for (Case& given : cases) {
    auto question = pose(exercise, std::move(given));
    if (question && (exercise.illegal_boards || is_legal(question->outcome))) {
      list.push_back(std::move(*question));
    }
  }
  std::sort(list.begin(), list.end(), simpler);
  list.erase(std::unique(list.begin(), list.end(), std::equal_to<Case>()), list.end());
  return list;
}

std::vector<const Case*> simplest_of_each_outcome(const Questions& questions) {
  std::set<Outcome> seen;
  std::vector<const Case*> cases;
  for (const Question& question : questions.list) {
    if (seen.insert(question.outcome).second) cases.push_back(&question);
  }
  return cases;
}

double time_factor(const Case& given) {
  return std::max(1.0, static_cast<double>(given.board.size().cells()) / 250'000);
}

Questions questions_for(const Exercise& exercise, std::uint64_t seed) {
  const bool few = exercise.largest.cells() <= most_cells_to_try_all;
  return {pose_all(exercise, few ? every_case(exercise) : hard_cases(exercise, seed)), few};
}

}  // namespace oxo
