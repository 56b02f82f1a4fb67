#include "exercise/judge_format.hpp"

#include <algorithm>
#include <utility>

#include "core/words.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

using Field = JudgeFormat::Field;
using Boards = JudgeFormat::Boards;

void append_case(std::string& text, const Exercise& exercise, const TestInput& given) {
  const JudgeFormat& format = *exercise.program;
  for (const Field& field : format.header) {
    text += std::to_string(field == Field::K        ? given.k
                           : field == Field::Height ? given.board.height()
                                                    : given.board.width());
    text += &field == &format.header.back() ? '\n' : ' ';
  }
  const std::string_view between = format.spaced ? " " : "";
  const std::vector<std::string> rows = rows_of(exercise, given.board, between);
  for (const std::string& row : rows) {
    text += row;
    text += format.flat && &row != &rows.back() ? between : "\n";
  }
}

}  // namespace

std::vector<std::string> rows_of(const Exercise& exercise, const Board& board,
                                 std::string_view between) {
  std::vector<std::string> rows(board.height());
  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      if (column > 0) rows[row] += between;
      rows[row] += exercise.symbol_of(board[{row, column}]);
    }
  }
  return rows;
}

std::string judge_input(const Exercise& exercise, std::span<const TestInput* const> cases) {
  std::string text;
  if (!exercise.program) {
    // Boards of one row would run together into a grid.
    for (const TestInput* given : cases)
      text += given->board.plain() + (given->board.height() == 1 ? "\n\n" : "\n");
    return text;
  }
  const JudgeFormat& format = *exercise.program;
  if (format.boards == Boards::Counted) text = std::to_string(cases.size()) + '\n';
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (i > 0 && format.blank_line_between) text += '\n';
    append_case(text, exercise, *cases[i]);
  }
  return format.end.empty() ? text : text + format.end + '\n';
}

JudgeReader::JudgeReader(const Exercise& exercise)
    : exercise_(exercise),
      format_(*exercise.program),
      size_(exercise.largest),
      k_(exercise.rules.k) {
  if (format_.boards == Boards::One) promised_ = 1;
}

void JudgeReader::add_line(std::string_view line, std::vector<JudgeReading>& out) {
  ++line_;
  if (trim(line).empty() && cells_ > 0 && format_.blank_line_between) {
    spoil(1, say("the board ends after {0} of its {1} cells", cells_, size_.cells()));
    end_board(out);
  }
  for (std::size_t end = 0; !gave_up_;) {
    const std::size_t start = line.find_first_not_of(" \t", end);
    if (start == std::string_view::npos) break;
    end = std::min(line.find_first_of(" \t", start), line.size());
    add_word(line.substr(start, end - start), start + 1, out);
  }
}

void JudgeReader::add_word(std::string_view word, std::size_t column,
                           std::vector<JudgeReading>& out) {
  if (ended_ || promised_ == boards_) {
    return give_up(column, say("{0} stands after the last board", in_quotes(word)), out);
  }
  if (format_.boards == Boards::Counted && !promised_) {
    promised_ = parse_number<std::size_t>(word);
    if (!promised_) give_up(column, say("{0} is not the number of boards", in_quotes(word)), out);
    return;
  }
  if (fields_ == 0 && cells_ == 0) {
    current_.line = line_;
    ended_ = word == format_.end;
    if (ended_) return;
  }
  if (fields_ < format_.header.size()) return add_header_field(word, column, out);
  add_cells(word, column);
  if (cells_ == size_.cells()) end_board(out);
}

void JudgeReader::add_header_field(std::string_view word, std::size_t column,
                                   std::vector<JudgeReading>& out) {
  const Field field = format_.header[fields_++];
  const int number = parse_number(word).value_or(0);
  if (number < 1 || number > max_side) {
    return give_up(column, say("{0} is not a number from 1 to 4096", in_quotes(word)), out);
  }
  if (field == Field::K) k_ = number;
  if (field == Field::Width || field == Field::Side) size_.width = number;
  if (field == Field::Height || field == Field::Side) size_.height = number;
}

std::size_t JudgeReader::cells_in_word() const {
  return format_.spaced ? 1 : format_.flat ? size_.cells() : size_.width;
}

void JudgeReader::add_cells(std::string_view word, std::size_t column) {
  if (cells_ == 0) current_.given = TestInput{*Board::empty(size_), k_};
  const auto& symbols = exercise_.symbols;
  for (std::size_t i = 0; current_.given && i < std::min(word.size(), cells_in_word()); ++i) {
    const auto found = std::find(symbols.begin(), symbols.end(), word.substr(i, 1));
    if (found != symbols.end()) {
      current_.given->board.marks()[cells_ + i] = static_cast<Mark>(found - symbols.begin());
      continue;
    }
    std::string_view rest = word.substr(i);
    std::string symbol;
    append_utf8(symbol, take_character(rest));
    spoil(column + i, say("{0} is not one of this exercise's symbols, {1} {2} {3}",
                          in_quotes(symbol), symbols[1], symbols[2], symbols[0]));
  }
  if (word.size() != cells_in_word()) {
    spoil(column, say("{0} has {1} cells, not {2}", in_quotes(word), word.size(), cells_in_word()));
  }
  cells_ += cells_in_word();
}

void JudgeReader::spoil(std::size_t column, std::string message) {
  if (current_.given) current_.error = {line_, column, std::move(message)};
  current_.given.reset();
}

void JudgeReader::end_board(std::vector<JudgeReading>& out) {
  if (const auto size_error =
          current_.given ? exercise_.size_error(*current_.given) : std::nullopt) {
    current_.given.reset();
    current_.error = {current_.line, 1, *size_error};
  }
  out.push_back(std::exchange(current_, {}));
  ++boards_;
  fields_ = cells_ = 0;
}

void JudgeReader::give_up(std::size_t column, std::string message, std::vector<JudgeReading>& out) {
  out.push_back({.error = {std::max<std::size_t>(line_, 1), column, std::move(message)},
                 .line = line_,
                 .fatal = true});
  gave_up_ = true;
}

void JudgeReader::finish(std::vector<JudgeReading>& out) {
  if (gave_up_) return;
  if (fields_ > 0 || cells_ > 0) {
    current_.given.reset();
    current_.error = {line_, 1, say("the input ends in the middle of a board")};
    end_board(out);
  }
  if (boards_ == 0 && !ended_ && promised_ != 0) {
    give_up(1, say("no board in the input"), out);
  } else if (promised_ && boards_ < *promised_) {
    give_up(1, say("the input ends after {0} of its {1} boards", boards_, *promised_), out);
  } else if (!format_.end.empty() && !ended_) {
    give_up(1, say("the input lacks its last line, {0}", in_quotes(format_.end)), out);
  }
}

std::vector<JudgeReading> read_judge_input(const Exercise& exercise, std::string_view text) {
  std::vector<JudgeReading> readings;
  if (!exercise.program) {
    ReadOptions options = exercise.read_options();
    options.other_sizes = ReadOptions::OtherSizes::Accept;
    for (Reading& reading : read_boards(text, options)) {
      readings.push_back({.error = reading.error, .line = reading.line});
      if (reading.board)
        readings.back().given = TestInput{std::move(*reading.board), exercise.rules.k};
    }
    return readings;
  }
  JudgeReader reader(exercise);
  while (!text.empty()) reader.add_line(take_line(text), readings);
  reader.finish(readings);
  return readings;
}

}  // namespace oxo
