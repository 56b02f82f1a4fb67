// The known faults. The earlier of two that give the same answers is the one that is named.
#pragma once

#include "faults/fault.hpp"

namespace oxo {

/// The faults that a test suite should catch. Some do harm only beside another.
std::vector<Fault> fault_catalogue(const Exercise& exercise);

/// Faults that are too many, and too alike, for the catalogue. Only a diagnosis tries them.
void add_rare_faults(const Exercise& exercise, std::vector<Fault>& faults);

/// One wrong comparison of the counts, with every way to write the checks that follow it.
std::vector<Fault> count_comparison_faults(const Exercise& exercise);

/// One wrong index in the test of one line of tic-tac-toe.
void add_mistyped_cells(Players players, std::vector<Fault>& faults);

inline Fault false_line(Players players, CellSet cells) {
  return {FaultKind::FalseLine, players, {.cells = cells}};
}

}  // namespace oxo
