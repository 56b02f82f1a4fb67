// A check may give the right answer, and yet tell the players something else.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

/// For a check whose answer is not what it prints: why that text seems wrong, or "".
std::string doubt_about_announcements(const Game& game, const Fit& fit,
                                      std::span<const Probe> probes, Prober& prober);

}  // namespace oxo
