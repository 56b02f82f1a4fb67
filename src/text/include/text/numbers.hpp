#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace oxo {

/// Nothing unless all of `text` is a number that fits.
template <class Number = int>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return number;
}

}  // namespace oxo
