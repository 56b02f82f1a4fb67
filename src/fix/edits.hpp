// The edits that are worth trying on a solution. Each function appends some.
#pragma once

#include "edit.hpp"
#include "exercise/exercise.hpp"

namespace oxo {

using Edits = std::vector<Edit>;

/// An operator, an index, a literal or a name in place of another.
void add_small_edits(const Code& code, const Exercise& exercise, Edits& edits);

/// A check that is removed, moved, or made like its twin for the other player.
void add_statement_edits(const Code& code, Edits& edits);

/// Code for one line of the board, copied or turned so that it tests another.
void add_line_edits(const Code& code, Edits& edits);

/// A table of tic-tac-toe's lines, with each line once. A table is often built before a switch can
/// be set, so this edit has to be tried by itself.
std::optional<Edit> completed_table(const Code& code);

}  // namespace oxo
