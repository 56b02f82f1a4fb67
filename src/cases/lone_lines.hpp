// Legal boards that are won by one given line, and have no other.
#pragma once

#include "sketch.hpp"

namespace oxo {

/// A board for each of `lines` that a game is found for. With gravity or on a cramped board a try
/// may fail, and some lines can never be reached, so second and later tries look at `most_steps`
/// cells in all.
std::vector<Board> lone_lines(const Setting& setting, std::vector<Line> lines,
                              std::size_t most_steps);

/// Every line of k cells for each player. Where one player has more than `most_of_a_kind` in one
/// direction, that many, spread evenly.
std::vector<Line> every_line(const Setting& setting, std::size_t most_of_a_kind);

}  // namespace oxo
