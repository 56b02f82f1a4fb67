// Sets of cells and of directions, and the lines of tic-tac-toe with their names.
#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// A set of cells of a small board, a bit for each in reading order.
using CellSet = std::uint32_t;
/// A set of directions, a bit for each.
using Directions = std::uint8_t;

constexpr Directions bit(Direction direction) { return 1U << static_cast<unsigned>(direction); }

inline constexpr Directions both_diagonals =
    bit(Direction::Diagonal) | bit(Direction::AntiDiagonal);
inline constexpr Directions every_direction =
    bit(Direction::Row) | bit(Direction::Column) | both_diagonals;
/// The sets that one piece of code is likely to handle.
inline constexpr std::array<Directions, 6> direction_sets = {
    bit(Direction::Row),      bit(Direction::Column),       both_diagonals,
    bit(Direction::Diagonal), bit(Direction::AntiDiagonal), every_direction};

/// The board is 3x3 and three in a row win, so that each line has a name.
bool is_tic_tac_toe(const Exercise& exercise);

/// The eight lines of tic-tac-toe: rows, columns, diagonals.
const std::array<Line, 8>& named_lines();

/// Which row or column of tic-tac-toe this is. Each diagonal is number 0 of its direction.
constexpr int track_of(const Line& line) {
  return line.direction == Direction::Column ? line.start.column : line.start.row;
}
constexpr CellSet cell_bit(Cell cell) { return CellSet{1} << (cell.row * 3 + cell.column); }
constexpr CellSet cells_of(const Line& line) {
  return cell_bit(line[0]) | cell_bit(line[1]) | cell_bit(line[2]);
}
std::vector<Cell> cells_in(CellSet cells);
inline constexpr CellSet all_nine_cells = 0777;

/// "the top row".
std::string line_name(const Line& line);
/// "a row".
std::string direction_name(Direction direction);
/// "row", as it stands in a code.
std::string direction_code(Direction direction);
/// "X leads by 1" and the like, for X's lead.
std::string describe_lead(int lead);

}  // namespace oxo
