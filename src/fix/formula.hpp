// The smallest condition, in the user's own terms, that has the values that some boards need.
#pragma once

#include <bitset>

#include "samples.hpp"
#include "terms.hpp"

namespace oxo {

inline constexpr std::size_t most_fitted_boards = 192;
/// A bit for each of the boards that a formula is fitted to.
using Bits = std::bitset<most_fitted_boards>;

/// What forcing a hole's condition has shown.
struct Needs {
  Bits must_be_true;
  Bits must_be_false;
};

struct Formula {
  std::string text;
  int cost = 0;
  /// The boards whose needs it still does not meet.
  std::size_t unmet = 0;
};

/// For a hole that is not new, the first term is its condition. The formula spoils no board.
std::optional<Formula> fit_formula(const Code& code, const Hole& hole, std::span<const Term> terms,
                                   const Needs& needs, const Cases& boards);

}  // namespace oxo
