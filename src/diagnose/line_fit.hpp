#pragma once

#include "diagnose/evidence.hpp"

namespace oxo {

/// Looks for the patterns of one to three cells that a tic-tac-toe solution takes for a win.
/// Under each result, the answers depend only on who has a line, the lead and a full board.
std::vector<std::vector<Fault>> fit_lines(const Evidence& evidence);

}  // namespace oxo
