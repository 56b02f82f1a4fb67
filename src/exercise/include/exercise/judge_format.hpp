// Boards as a standard-input exercise writes them.
#pragma once

#include <span>

#include "exercise/exercise.hpp"

namespace oxo {

/// The rows of a board in the exercise's symbols, with `between` between the cells.
std::vector<std::string> rows_of(const Exercise& exercise, const Board& board,
                                 std::string_view between = "");

/// A whole input. For a function exercise, plain forms, one a line, as `oxo answer` reads them.
std::string judge_input(const Exercise& exercise, std::span<const TestInput* const> inputs);

/// The runs of text between spaces, tabs and line ends.
std::vector<std::string_view> judge_words(std::string_view text);

/// Whether a program that stops at the exercise's last line would stop at this board too.
bool starts_like_the_end(const Exercise& exercise, const TestInput& given);

}  // namespace oxo
