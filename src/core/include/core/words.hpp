// How marks, sizes and cells stand in a sentence.
#pragma once

#include "oxo/board.hpp"
#include "text/say.hpp"

namespace oxo {

inline std::string as_word(Mark mark) { return {symbol(mark)}; }
inline std::string as_word(Size size) { return to_string(size); }
inline std::string as_word(Cell cell) {
  return '[' + std::to_string(cell.row) + ',' + std::to_string(cell.column) + ']';
}

}  // namespace oxo
