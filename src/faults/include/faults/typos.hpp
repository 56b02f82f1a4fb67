// Tic-tac-toe's lines with one index or letter mistyped. Most are too many, and too alike, for the
// catalogue.
#pragma once

#include "faults/model.hpp"

namespace oxo {

/// A wrong cell in the test of one line. `player` is Empty for both players.
void add_mistyped_cells(Mark player, std::vector<Fault>& faults);

/// All that the catalogue leaves out, which only a diagnosis tries.
void add_typos(std::vector<Fault>& faults);

}  // namespace oxo
