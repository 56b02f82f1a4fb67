// Pieces of the input that remember where they stand.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {

struct TextPosition {
  std::size_t line = 1;
  std::size_t column = 1;
};

struct Piece {
  std::string_view text;
  TextPosition place;

  /// For a piece within one line.
  Piece part(std::size_t start, std::size_t length = npos) const {
    start = std::min(start, text.size());
    return {text.substr(start, length),
            {place.line, place.column + count_characters(text.substr(0, start))}};
  }
  Piece trimmed() const {
    const std::string_view inner = trim(text);
    return part(inner.empty() ? 0 : inner.data() - text.data(), inner.size());
  }
};

using Pieces = std::vector<Piece>;

/// A line that outlives the input's buffer.
struct KeptLine {
  std::string text;
  TextPosition place;

  Piece piece() const { return {text, place}; }
};

/// Splitting stops after this many pieces, which is more than any form has in a line.
inline constexpr std::size_t most_pieces = 1 << 16;

/// Keeps the empty pieces.
Pieces split(Piece line, std::string_view separator);
/// The pieces that have none of `separators`.
Pieces words(Piece line, std::string_view separators = " \t");

/// With ASCII for full-width letters, odd spaces, curly quotes and box drawing, and without colour
/// codes or invisible characters. The result may live in `storage`.
std::string_view normalise(std::string_view line, std::string& storage);

}  // namespace oxo
