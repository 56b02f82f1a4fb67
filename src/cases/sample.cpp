// Shares a budget of boards and of cells among an exercise's sizes.
#include "sample.hpp"

#include <algorithm>
#include <set>

#include "basic_boards.hpp"
#include "hard_boards.hpp"
#include "lone_lines.hpp"

namespace oxo {
namespace {

/// The sizes share these, but each has at least a tenth.
constexpr std::size_t hard_board_budget = 4000;
constexpr std::size_t hard_cell_budget = 4'000'000;
constexpr std::size_t most_shares = 10;
/// A size that cannot afford so many gets only the basic boards.
constexpr std::size_t least_hard_boards = 8;

/// For each player's lines in each direction. With five in a row, all of them fit up to 32x32.
constexpr std::size_t line_cell_budget = 1'000'000;
constexpr std::size_t line_step_budget = 4'000'000;

/// The order of the moves matters then, so a cell takes this many times as long to fill and judge.
constexpr std::size_t cost_of_gravity = 4;

/// A width, a height and a k.
using Dimensions = std::array<int, 3>;

Dimensions nearest_allowed(const Exercise& exercise, int width, int height, int k) {
  const Size least = exercise.smallest;
  const Size most = exercise.largest_graded;
  width = std::clamp(width, least.width, most.width);
  height = exercise.square() ? width : std::clamp(height, least.height, most.height);
  return {width, height,
          exercise.k_varies() ? std::clamp(k, 1, std::max(width, height)) : exercise.rules.k};
}

/// The smallest, those near k, and some larger ones.
std::set<Dimensions> dimensions_to_try(const Exercise& exercise, Random& random) {
  std::set<Dimensions> all;
  const auto add = [&](int width, int height, int k) {
    all.insert(nearest_allowed(exercise, width, height, k));
  };
  for (const int k :
       exercise.k_varies() ? std::vector{1, 2, 3, 4, 5} : std::vector{exercise.rules.k}) {
    for (const int side : {1, k - 1, k, k + 1, 2 * k + 1}) add(side, side, k);
    const int wide = random.between(k + 2, 3 * k);
    for (const int narrow : {1, 2, k, k + 1}) {
      add(wide, narrow, k);
      add(narrow, wide, k);
    }
  }
  add(15, 15, 12);
  add(100, 100, 50);
  return all;
}

}  // namespace

std::vector<TestInput> sample_inputs(const Exercise& exercise, std::uint64_t seed) {
  Random random(seed);
  const Size most = exercise.largest_graded;
  const Dimensions largest =
      nearest_allowed(exercise, most.width, most.height, std::max(most.width, most.height) / 2);
  std::set<Dimensions> all = dimensions_to_try(exercise, random);
  all.insert(largest);
  const std::size_t shares = std::min(all.size(), most_shares);
  const std::size_t cell_budget =
      hard_cell_budget / shares / (exercise.rules.gravity ? cost_of_gravity : 1);

  std::vector<TestInput> inputs;
  for (const Dimensions& each : all) {
    const int k = each[2];
    const Setting setting{{each[0], each[1]}, exercise.rules_for({Board(), k}), random};
    const auto add = [&](std::vector<Board> boards) {
      for (Board& board : boards) inputs.push_back({std::move(board), k});
    };
    const std::size_t cells = setting.size.cells();
    // Such a board is slow to write, to read and to solve.
    if (cells > cell_budget / least_hard_boards) {
      add(basic_boards(setting, each == largest ? Breadth::EachKind : Breadth::One));
      continue;
    }
    add(basic_boards(setting, Breadth::EachCorner));
    std::vector<Board> hard = hard_boards(setting, cell_budget);
    random.shuffle(hard);
    hard.resize(std::min(hard.size(), hard_board_budget / shares));
    add(std::move(hard));
    if (setting.size != most) continue;
    const std::size_t ks = exercise.k_varies() ? shares : 1;
    add(lone_lines(setting, every_line(setting, line_cell_budget / ks / cells),
                   line_step_budget / ks));
  }
  return inputs;
}

}  // namespace oxo
