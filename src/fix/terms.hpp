// The user's own expressions that a new condition could be made of.
#pragma once

#include "holes.hpp"

namespace oxo {

/// An expression, with its value at the hole on each board that gets there.
struct Term {
  std::string text;
  bool is_a_number = false;
  bool is_a_comparison = false;
  /// The file does not have it at the hole, so it may fit only by luck.
  bool is_new = false;
  std::vector<std::optional<long>> values;

  /// In C a comparison is a number too.
  bool is_truth_value() const { return is_a_comparison || !is_a_number; }
};

/// `Near` takes the variables, calls and comparisons that have a value at the hole. `Far` adds
/// questions about those, as whether a set holds "X", and calls from elsewhere in the file.
enum class Reach : std::uint8_t { Near, Far };

/// They have no values yet. A hole that is not new has its own condition first.
std::vector<Term> terms_for(const Code& code, const Hole& hole, Reach reach);

}  // namespace oxo
