// The places where a condition could be changed or added.
#pragma once

#include "edit.hpp"

namespace oxo {

struct Hole {
  /// The condition that is there, or the statement before which a copy of another check would go.
  const Capture* node = nullptr;
  /// For a new check: the text of the one that it is a copy of, before and after its condition.
  std::string before;
  std::string after;

  bool is_new() const { return !before.empty(); }
  /// The edit that puts this condition there.
  Edit filled(const Code& code, const std::string& condition) const;
};

std::vector<Hole> holes_in(const Code& code);

/// Whether it lies in a loop over cells or lines, and not just in a program's loop over its boards.
bool is_in_an_inner_loop(const Code& code, const Capture& node);

}  // namespace oxo
