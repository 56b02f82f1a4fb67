#pragma once

#include <array>
#include <random>
#include <set>
#include <string>

#include "oxo/board.hpp"

namespace oxo::testing {

/// A bit for each cell, in reading order.
inline constexpr std::array<unsigned, 8> line_cells = {0007, 0070, 0700, 0111,
                                                       0222, 0444, 0421, 0124};

/// A Programmers solution. Index 0 is O, who starts.
struct Simulated {
  std::array<std::set<unsigned>, 2> wins = {
      {{line_cells.begin(), line_cells.end()}, {line_cells.begin(), line_cells.end()}}};
  std::array<bool, 2> checks_turn = {true, true};
  int most_lead = 1;

  bool accepts(const Board& board) const;
};

/// With one to three faults, which may cancel out.
Simulated faulty(std::mt19937& random);

/// Plants the fault that has this code, as the documentation describes it. False for a code that a
/// Simulated cannot express.
bool plant(const std::string& code, Simulated& solution);

}  // namespace oxo::testing
