// What the symbols of a board mean.
#pragma once

#include "cells.hpp"

namespace oxo {

enum class Role : std::uint8_t {
  X,
  O,
  /// Nothing at all, or a space.
  Blank,
  Empty,
  /// Often an empty cell, but worth a note.
  LikelyEmpty,
  /// What it means depends on the others.
  Number,
  Unknown,
};

Role role_of(std::string_view symbol, const ReadOptions& options);

/// Whether the text is one cell, and not a row of them: "X", "None", "-1", "".
bool is_one_cell(std::string_view text, const ReadOptions& options);

/// Whether some character is neither a space, a separator nor a player's mark. If so, spaces are
/// not the empty cells.
bool shows_empty_cells(std::string_view text, const ReadOptions& options);

/// Whether the line has a word that no row of cells could hold.
bool is_prose(std::string_view line, const ReadOptions& options);

struct Meanings {
  /// By the symbol's id.
  std::vector<Mark> marks;
  std::vector<std::string> notes;
  std::size_t usual_notes = 0;
  Conventions conventions;
  std::optional<ReadError> error;
};

Meanings work_out_symbols(const Cells& cells, const Context& context);

}  // namespace oxo
