// Legal boards that are won by one given line, and have no other.
#pragma once

#include "sketch.hpp"

namespace oxo {

/// A board for each of `lines` that a bounded search finds a game for.
std::vector<Board> lone_lines(const Setting& setting, std::vector<Line> lines);

/// Every line of k cells for each player. Where one player has more than `most_of_a_kind` in one
/// direction, that many, spread evenly.
std::vector<Line> every_line(const Setting& setting, std::size_t most_of_a_kind);

}  // namespace oxo
