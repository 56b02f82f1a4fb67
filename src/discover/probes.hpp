// A few legal boards whose answers show what a function does.
#pragma once

#include "exercise/test_case.hpp"

namespace oxo {

struct Game {
  Rules rules;
  Size size;
};

struct Probe : TestCase {
  Mark mover = Mark::X;
  /// That of its line, if it has one.
  Direction direction = Direction::Row;

  bool is_ongoing() const { return outcome == Outcome::XNext || outcome == Outcome::ONext; }
  bool is_full() const { return board.count(Mark::Empty) == 0; }
};

/// The first few are enough to tell that a function is no win check: two ongoing, and the rest won.
inline constexpr std::size_t screening_probes = 5;

/// Wins of each player in each direction, boards with as many marks and no line, and full boards.
/// None if a game of this size cannot be won.
std::vector<Probe> make_probes(const Game& game);

}  // namespace oxo
