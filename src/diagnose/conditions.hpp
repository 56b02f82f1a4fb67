// Plain things that can be said of a board. In each list, the plainest come first.
#pragma once

#include "diagnose/explanation.hpp"

namespace oxo {

std::vector<Condition> legality_conditions();

/// Whose lines the solution sees, and how many.
std::vector<Condition> detected_line_conditions();

/// The lines that are really there.
std::vector<Condition> line_conditions();

/// Who leads by how much, and whether the board is full.
std::vector<Condition> lead_conditions();

/// The numbers of marks on a tic-tac-toe board.
std::vector<Condition> count_conditions();

}  // namespace oxo
