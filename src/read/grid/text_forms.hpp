// Boards that are typed or drawn, with no quotes or brackets.
#pragma once

#include "cells.hpp"

namespace oxo {

/// A whole board in one line.
Attempt read_line(Piece line, const Context& context);

/// A row a line. With `may_be_trimmed`, empty cells may have been lost from the ends of the lines.
Attempt read_rows(const Pieces& rows, const Context& context, bool may_be_trimmed);

/// A grid with bars between its cells.
Attempt read_drawing(const Pieces& lines, const Context& context);

/// Lines that belong together, with any title, frame or coordinates around them.
Attempt read_block(Pieces lines, const Context& context);

/// "1 2 3", "a,b,c" and the like.
bool is_column_labels(Piece line);

/// Only what a frame is made of.
inline bool is_rule(std::string_view line) {
  return has_only(line, "-+=_|:~*# \t") && has_any(line, "-+=_~*#");
}

}  // namespace oxo
