#pragma once

#include <cmath>
#include <string>

namespace oxo {

/// "2" or "0.25": a number from 0 up, with at most two decimals. A stream would bring locales into
/// the web page.
inline std::string decimal(double number) {
  const long long hundredths = std::llround(number * 100);
  std::string text =
      std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace oxo
