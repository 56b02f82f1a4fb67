#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "text/strings.hpp"

namespace oxo {

/// Each target defines this. The first byte of an input chooses among its settings.
void try_input(unsigned choice, std::string_view text);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline bool is_safe_message(std::string_view message) {
  return !message.empty() && printable(message) == message;
}

}  // namespace oxo

// NOLINTNEXTLINE
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) oxo::try_input(data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}
