// Splits text that is no table into records. A line, or lines within brackets, that make a whole
// board are one at once. Other lines gather in a block until an empty line.
#pragma once

#include "literal/long_list.hpp"
#include "records.hpp"

namespace oxo {

class FreeForm {
 public:
  /// With `ends` unset, more of the same line follows.
  void add(Piece line, bool ends, const Outlet& outlet);
  void finish(const Outlet& outlet);

  bool in_brackets() const { return nesting_.depth() > 0 || long_list_; }
  /// The last line was a record of its own, and nothing is pending.
  bool after_line_record() const {
    return after_line_record_ && block_.empty() && open_.text.empty() && !long_list_;
  }

 private:
  void add_whole_line(Piece line, const Outlet& outlet);
  void add_to_open(Piece line, bool ends, const Outlet& outlet);
  void add_unit(Piece unit, const Outlet& outlet);
  bool is_separator(Piece& line, const Outlet& outlet);
  void end_block(bool before_line_record, const Outlet& outlet);
  void end_open(const Outlet& outlet);

  /// An unfinished line, or lines whose brackets are still open.
  KeptLine open_;
  Nesting nesting_;
  std::size_t next_look_for_list_ = 0;
  std::optional<LongList> long_list_;

  std::vector<KeptLine> block_;
  std::size_t block_bytes_ = 0;
  bool block_has_bars_ = false;
  bool block_shows_empties_ = false;
  bool after_line_record_ = false;
  bool in_text_block_ = false;
  bool gave_any_ = false;
  /// Why the text that was taken for a title is no board.
  std::optional<Attempt> title_;
};

}  // namespace oxo
