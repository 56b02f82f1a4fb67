// What may stand in a cell of a game's board. The likeliest come first.
#pragma once

#include "layouts.hpp"

namespace oxo {

/// As null, 0, a space, a dash and Cell.EMPTY do.
bool looks_blank(const Json& value);

/// The numbers of tic-tac-toe's cells, as numbers or as text.
Json numbered_cells(int first, bool as_text);

std::vector<std::pair<ByPlayer<Json>, Support>> possible_marks(const Clues& clues,
                                                               const FunctionOutline& function);

/// Each as Layout::empty has it. `own` is the variable that is to hold the board, if it holds one.
std::vector<std::pair<Json, Support>> possible_empties(const Clues& clues, Size size,
                                                       const FunctionOutline& function,
                                                       const SeenBoard* own);

/// The text of a string, or the last part of a member's name. Otherwise it is empty.
std::string text_in(const Json& value);

/// Whether it is text about a win or a draw.
bool is_an_announcement(const Json& value);

}  // namespace oxo
