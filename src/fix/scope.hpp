// The part of a game that its checks run. The rest cannot be to blame, and its edits would only
// slow the search down, or start the game.
#pragma once

#include <vector>

#include "exercise/capture.hpp"
#include "exercise/exercise.hpp"

namespace oxo {

/// Adds a capture `fixed` for each function that no check leads to, and for each loop and test
/// outside all functions.
std::vector<Capture> with_the_rest_fixed(std::vector<Capture> captures, std::string_view source,
                                         const Exercise& exercise);

}  // namespace oxo
