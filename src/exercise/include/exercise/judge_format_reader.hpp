// Boards from the input of a standard-input exercise.
#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

struct JudgeReading {
  std::optional<TestInput> given;
  ReadError error;
  std::size_t line = 0;
  /// The error is about the input as a whole, and stands for no board.
  bool fatal = false;
};

/// Reads word by word, as the judge's own programs do.
class JudgeReader {
 public:
  explicit JudgeReader(const Exercise& exercise);

  void add_line(std::string_view line, std::vector<JudgeReading>& out);
  void finish(std::vector<JudgeReading>& out);

 private:
  void add_word(std::string_view word, std::size_t column, std::vector<JudgeReading>& out);
  void add_board_word(std::string_view word, std::size_t column, std::vector<JudgeReading>& out);
  void take_back_end(std::size_t column, std::vector<JudgeReading>& out);
  bool ended() const { return end_words_seen_ > 0 && end_words_seen_ == end_words_.size(); }
  bool may_start_board(std::string_view word) const;
  void add_header_field(std::string_view word, std::size_t column, std::vector<JudgeReading>& out);
  void add_cells(std::string_view word, std::size_t column);
  void end_board(std::vector<JudgeReading>& out);
  void give_up(std::size_t column, std::string message, std::vector<JudgeReading>& out);
  void spoil(std::size_t column, std::string message);
  std::size_t cells_in_word() const;

  const Exercise& exercise_;
  const JudgeFormat& format_;
  std::size_t line_ = 0;
  std::optional<std::size_t> promised_;
  std::size_t boards_ = 0;
  std::vector<std::string_view> end_words_;
  /// These are held back, because only what follows them tells the last line from a board.
  std::size_t end_words_seen_ = 0;
  bool gave_up_ = false;

  JudgeReading current_;
  Size size_;
  int k_;
  std::size_t fields_ = 0;
  std::size_t cells_ = 0;
};

/// A whole input of a standard-input exercise.
std::vector<JudgeReading> read_judge_input(const Exercise& exercise, std::string_view text);

}  // namespace oxo
