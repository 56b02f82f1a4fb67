// Boards on which solutions tend to fail.
#pragma once

#include "sketch.hpp"

namespace oxo {

/// Every kind of them, thinned out so that making them takes about `cell_budget` cells.
std::vector<Board> hard_boards(const Setting& setting, std::size_t cell_budget);

}  // namespace oxo
