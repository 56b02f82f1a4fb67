#include "cases/shrink.hpp"

#include <algorithm>

namespace oxo {
namespace {

Board cropped(const Board& board, Cell corner, Size size) {
  Board part = *Board::empty(size);
  for (std::size_t i = 0; i < size.cells(); ++i) {
    const Cell cell = part.cell(i);
    part[cell] = board[{cell.row + corner.row, cell.column + corner.column}];
  }
  return part;
}

void add_crops(const TestCase& test_case, std::vector<TestInput>& cases) {
  const Board& board = test_case.board;
  for (int cut = std::max(board.width(), board.height()) / 2; cut > 0; cut /= 2) {
    for (const Size less : {Size{cut, cut}, Size{cut, 0}, Size{0, cut}}) {
      const Size size{board.width() - less.width, board.height() - less.height};
      if (!size.allowed()) continue;
      for (const Cell corner :
           {Cell{0, 0}, Cell{0, less.width}, Cell{less.height, 0}, Cell{less.height, less.width}}) {
        cases.push_back({cropped(board, corner, size), test_case.k});
      }
    }
  }
}

/// Takes away as many of X's marks as of O's, which keeps the turn: many at once, then one of each.
void add_removals(const TestCase& test_case, std::vector<TestInput>& cases) {
  std::array<std::vector<std::size_t>, 3> cells;
  const auto marks = test_case.board.marks();
  for (std::size_t i = 0; i < marks.size(); ++i)
    cells[static_cast<std::size_t>(marks[i])].push_back(i);
  const auto add = [&](std::size_t x, std::size_t xs, std::size_t o, std::size_t os) {
    const auto left = cases.emplace_back(test_case).board.marks();
    for (std::size_t i = x; i < x + xs; ++i) left[cells[1][i]] = Mark::Empty;
    for (std::size_t i = o; i < o + os; ++i) left[cells[2][i]] = Mark::Empty;
  };
  const std::size_t most = std::min<std::size_t>(1000, 2'000'000 / marks.size());
  for (std::size_t count = std::min(cells[1].size(), cells[2].size()); count > 0; count /= 2) {
    for (std::size_t x = 0; x + count <= cells[1].size(); x += count) {
      for (std::size_t o = 0; o + count <= cells[2].size() && cases.size() < most; o += count)
        add(x, count, o, count);
    }
  }
  for (std::size_t x = 0; x < cells[1].size() && cases.size() < most; ++x) add(x, 1, 0, 0);
  for (std::size_t o = 0; o < cells[2].size() && cases.size() < most; ++o) add(0, 0, o, 1);
}

}  // namespace

TestPlan simpler_neighbours(const AnswerKey& key, const TestCase& test_case, const Reply& reply) {
  if (reply.over_limit()) return {};
  const Exercise& exercise = key.exercise();
  std::vector<TestInput> cases;
  if (exercise.smallest != exercise.largest && test_case.board.size().cells() <= 10'000)
    add_crops(test_case, cases);
  add_removals(test_case, cases);
  std::erase_if(cases, [&](const TestInput& given) { return exercise.size_error(given); });
  TestPlan nearby{make_test_cases(exercise, std::move(cases)), false};
  std::erase_if(nearby.cases, [&](const TestCase& other) {
    return key.canonical(other.outcome) != key.canonical(test_case.outcome) ||
           key.accepts(other, reply);
  });
  return nearby;
}

}  // namespace oxo
