// The boards that are written out in source code.
#pragma once

#include <span>

#include "exercise/capture.hpp"
#include "exercise/exercise.hpp"

namespace oxo {

struct BoardLiteral {
  Board board;
  /// Where it starts, in bytes and in lines.
  std::size_t start = 0;
  std::size_t line = 0;
};

/// Only those that have a size of the exercise, and of which no part is computed.
std::vector<BoardLiteral> board_literals(const Exercise& exercise,
                                         std::span<const Capture> captures,
                                         const ReadOptions& options);

/// What a string or a character holds, without its prefix and its quotes.
std::string text_of_literal(std::string_view literal);

}  // namespace oxo
