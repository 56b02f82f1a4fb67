#pragma once

#include <array>

#include "oxo/board.hpp"

namespace oxo {

inline constexpr std::array<Mark, 2> x_and_o = {Mark::X, Mark::O};

/// A value for each player. The index must not be Mark::Empty.
template <class Value>
struct ByPlayer {
  Value x{};
  Value o{};

  constexpr Value& operator[](Mark player) { return player == Mark::X ? x : o; }
  constexpr const Value& operator[](Mark player) const { return player == Mark::X ? x : o; }
  friend bool operator==(const ByPlayer&, const ByPlayer&) = default;
};

}  // namespace oxo
