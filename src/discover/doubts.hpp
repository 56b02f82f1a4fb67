// Reasons not to trust a verdict that rests on a guess. Each is a sentence, or "" if there is none.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

/// Why right code might give wrong answers. `others` are all the fits of this game.
std::string doubt_if_wrong(const Clues& clues, const Game& game, const Fit& fit,
                           std::span<const Fit> others, std::span<const Probe> probes,
                           const DiscoveryRequest& request);

/// Why wrong code might give right answers.
std::string doubt_if_right(const Clues& clues, const Game& game, const Fit& fit,
                           std::span<const Fit> others, const DiscoveryRequest& request);

// These bear on either verdict.
std::string about_unset_variables(const Clues& clues, const Fit& fit);
std::string about_the_bits();
std::string about_the_numbering();
std::string about_a_rival(const FunctionOutline& rival);
std::string about_another_size(Size size);

}  // namespace oxo
