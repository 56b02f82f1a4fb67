#pragma once

#include "oxo/board.hpp"
#include "text/numbers.hpp"

namespace oxo {

/// "7x6". Nothing unless it is an allowed size.
inline std::optional<Size> parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const Size size{parse_number(text.substr(0, cross)).value_or(0),
                  parse_number(text.substr(cross + 1)).value_or(0)};
  if (!size.allowed()) return std::nullopt;
  return size;
}

}  // namespace oxo
