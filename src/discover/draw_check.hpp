// Finds the function that tells a game that its board is full, once the win check is known.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

struct DrawCheck {
  /// It is asked only about boards with no line.
  std::optional<Check> check;
  /// The win check may do as well with several layouts, and this is the one that suits both.
  Layout layout;
  /// Why a likely one is not graded, or "".
  std::string note;
};

DrawCheck find_draw_check(const Clues& clues, const Game& game, const Functions& candidates,
                          const Fit& win, std::span<const Probe> probes,
                          const DiscoveryRequest& request, Prober& prober);

}  // namespace oxo
