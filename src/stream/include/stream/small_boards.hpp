// The fast path: lines of 3x3 boards in X, O and ., flat or plain, looked up in a table.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "oxo/referee.hpp"

namespace oxo {

class SmallBoards {
 public:
  /// The referee fills the table. Without `takes_flat`, only lines with slashes are taken.
  SmallBoards(const Rules& rules, bool takes_flat);

  /// The bytes that are compared at once: two or three lines.
  static constexpr std::size_t window = 32;

  /// Takes lines of one form off the front of `lines`, puts their states in `states`, and adds them
  /// to `counts`, by State. Stops a line or two before any other line, or the end. Returns how
  /// many.
  std::size_t take(std::string_view& lines, std::span<State> states,
                   std::span<std::size_t> counts) const;

  /// One way to write a line.
  struct Form {
    explicit Form(std::string_view pattern);

    std::size_t length;
    std::array<std::uint8_t, window> empty_boards{};
    /// A bit for each byte that is a cell.
    unsigned cells = 0;
    /// For a set of bytes: the sum of 3^i over the cells among them.
    std::array<std::uint16_t, 1 << 11> weights{};
  };

 private:
  std::vector<Form> forms_;
  /// By the board as a number in base 3.
  std::vector<State> states_;
};

}  // namespace oxo
