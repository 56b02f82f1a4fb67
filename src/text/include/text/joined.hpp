#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace oxo {

/// The text of each item, with `between` between them.
template <class Items, class Text = std::identity>
std::string joined(const Items& items, std::string_view between, Text text_of = {}) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += std::exchange(before, between);
    text += std::invoke(text_of, item);
  }
  return text;
}

}  // namespace oxo
