// What a sample holds, judged by code that shares nothing with its makers.
#include "cases/test_plan.hpp"

#include <gmock/gmock.h>

#include <set>

#include "audit/audit.hpp"

namespace oxo::testing {
namespace {

/// A player's symbol, the first cell of a line, and the step to its next cell.
using Window = std::tuple<char, int, int, int, int>;
constexpr std::array<std::pair<int, int>, 4> window_steps = {{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

Exercise with_rules(const std::string& rules) {
  return parse_exercise("version = 1\nfunction.name = 'f'\nrules = {" + rules +
                        "}\nanswers = {x-won = 1, o-won = 2, draw = 3, ongoing = 4, invalid = 5}")
      .value();
}

std::vector<Window> windows_on(const Board& board, int k) {
  std::vector<Window> found;
  const auto marks = board.marks();
  const auto is_mark = [](Mark mark) { return mark != Mark::Empty; };
  for (auto at = marks.begin(); (at = std::find_if(at, marks.end(), is_mark)) != marks.end();
       ++at) {
    const auto [row, column] = board.cell(at - marks.begin());
    for (const auto& [down, right] : window_steps) {
      int length = 0;
      for (Cell cell{row, column}; length < k && board.size().contains(cell) && board[cell] == *at;
           cell = {cell.row + down, cell.column + right}) {
        ++length;
      }
      if (length == k) found.emplace_back(symbol(*at), row, column, down, right);
    }
  }
  return found;
}

/// The lines that win a legal board of this size on their own.
std::set<Window> lone_wins(const TestPlan& plan, Size size) {
  std::set<Window> wins;
  for (const TestCase& each : plan.cases) {
    if (each.board.size() != size || each.outcome > Outcome::OWon) continue;
    const std::vector<Window> windows = windows_on(each.board, each.k);
    if (windows.size() == 1) wins.insert(windows[0]);
  }
  return wins;
}

std::size_t count_lines(Size size, int k) {
  const int across = std::max(0, size.width - k + 1);
  const int down = std::max(0, size.height - k + 1);
  return across * size.height + down * size.width + 2 * across * down;
}

TEST(Plan, HasEveryLineOnItsOwnForEachPlayer) {
  ASSERT_EQ(count_lines({15, 15}, 5), 572U);
  for (const char* rules :
       {"size = '15x15', k = 5", "size = '15x15', k = 5, exact = true, first = 'o'",
        "size = '15x15', k = 5, smallest = '1x1', first = 'any'", "size = '19x19', k = 6",
        "size = '4x4', k = 3", "size = '12x9', k = 2", "size = '40x1', k = 4",
        "size = '3x30', k = 7", "size = '7x6', k = 4, gravity = true",
        "size = '9x7', k = 4, gravity = true", "size = '15x15', k = 5, gravity = true"}) {
    const Exercise exercise = with_rules(rules);
    EXPECT_EQ(lone_wins(plan_tests(exercise), exercise.largest).size(),
              2 * count_lines(exercise.largest, exercise.rules.k))
        << rules;
  }
}

void collect_wins(Board& board, Mark mover, int k, std::set<std::string>& seen,
                  std::set<Window>& wins) {
  if (!seen.insert(board.plain()).second) return;
  const std::vector<Window> windows = windows_on(board, k);
  if (windows.size() == 1) wins.insert(windows[0]);
  for (int column = 0; column < board.width() && windows.empty(); ++column) {
    Cell cell{board.height() - 1, column};
    while (cell.row >= 0 && board[cell] != Mark::Empty) --cell.row;
    if (cell.row < 0) continue;
    board[cell] = mover;
    collect_wins(board, opponent(mover), k, seen, wins);
    board[cell] = Mark::Empty;
  }
}

void expect_every_reachable_line(Size size, int k) {
  Board board = *Board::empty(size);
  std::set<std::string> seen;
  std::set<Window> reachable;
  collect_wins(board, Mark::X, k, seen, reachable);
  const std::string rules =
      "gravity = true, size = '" + to_string(size) + "', k = " + std::to_string(k);
  EXPECT_EQ(lone_wins(plan_tests(with_rules(rules)), size), reachable) << rules;
}

TEST(Plan, WithGravityHasEveryLineThatAGameReaches) {
  expect_every_reachable_line({4, 3}, 3);
  expect_every_reachable_line({2, 7}, 3);
  expect_every_reachable_line({4, 3}, 2);
}

TEST(FullPlan, WithGravityHasEveryLineThatAGameReaches) {
  expect_every_reachable_line({4, 4}, 4);
  expect_every_reachable_line({4, 4}, 3);
  expect_every_reachable_line({3, 6}, 3);
  expect_every_reachable_line({5, 4}, 2);
}

void expect_every_kind(const std::string& rules) {
  SCOPED_TRACE(rules);
  const Exercise exercise = with_rules(rules);
  const TestPlan plan = plan_tests(exercise);
  std::set<Outcome> outcomes;
  std::set<ProblemCode> problems;
  std::size_t cells = 0;
  for (const TestCase& each : plan.cases) {
    cells += each.board.size().cells();
    if (each.board.size() != exercise.largest) continue;
    outcomes.insert(each.outcome);
    if (each.outcome == Outcome::Impossible)
      problems.insert(referee(each.board, exercise.rules).problems.at(0).code);
  }
  EXPECT_LT(cells, 25'000'000 + 20 * exercise.largest.cells());
  EXPECT_EQ(outcomes.size(), outcome_count);
  EXPECT_THAT(problems, ::testing::IsSupersetOf({ProblemCode::BothWon, ProblemCode::MovedAfterWin,
                                                 ProblemCode::NoLastMove}));
  EXPECT_EQ(problems.contains(ProblemCode::FloatingMark), exercise.rules.gravity);

  std::set<std::tuple<char, int, int>> directions;
  std::set<int> rows;
  std::set<int> columns;
  const int last = exercise.rules.k - 1;
  for (const auto& [player, row, column, down, right] : lone_wins(plan, exercise.largest)) {
    directions.emplace(player, down, right);
    rows.insert({row, row + last * down});
    columns.insert({column, column + last * right});
  }
  EXPECT_EQ(directions.size(), 8U);
  EXPECT_THAT(rows, ::testing::IsSupersetOf({0, exercise.largest.height - 1}));
  EXPECT_THAT(columns, ::testing::IsSupersetOf({0, exercise.largest.width - 1}));
}

TEST(Plan, ALargeSizeHasEveryKindOfBoard) {
  expect_every_kind("size = '51x51', k = 5");
  expect_every_kind("size = '202x101', k = 3, first = 'o'");
  expect_every_kind("size = '60x60', k = 4, gravity = true");
}

TEST(FullPlan, AHugeSizeHasEveryKindOfBoard) {
  expect_every_kind("size = '1001x1001', k = 500");
  expect_every_kind("size = '1100x1100', k = 5, gravity = true");
  expect_every_kind("size = '4096x4096', k = 5, smallest = '1x1'");
}

TEST(FullPlan, TheSuiteOfALargeSizeCatchesAsManyFaultsAsThatOfASmallOne) {
  const auto catalogue = [](const std::string& rules) {
    const Exercise exercise = with_rules(rules);
    return audit(exercise, plan_tests(exercise), {}).faults;
  };
  const std::size_t small = catalogue("size = '15x15', k = 5");
  EXPECT_GE(catalogue("size = '51x51', k = 5"), small * 9 / 10);
  EXPECT_GE(catalogue("size = '1100x1100', k = 5"), small * 2 / 3);
}

}  // namespace
}  // namespace oxo::testing
