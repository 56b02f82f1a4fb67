// What oxo assumed about a game file, for people and as an exercise file.
#pragma once

#include "discover/discovery.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// A sentence for the board, and one for each check.
std::vector<std::string> assumption_sentences(const Exercise& exercise);

/// Those sentences, and what the grade says nothing about.
std::string assumption_text(const Assumption& assumption, Style style);

/// Why there is no verdict, with the ways to get one.
std::string no_convention_text(const NoConvention& none, const DiscoveryRequest& request);
std::string doubt_text(const Assumption& assumption, const std::string& doubt,
                       const DiscoveryRequest& request);

/// An exercise with checks, as a file from which it is read back the same.
std::string exercise_toml(const Exercise& exercise);

}  // namespace oxo
