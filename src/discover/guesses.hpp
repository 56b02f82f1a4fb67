// The ways in which a function may be called.
#pragma once

#include "layouts.hpp"

namespace oxo {

/// A narrow guess follows the file's names. A wide one overrules them, or makes up a value that the
/// file does not show, so it can find a check right but never wrong.
enum class Latitude : std::uint8_t { Narrow, Wide };

/// One way to call one function. Its check is asked about every board, and wants no answer yet.
struct Guess : LayoutGuess {
  const FunctionOutline* function = nullptr;
  Check check;
  Latitude latitude = Latitude::Narrow;
};

/// The likeliest first.
std::vector<Guess> guesses_for(const Clues& clues, const Game& game,
                               const FunctionOutline& function,
                               Latitude latitude = Latitude::Narrow);

/// The guesses that differ from this one in one small way.
std::vector<Guess> neighbours_of(const Clues& clues, const Game& game, const Guess& guess);

/// Whether it gives the board in elements of a page.
bool reads_the_page(const Clues& clues, const Guess& guess);

/// The variables that the function reads and the game changes, but that the guess leaves as they
/// were after loading.
std::vector<std::string> unset_variables(const Clues& clues, const Guess& guess);

}  // namespace oxo
