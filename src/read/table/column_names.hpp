// What the name of a column or a key says about it.
#pragma once

#include <span>

#include "oxo/read.hpp"

namespace oxo {

/// Whether it is likely to hold the board.
bool names_a_board(std::string_view name, const ReadOptions& options);

/// Whether it is likely to be an index or a label.
bool names_no_cell(std::string_view name, const ReadOptions& options);

/// For each cell in reading order, which of these names is its own: c0 to c15, r0c0 to r3c3, or
/// top-left to bottom-right. Empty if they stand in that order already, or show none.
std::vector<std::size_t> order_by_names(std::span<const std::string> names,
                                        const ReadOptions& options);

std::string note_on_order();

}  // namespace oxo
