#pragma once

#include <string>

namespace oxo {

/// A piece of source code that a language's query has found.
struct Capture {
  std::string name;
  std::string text;
  /// In bytes, from 0.
  std::size_t start = 0;
  /// From 1.
  std::size_t line = 0;

  std::size_t end() const { return start + text.size(); }
};

}  // namespace oxo
