#include "faults/catalogue.hpp"

#include <algorithm>
#include <bit>

#include "listing.hpp"

namespace oxo {
namespace {

using enum FaultKind;
using Faults = std::vector<Fault>;

void add_each(Faults& faults, std::initializer_list<FaultKind> kinds,
              Players players = Players::Both, const Place& place = {}) {
  for (const FaultKind kind : kinds) faults.push_back({kind, players, place});
}

void add_starter_faults(const Exercise& exercise, Faults& faults) {
  for (const Players starter : {Players::X, Players::O, Players::Both}) {
    if (starter == starters(exercise)) continue;
    add_each(faults, {starter == Players::Both ? EitherStarts : WrongStarter}, starter);
  }
}

/// A wrong count reaches the turn tests, so how those are written decides the answers.
void add_count_faults(const Exercise& exercise, Faults& faults) {
  using enum TurnTest;
  constexpr std::array<Variant, 5> variants = {{{{Equal, Equal}},
                                                {{NotTheOther, NotTheOther}},
                                                {{NotTheOther, NotTheOther}, TwoWinners::LastMover},
                                                {{Ordered, Ordered}},
                                                {{NotAhead, NotAhead}}}};
  for (Fault fault : count_faults(exercise)) {
    for (const Variant& variant : variants) {
      fault.variant = variant;
      faults.push_back(fault);
      if (fault.kind == WinBeforeCounts) break;
    }
  }
}

void add_winner_faults(const Exercise& exercise, Faults& faults) {
  for (const Players players : both_then_each) {
    add_each(faults, {NoLastMoverCheck, DoubleLineRejected}, players);
    if (players != Players::Both) add_each(faults, {ReversedLastMoverCheck}, players);
  }
  add_each(faults, {NoTwoWinnersCheck});
  for (const Direction direction : {Direction::Row, Direction::Column})
    add_each(faults, {NarrowTwoWinnersCheck}, Players::Both, {bit(direction)});
  add_each(faults, {NoSharedMoveCheck});
  if (exercise.rules.gravity) add_each(faults, {NoGravityCheck});
  if (exercise.rules.gravity || exercise.rules.exact) add_each(faults, {NoMoveOrderCheck});
}

void add_ending_faults(const Exercise& exercise, Faults& faults) {
  add_each(faults, {DoubleLineMissed});
  for (const Mark player : x_and_o) add_each(faults, {WinnerHidesOther}, only(player));
  add_each(faults, {DrawBeatsWin, DrawBeforeLines, EarlyDraw, NoDraw, UnfinishedAsFinished,
                    SwappedWinners, SwappedTurns, SwappedDrawAndOngoing});
  if (exercise.illegal_boards)
    add_each(faults, {SwappedCountErrors, UnfinishedRejected, EmptyBoardRejected, DrawRejected});
}

void add_scan_faults(Faults& faults) {
  add_each(faults, {BlankLineWins}, Players::Both, {every_direction});
  for (const Mark player : x_and_o)
    add_each(faults, {BlankLineOwned}, only(player), {every_direction});
  for (const ScanOrder order : all_scan_orders) {
    for (const FaultKind kind : {BlankLineHidesAll, BlankLineStopsScan})
      faults.push_back({kind, Players::Both, {every_direction}, {.order = order}});
    for (const FaultKind kind : {FirstLineOnly, LastLineOnly})
      faults.push_back({.kind = kind, .variant = {.order = order}});
  }
}

void add_named_line_faults(Players players, Faults& faults) {
  const auto add_cells_left_out = [&](const Place& lines) {
    for (const int position : {0, 1, 2})
      add_each(faults, {CellLeftOut}, players, with_cells(lines, cell_at(lines, position)));
  };
  add_cells_left_out({bit(Direction::Row)});
  add_cells_left_out({bit(Direction::Column)});
  for (const Line& line : named_lines()) {
    add_each(faults, {MissedLine}, players, place_of(line));
    add_cells_left_out(place_of(line));
  }
  for (CellSet cells = 0; cells <= all_nine_cells; ++cells) {
    const auto is_these = [&](const Line& line) { return cells_of(line) == cells; };
    if (std::popcount(cells) == 3 && std::ranges::none_of(named_lines(), is_these))
      faults.push_back(false_line(players, cells));
  }
  if (players == Players::Both) add_mistyped_cells(players, faults);
}

bool are_diagonals(Directions directions) { return (directions & ~both_diagonals) == 0; }

void add_large_board_faults(const Exercise& exercise, Faults& faults) {
  for (const Directions directions : direction_sets) {
    for (const Edge edge : all_edges)
      add_each(faults, {MissedEdge}, Players::Both, {.directions = directions, .edge = edge});
    add_each(faults, {ShortLine, LongLine, GapsIgnored}, Players::Both, {directions});
    if (are_diagonals(directions))
      add_each(faults, {CornerDiagonalsOnly}, Players::Both, {directions});
  }
  add_each(faults, {exercise.rules.exact ? OverlongWins : OverlongMissed});
}

void add_line_faults(const Exercise& exercise, Faults& faults) {
  const bool named = is_tic_tac_toe(exercise);
  for (const Players players : both_then_each) {
    for (const Directions directions : direction_sets) {
      const bool is_a_named_line =
          named && are_diagonals(directions) && directions != both_diagonals;
      if (!is_a_named_line) add_each(faults, {MissedLine}, players, {directions});
    }
  }
  for (const Directions directions : direction_sets) {
    if (directions != bit(Direction::Column))
      add_each(faults, {WrappedLine}, Players::Both, {directions});
  }
  if (!named) return add_large_board_faults(exercise, faults);
  add_each(faults, {ModularDiagonals});
  for (const Players players : both_then_each) add_named_line_faults(players, faults);
}

}  // namespace

std::vector<Fault> count_faults(const Exercise& exercise) {
  const Players starter = starters(exercise);
  Faults faults;
  add_each(faults, {NoLeadLimit, LeadOfTwoAllowed, LeadRejected}, starter);
  add_each(faults, {EqualCountsRejected});
  add_each(faults, {LeadLimitOnlyAtTwo, LeadLimitOnlyAlone, LeadLimitOnlyTwoToNone}, starter);
  add_each(faults, {WinBeforeCounts});
  if (starter == Players::Both) return faults;
  add_each(faults,
           {SecondMayLeadByOne, NoStarterCheck, StarterCheckOnlyAtOne, StarterCheckOnlyAlone},
           starter == Players::X ? Players::O : Players::X);
  add_each(faults, {CountsOnlyWithLine});
  return faults;
}

void add_mistyped_cells(Players players, std::vector<Fault>& faults) {
  for (const Line& line : named_lines()) {
    for (const Cell meant : cells_in(cells_of(line))) {
      for (const Cell stray : cells_in(all_nine_cells ^ cells_of(line))) {
        if (stray.row == meant.row || stray.column == meant.column)
          add_each(faults, {WrongCell}, players, with_cells(place_of(line), meant, stray));
      }
    }
  }
}

std::vector<Fault> fault_catalogue(const Exercise& exercise) {
  Faults faults;
  add_starter_faults(exercise, faults);
  if (exercise.illegal_boards) {
    add_count_faults(exercise, faults);
    add_winner_faults(exercise, faults);
  }
  add_ending_faults(exercise, faults);
  add_scan_faults(faults);
  add_line_faults(exercise, faults);
  return faults;
}

}  // namespace oxo
