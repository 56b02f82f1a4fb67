// The places where a condition could be changed or added, and the user's own expressions that a new
// one could be made of.
#pragma once

#include "edit.hpp"

namespace oxo {

struct Hole {
  /// The condition that is there, or the statement before which a copy of another check would go.
  const Capture* node = nullptr;
  /// For a new check: the one that it is a copy of, and that one's condition.
  const Capture* model = nullptr;
  const Capture* models_condition = nullptr;

  bool is_new() const { return model != nullptr; }
  /// The edit that puts this condition there.
  Edit filled(const Code& code, const std::string& condition) const;
};

std::vector<Hole> holes_in(const Code& code);

/// The variables, calls and comparisons that may have a value at the hole. One that is not new has
/// its own condition first.
std::vector<std::string> terms_for(const Code& code, const Hole& hole);

}  // namespace oxo
