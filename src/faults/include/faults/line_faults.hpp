// Faults in which lines a solution sees.
#pragma once

#include "faults/model.hpp"

namespace oxo {

inline constexpr std::uint8_t both_diagonals =
    bit(Direction::Diagonal) | bit(Direction::AntiDiagonal);
inline constexpr std::uint8_t every_direction = 0xF;

/// The board is 3x3 and three in a row win, so that each line has a name.
bool is_tic_tac_toe(const Exercise& exercise);

/// The eight lines of tic-tac-toe: rows, columns, diagonals.
std::vector<Line> named_lines(Mark player = Mark::X);
/// "the top row".
std::string line_name(const Line& line);
/// "a row".
std::string direction_name(Direction direction);
/// "X leads by 1" and the like, for X's lead.
std::string describe_lead(int lead);
constexpr CellSet cell_bit(Cell cell) { return CellSet{1} << (cell.row * 3 + cell.column); }
CellSet cells_of(const Line& line);
/// The three rows, or columns, each less its cell at `position`.
std::vector<CellSet> without_position(Direction direction, int position);

/// In these, `player` is Empty for both players.
Fault missed_directions(Mark player, std::uint8_t directions);
Fault missed_line(Mark player, const Line& line);
Fault false_line(Mark player, CellSet cells);
Fault cell_left_out(Mark player, Direction direction, int position);

void add_line_faults(const Exercise& exercise, std::vector<Fault>& faults);

}  // namespace oxo
