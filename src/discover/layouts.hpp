// The games that a file may be, and the ways in which it may hold a board.
#pragma once

#include "clues.hpp"
#include "probes.hpp"

namespace oxo {

/// How far a guess is from what the file shows. The larger of two that make one guess counts.
enum class Support : std::uint8_t {
  /// A variable has it after loading.
  Seen,
  /// The source puts it in a list, or names it so.
  Written,
  /// It is usual, or only the check mentions it.
  Supposed,
  /// Nothing speaks for it, so it serves only to raise a doubt.
  Possible,
};

struct LayoutGuess {
  Layout layout;
  Support support = Support::Seen;
};

/// That of Connect Four or gomoku if the file is named for one of those, and otherwise 3x3.
Size size_by_name(std::string_view file);

/// The likeliest first.
std::vector<Game> possible_games(const Clues& clues, const DiscoveryRequest& request);

/// Whether a well-known game is played on it.
bool is_usual(Size size);

/// Whether the file makes a board of this size, or has constants for it, such as ROWS and COLUMNS.
bool declares_size(const Clues& clues, Size size);

/// Whether its constants give one row and one column more.
bool has_a_spare_side(const Clues& clues, Size size);

/// Whether it declares the size, or at least has both its sides as numbers.
bool shows_size(const Clues& clues, Size size);

/// Whether the value for an empty cell comes from the file, and is not just a usual one.
bool shows_empty(const Clues& clues, const LayoutGuess& guess);

/// Whether the file makes a board of this size, but none that stores its cells as this layout does.
bool shows_another_form(const Clues& clues, Size size, const Layout& layout);

/// Shapes, marks and empty cells in each combination, the likeliest first. `own` is the variable
/// that is to hold the board, if it holds one already.
std::vector<LayoutGuess> possible_layouts(const Clues& clues, const Game& game,
                                          const FunctionOutline& function, const SeenBoard* own);

}  // namespace oxo
