// What the lists of faults share.
#pragma once

#include "faults/fault.hpp"

namespace oxo {

/// The cell at `position` of a named line, or of the line that a loop has reached.
inline CellIndex cell_at(const Place& lines, int position) {
  for (const Line& line : named_lines()) {
    if (lines.track && lines.covers(line)) return line[position];
  }
  return lines.directions == bit(Direction::Row) ? CellIndex{CellIndex::counter, position}
                                                 : CellIndex{position, CellIndex::counter};
}

inline Place with_cells(Place lines, std::optional<CellIndex> meant,
                        std::optional<CellIndex> stray = std::nullopt) {
  lines.meant = meant;
  lines.stray = stray;
  return lines;
}

inline Players starters(const Exercise& exercise) {
  if (exercise.rules.first == First::Any) return Players::Both;
  return exercise.rules.first == First::X ? Players::X : Players::O;
}

inline constexpr std::array<ScanOrder, 4> all_scan_orders = {
    ScanOrder::RowsFirst, ScanOrder::ColumnsFirst, ScanOrder::Interleaved,
    ScanOrder::DiagonalsFirst};

/// The catalogue's faults in the counts, each in its plainest variant.
std::vector<Fault> count_faults(const Exercise& exercise);

}  // namespace oxo
