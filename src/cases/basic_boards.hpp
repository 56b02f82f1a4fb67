// One board of each kind, made without luck and in linear time, so that any size can have them.
#pragma once

#include "sketch.hpp"

namespace oxo {

/// How many a size can afford.
enum class Breadth : std::uint8_t {
  /// A win in the far corner.
  One,
  /// Each outcome, each way to be invalid, and a win for each player in each direction.
  EachKind,
  /// Also wins in all four corners, lines that are too short or too long, and crowded boards.
  EachCorner,
};

std::vector<Board> basic_boards(const Setting& setting, Breadth breadth);

}  // namespace oxo
