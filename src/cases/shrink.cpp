#include "cases/shrink.hpp"

#include <algorithm>

#include "exercise/judge_format.hpp"

namespace oxo {
namespace {

/// These keep one round of shrinking quick.
constexpr std::size_t most_neighbours = 1000;
constexpr std::size_t most_cells_in_all = 2'000'000;
constexpr std::size_t most_cells_to_crop = 10'000;

Board cropped(const Board& board, Cell corner, Size size) {
  Board part = *Board::empty(size);
  for (std::size_t i = 0; i < size.cells(); ++i) {
    const Cell cell = part.cell(i);
    part[cell] = board[{cell.row + corner.row, cell.column + corner.column}];
  }
  return part;
}

void add_crops(const TestInput& given, std::vector<TestInput>& inputs) {
  const Board& board = given.board;
  for (int cut = std::max(board.width(), board.height()) / 2; cut > 0; cut /= 2) {
    for (const Size less : {Size{cut, cut}, Size{cut, 0}, Size{0, cut}}) {
      const Size size{board.width() - less.width, board.height() - less.height};
      if (!size.allowed()) continue;
      for (const Cell corner :
           {Cell{0, 0}, Cell{0, less.width}, Cell{less.height, 0}, Cell{less.height, less.width}}) {
        inputs.push_back({cropped(board, corner, size), given.k});
      }
    }
  }
}

/// Takes away as many of X's marks as of O's, which keeps the turn: many at once, then one of each.
void add_removals(const TestInput& given, std::vector<TestInput>& inputs) {
  std::vector<std::size_t> x_cells;
  std::vector<std::size_t> o_cells;
  const auto marks = given.board.marks();
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (marks[i] != Mark::Empty) (marks[i] == Mark::X ? x_cells : o_cells).push_back(i);
  }
  const auto add = [&](std::size_t x, std::size_t xs, std::size_t o, std::size_t os) {
    const auto left = inputs.emplace_back(given).board.marks();
    for (std::size_t i = x; i < x + xs; ++i) left[x_cells[i]] = Mark::Empty;
    for (std::size_t i = o; i < o + os; ++i) left[o_cells[i]] = Mark::Empty;
  };
  const std::size_t most = std::min(most_neighbours, most_cells_in_all / marks.size());
  for (std::size_t count = std::min(x_cells.size(), o_cells.size()); count > 0; count /= 2) {
    for (std::size_t x = 0; x + count <= x_cells.size() && inputs.size() < most; x += count) {
      for (std::size_t o = 0; o + count <= o_cells.size() && inputs.size() < most; o += count)
        add(x, count, o, count);
    }
  }
  for (std::size_t x = 0; x < x_cells.size() && inputs.size() < most; ++x) add(x, 1, 0, 0);
  for (std::size_t o = 0; o < o_cells.size() && inputs.size() < most; ++o) add(0, 0, o, 1);
}

}  // namespace

TestPlan simpler_neighbours(const AnswerKey& key, const TestCase& test_case, const Reply& reply) {
  if (reply.over_limit()) return {};
  const Exercise& exercise = key.exercise();
  std::vector<TestInput> inputs;
  if (exercise.smallest != exercise.largest && test_case.board.size().cells() <= most_cells_to_crop)
    add_crops(test_case, inputs);
  add_removals(test_case, inputs);
  const bool looks_ahead = starts_like_the_end(exercise, test_case);
  std::erase_if(inputs, [&](const TestInput& given) {
    return exercise.size_error(given) || (!looks_ahead && starts_like_the_end(exercise, given));
  });
  TestPlan nearby{make_test_cases(exercise, std::move(inputs)), false};
  std::erase_if(nearby.cases, [&](const TestCase& other) {
    return key.canonical(other.outcome) != key.canonical(test_case.outcome) ||
           key.accepts(other, reply);
  });
  return nearby;
}

}  // namespace oxo
