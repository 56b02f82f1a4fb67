#include <gtest/gtest.h>

#include <algorithm>

#include "support/play_out.hpp"

namespace oxo::testing {
namespace {

/// Legal boards, X won, O won, draws.
using Counts = std::array<std::ptrdiff_t, 4>;

/// Compares every board with the oracle, and returns the oracle's counts.
Counts compare_all(Size size, const Rules& rules) {
  const std::vector<State> truth = play_out(size, rules);
  EXPECT_EQ(first_disagreement(size, rules, truth), "") << to_string(size) << " k " << rules.k;
  const auto count = [&](State state) { return std::count(truth.begin(), truth.end(), state); };
  return {std::ssize(truth) - count(State::Invalid), count(State::XWon), count(State::OWon),
          count(State::Draw)};
}

TEST(Oracle, TicTacToeForEachStarter) {
  EXPECT_EQ(compare_all({3, 3}, {3, First::X}), (Counts{5478, 626, 316, 16}));
  EXPECT_EQ(compare_all({3, 3}, {3, First::O}), (Counts{5478, 316, 626, 16}));
  EXPECT_EQ(compare_all({3, 3}, {3, First::Any})[0], 8533);
}

TEST(Oracle, TwoInARow) { EXPECT_EQ(compare_all({3, 3}, {2}), (Counts{1234, 548, 312, 0})); }

TEST(Oracle, FourByThree) {
  EXPECT_EQ(compare_all({4, 3}, {3}), (Counts{111973, 20312, 12070, 28}));
}

TEST(Oracle, NarrowBoardsAndEveryK) {
  for (const Size size : {Size{1, 1}, Size{8, 1}, Size{1, 8}, Size{2, 4}, Size{4, 2}}) {
    for (int k = 1; k <= 5; ++k) compare_all(size, {k, First::Any});
  }
}

TEST(FullOracle, GravityExactAndBoth) {
  for (const Size size : {Size{3, 3}, Size{2, 5}, Size{5, 2}, Size{1, 7}, Size{9, 1}}) {
    for (int k = 1; k <= 4; ++k) {
      for (const First first : {First::X, First::Any}) {
        compare_all(size, {k, first, true, false});
        compare_all(size, {k, first, false, true});
        compare_all(size, {k, first, true, true});
      }
    }
  }
}

TEST(FullOracle, FourByThreeWhereOrderMatters) {
  compare_all({4, 3}, {2, First::O, false, true});
  compare_all({4, 3}, {3, First::X, true, true});
  compare_all({3, 4}, {2, First::Any, true, true});
}

TEST(FullOracle, LargerBoardsWhereOrderMatters) {
  compare_all({4, 4}, {2, First::X, false, true});
  compare_all({4, 4}, {3, First::X, false, true});
  compare_all({5, 3}, {3, First::Any, true, true});
  compare_all({5, 3}, {2, First::X, true, true});
}

TEST(FullOracle, FourByFourWithThree) {
  EXPECT_EQ(compare_all({4, 4}, {3}), (Counts{6036001, 1522416, 1050026, 18}));
}

TEST(FullOracle, FourByFourWithFour) {
  EXPECT_EQ(compare_all({4, 4}, {4}), (Counts{9722011, 401096, 252940, 5356}));
}

}  // namespace
}  // namespace oxo::testing
