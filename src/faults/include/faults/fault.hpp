// A fault is a value: a kind, the players and a place. Its code, its sentence, its group and its
// effect on a model are derived from those.
#pragma once

#include <span>

#include "faults/model.hpp"

namespace oxo {

enum class FaultKind : std::uint8_t {
  // The starter.
  WrongStarter,
  EitherStarts,
  // The counts.
  NoLeadLimit,
  LeadOfTwoAllowed,
  LeadRejected,
  EqualCountsRejected,
  LeadLimitOnlyAtTwo,
  LeadLimitOnlyAlone,
  LeadLimitOnlyTwoToNone,
  WinBeforeCounts,
  SecondMayLeadByOne,
  NoStarterCheck,
  StarterCheckOnlyAtOne,
  StarterCheckOnlyAlone,
  CountsOnlyWithLine,
  WrongStarterComparison,
  WrongLeadComparison,
  SoleCountComparison,
  ReversedCountCheck,
  // The winner.
  NoLastMoverCheck,
  ReversedLastMoverCheck,
  NoWinnerChecks,
  NoTwoWinnersCheck,
  NarrowTwoWinnersCheck,
  WinnerHidesOther,
  DoubleLineRejected,
  DoubleLineMissed,
  NoSharedMoveCheck,
  NoGravityCheck,
  NoMoveOrderCheck,
  // The ending.
  DrawBeatsWin,
  DrawBeforeLines,
  EarlyDraw,
  NoDraw,
  DrawRejected,
  UnfinishedAsFinished,
  UnfinishedRejected,
  EmptyBoardRejected,
  SwappedWinners,
  SwappedTurns,
  SwappedDrawAndOngoing,
  SwappedCountErrors,
  // The scan.
  BlankLineWins,
  BlankLineOwned,
  BlankLineHidesAll,
  BlankLineStopsScan,
  FirstLineOnly,
  LastLineOnly,
  // The lines.
  MissedLine,
  MissedEdge,
  CornerDiagonalsOnly,
  WrappedLine,
  ModularDiagonals,
  ShortLine,
  LongLine,
  GapsIgnored,
  OverlongWins,
  OverlongMissed,
  FalseLine,
  CellLeftOut,
  WrongCell,
  WrongMark,
  WrongLineOwner,
  EitherMark,
  WrongOwnerCell,
  WrongBlankCell,
  HalfCopiedLine,
};

enum class Players : std::uint8_t { Both, X, O };
inline constexpr std::array<Players, 3> both_then_each = {Players::Both, Players::X, Players::O};

constexpr Players only(Mark player) { return player == Mark::X ? Players::X : Players::O; }
constexpr bool includes(Players players, Mark player) {
  return players == Players::Both || players == only(player);
}

constexpr const char* player_code(Mark player) { return player == Mark::X ? "x" : "o"; }

/// A cell as code names it: each index is a constant, or the counter of a loop over the lines.
struct CellIndex {
  static constexpr int counter = -1;
  int row = 0;
  int column = 0;

  CellIndex(int its_row, int its_column) : row(its_row), column(its_column) {}
  CellIndex(Cell cell) : row(cell.row), column(cell.column) {}
  Cell in(const Line& line) const {
    return {row == counter ? track_of(line) : row, column == counter ? track_of(line) : column};
  }
  friend bool operator==(const CellIndex&, const CellIndex&) = default;
};

constexpr char index_symbol(int index) { return index == CellIndex::counter ? 'i' : "012"[index]; }

/// Where a fault is. Each kind fills the parts that it needs.
struct Place {
  Directions directions = 0;
  /// One line of tic-tac-toe. Without it, the place is every line in those directions.
  std::optional<int> track;
  /// The cell of the line that is mishandled, and the cell that is read by mistake.
  std::optional<CellIndex> meant;
  std::optional<CellIndex> stray;
  CellSet cells = 0;
  std::optional<Edge> edge;
  std::optional<Comparison> comparison;

  bool covers(const Line& line) const {
    return (directions & bit(line.direction)) != 0 && (!track || track == track_of(line));
  }
  friend bool operator==(const Place&, const Place&) = default;
};

inline Place place_of(const Line& line) { return {bit(line.direction), track_of(line)}; }

/// How the code around a fault is written. Each choice is harmless in right code, but changes which
/// boards the fault spoils. It is no second bug, so neither the code nor the sentence mentions it.
struct Variant {
  ByPlayer<TurnTest> turn_tests;
  /// Right turn tests reject two winners already, so code needs no check of its own for them.
  TwoWinners two_winners = TwoWinners::Rejected;
  bool tests_extra_move_first = false;
  ScanOrder order = ScanOrder::RowsFirst;
  /// The cell that gives a line's owner also tells whether the line is blank.
  bool owner_cell_is_guard = false;
  std::optional<Mark> owner_if_empty;
  friend bool operator==(const Variant&, const Variant&) = default;
};

struct Fault {
  FaultKind kind;
  Players players = Players::Both;
  Place place;
  Variant variant;

  /// Such as "missed-line:o:columns". Programs rely on it, so it never changes.
  std::string code() const;
  /// Completes "Your code behaves as if it ..." and "Code that ...".
  std::string clause() const;
  /// The family that it is reported under.
  std::string group() const;
  void apply(Model& model) const;

  /// For a fault of one player.
  Mark player() const { return players == Players::O ? Mark::O : Mark::X; }
  friend bool operator==(const Fault&, const Fault&) = default;
};

/// The right model with these faults.
Model model_with(const Exercise& exercise, std::span<const Fault> faults);

}  // namespace oxo
