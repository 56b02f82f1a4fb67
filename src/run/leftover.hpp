#pragma once

#include "solution.hpp"

namespace oxo {

/// The shortest sequence found after which one process repeats the failure. `likely` are tried
/// first, one at a time, and then parts of `history`. Nothing if not even the whole history repeats
/// it.
std::optional<std::vector<TestInput>> shortest_lead_up(Solution& solution,
                                                       const Counterexample& example, Cases likely,
                                                       Cases history);

}  // namespace oxo
