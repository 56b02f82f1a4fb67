// Which lines two texts share.
#pragma once

#include <string_view>
#include <vector>

namespace oxo {

struct DiffLine {
  /// ' ' for a line of both, '-' for one of the first alone, and '+' for one of the second.
  char sign = ' ';
  /// With its line end.
  std::string_view text;
  /// How many lines of the first text, and of the second, there are up to and with this one.
  std::size_t before = 0;
  std::size_t after = 0;
};

using Hunk = std::vector<DiffLine>;

/// The changed lines, with this many around them.
std::vector<Hunk> hunks_of(std::string_view before, std::string_view after, std::size_t context);

}  // namespace oxo
