#include "exercise/judge_format.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace oxo {
namespace {

void append_row(std::string& text, const Exercise& exercise, const Board& board, int row,
                std::string_view between) {
  for (int column = 0; column < board.width(); ++column) {
    if (column > 0 && !between.empty()) text += between;
    for (const char c : exercise.symbol_of(board[{row, column}])) text += c;
  }
}

void append_input(std::string& text, const Exercise& exercise, const TestInput& given, int rows) {
  using Field = JudgeFormat::Field;
  const JudgeFormat& format = *exercise.program;
  for (const Field& field : format.header) {
    text += std::to_string(field == Field::K        ? given.k
                           : field == Field::Height ? given.board.height()
                                                    : given.board.width());
    text += &field == &format.header.back() ? '\n' : ' ';
  }
  const std::string_view between = format.spaced ? " " : "";
  for (int row = 0; row < rows; ++row) {
    append_row(text, exercise, given.board, row, between);
    text += format.flat && row + 1 < rows ? between : "\n";
  }
}

}  // namespace

std::vector<std::string> rows_of(const Exercise& exercise, const Board& board,
                                 std::string_view between) {
  std::vector<std::string> rows(board.height());
  for (int row = 0; row < board.height(); ++row)
    append_row(rows[row], exercise, board, row, between);
  return rows;
}

std::string judge_input(const Exercise& exercise, std::span<const TestInput* const> inputs) {
  std::string text;
  if (!exercise.program) {
    // Boards of one row would run together into a grid.
    for (const TestInput* given : inputs)
      text += given->board.plain() + (given->board.height() == 1 ? "\n\n" : "\n");
    return text;
  }
  const JudgeFormat& format = *exercise.program;
  if (format.boards == JudgeFormat::Boards::Counted) text = std::to_string(inputs.size()) + '\n';
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (i > 0 && format.blank_line_between) text += '\n';
    append_input(text, exercise, *inputs[i], inputs[i]->board.height());
  }
  return format.end.empty() ? text : text + format.end + '\n';
}

std::vector<std::string_view> judge_words(std::string_view text) {
  constexpr ByteSet is_space(" \t\r\n");
  std::vector<std::string_view> words;
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if_not(end, text.end(), is_space);
    end = std::find_if(start, text.end(), is_space);
    if (start != end) words.push_back(text.substr(start - text.begin(), end - start));
  }
  return words;
}

bool starts_like_the_end(const Exercise& exercise, const TestInput& given) {
  if (!exercise.program) return false;
  const std::vector<std::string_view> end = judge_words(exercise.program->end);
  if (end.empty()) return false;
  // A large board is slow to write, and one row more than the last line has characters is enough.
  const int rows = static_cast<int>(exercise.program->end.size()) + 1;
  std::string text;
  append_input(text, exercise, given, std::min(rows, given.board.height()));
  const std::vector<std::string_view> words = judge_words(text);
  return words.size() >= end.size() && std::equal(end.begin(), end.end(), words.begin());
}

}  // namespace oxo
