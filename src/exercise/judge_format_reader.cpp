#include "exercise/judge_format_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {

JudgeReader::JudgeReader(const Exercise& exercise)
    : exercise_(exercise),
      format_(*exercise.program),
      end_words_(judge_words(format_.end)),
      size_(exercise.largest),
      k_(exercise.rules.k) {
  if (format_.boards == JudgeFormat::Boards::One) promised_ = 1;
}

void JudgeReader::add_line(std::string_view line, std::vector<JudgeReading>& out) {
  ++line_;
  if (trim(line).empty() && cells_ > 0 && format_.blank_line_between) {
    spoil(1, say("the board ends after {0} of its {1} cells", cells_, size_.cells()));
    end_board(out);
  }
  for (const std::string_view word : judge_words(line))
    add_word(word, word.data() - line.data() + 1, out);
}

void JudgeReader::add_word(std::string_view word, std::size_t column,
                           std::vector<JudgeReading>& out) {
  if (gave_up_) return;
  if ((ended() && !may_start_board(end_words_[0])) || promised_ == boards_) {
    return give_up(column, say("{0} stands after the last board", in_quotes(word)), out);
  }
  if (format_.boards == JudgeFormat::Boards::Counted && !promised_) {
    promised_ = parse_number<std::size_t>(word);
    if (!promised_) give_up(column, say("{0} is not the number of boards", in_quotes(word)), out);
    return;
  }
  const bool between_boards = fields_ == 0 && cells_ == 0;
  if (between_boards && end_words_seen_ == 0) current_.line = line_;
  if (between_boards && end_words_seen_ < end_words_.size() &&
      word == end_words_[end_words_seen_]) {
    ++end_words_seen_;
  } else if (end_words_seen_ > 0) {
    take_back_end(column, out);
    add_word(word, column, out);
  } else {
    add_board_word(word, column, out);
  }
}

/// What looked like the last line was the start of a board.
void JudgeReader::take_back_end(std::size_t column, std::vector<JudgeReading>& out) {
  const std::size_t seen = std::exchange(end_words_seen_, 0);
  add_board_word(end_words_[0], column, out);
  for (std::size_t i = 1; i < seen; ++i) add_word(end_words_[i], column, out);
}

bool JudgeReader::may_start_board(std::string_view word) const {
  if (!format_.header.empty()) return parse_number(word).value_or(0) > 0;
  const auto& symbols = exercise_.symbols;
  return word.size() == cells_in_word() && has_only(word, symbols[0] + symbols[1] + symbols[2]);
}

void JudgeReader::add_board_word(std::string_view word, std::size_t column,
                                 std::vector<JudgeReading>& out) {
  if (fields_ < format_.header.size()) return add_header_field(word, column, out);
  add_cells(word, column);
  if (cells_ == size_.cells()) end_board(out);
}

void JudgeReader::add_header_field(std::string_view word, std::size_t column,
                                   std::vector<JudgeReading>& out) {
  using Field = JudgeFormat::Field;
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
  if (boards_ == 0 && !ended() && promised_ != 0) {
    give_up(1, say("no board in the input"), out);
  } else if (promised_ && boards_ < *promised_) {
    give_up(1, say("the input ends after {0} of its {1} boards", boards_, *promised_), out);
  } else if (!end_words_.empty() && !ended()) {
    give_up(1, say("the input lacks its last line, {0}", in_quotes(format_.end)), out);
  }
}

std::vector<JudgeReading> read_judge_input(const Exercise& exercise, std::string_view text) {
  std::vector<JudgeReading> readings;
  JudgeReader reader(exercise);
  while (!text.empty()) reader.add_line(take_line(text), readings);
  reader.finish(readings);
  return readings;
}

}  // namespace oxo
