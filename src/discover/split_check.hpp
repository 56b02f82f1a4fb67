// A win check that a game has split into a function for each direction or for each player, with
// none that joins them.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

/// Whether a name such as check_rows speaks of only some of the lines.
bool names_a_direction(std::string_view name);

/// One function that stands for all the parts, if some of the candidates are named like such parts.
std::optional<FunctionOutline> joined_check(const Functions& candidates);

struct TwinChecks {
  /// The one for X, and then the one for O.
  std::vector<Check> checks;
  /// The fit of one of them, with the probes that either has noticed or got wrong.
  Fit both;
};

/// Nothing unless `fit` sees the lines of only one player, and one of the others just the other's.
std::optional<TwinChecks> twin_checks(const Fit& fit, std::span<const Fit> others);

}  // namespace oxo
