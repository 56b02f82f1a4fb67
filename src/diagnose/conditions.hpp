// Plain things that can be said of a board. In each list, the plainest come first.
// None is the referee's verdict: "it is wrong whenever the board is invalid" names no cause.
#pragma once

#include "diagnose/explanation.hpp"

namespace oxo {

/// Whose lines the model detects, and how many.
std::vector<Condition> detected_line_conditions();

/// The lines that are really there.
std::vector<Condition> line_conditions();

/// Who leads by how much, and whether the board is full.
std::vector<Condition> lead_conditions();

/// Whether a player with a line made the last move. None holds where the counts are wrong.
std::vector<Condition> last_mover_conditions(First first);

/// The numbers of marks on a tic-tac-toe board.
std::vector<Condition> count_conditions();

}  // namespace oxo
