// The faults that only a diagnosis tries. Without them, one mistake would be named as two.
#include <bit>

#include "faults/catalogue.hpp"
#include "listing.hpp"

namespace oxo {
namespace {

using enum FaultKind;
using Faults = std::vector<Fault>;

/// Code that leaves two winners to its turn tests lets some through once a turn test is wrong.
void add_turn_test_faults(Faults& faults) {
  faults.push_back({ReversedLastMoverCheck});
  for (const TwoWinners winner : {TwoWinners::X, TwoWinners::O, TwoWinners::LastMover}) {
    for (const Players players : both_then_each) {
      const FaultKind missing = players == Players::Both ? NoWinnerChecks : NoLastMoverCheck;
      for (const FaultKind kind : {missing, ReversedLastMoverCheck})
        faults.push_back({kind, players, {}, {.two_winners = winner}});
    }
  }
}

/// The test for empty cells is missing in some directions only.
void add_blank_line_faults(Faults& faults) {
  for (const Directions directions : direction_sets) {
    if (directions == every_direction) continue;
    faults.push_back({BlankLineWins, Players::Both, {directions}});
    for (const Mark player : x_and_o)
      faults.push_back({BlankLineOwned, only(player), {directions}});
    for (const ScanOrder order : all_scan_orders) {
      for (const FaultKind kind : {BlankLineHidesAll, BlankLineStopsScan})
        faults.push_back({kind, Players::Both, {directions}, {.order = order}});
    }
  }
}

/// For code that tests each player's lines in a copy of its own, with one letter left unchanged.
void add_wrong_letters(const Place& lines, Faults& faults) {
  for (const Mark player : x_and_o) {
    for (const FaultKind kind : {WrongLineOwner, EitherMark})
      faults.push_back({kind, only(player), lines});
    for (const int position : {0, 1, 2})
      faults.push_back({WrongMark, only(player), with_cells(lines, cell_at(lines, position))});
  }
}

/// For code that finds three equal cells, and then reads one to learn whose they are.
void add_misreadings(const Place& lines, CellIndex stray, Faults& faults) {
  const Place place = with_cells(lines, std::nullopt, stray);
  faults.push_back({WrongOwnerCell, Players::Both, place, {.owner_cell_is_guard = true}});
  for (const std::optional<Mark> owner : {std::optional<Mark>(), {Mark::X}, {Mark::O}}) {
    for (const FaultKind kind : {WrongOwnerCell, WrongBlankCell})
      faults.push_back({kind, Players::Both, place, {.owner_if_empty = owner}});
  }
}

void add_loop_typos(Direction direction, Faults& faults) {
  constexpr int i = CellIndex::counter;
  const Place lines{bit(direction)};
  const auto cell = [&](int track, int along) {
    return direction == Direction::Row ? CellIndex{track, along} : CellIndex{along, track};
  };
  for (const Players players : both_then_each) {
    for (const int at : {0, 1, 2}) {
      for (const CellIndex stray : {cell(at, i), cell(i, i), cell(0, at), cell(1, at), cell(2, at)})
        faults.push_back({WrongCell, players, with_cells(lines, cell(i, at), stray)});
    }
  }
  add_wrong_letters(lines, faults);
  for (const CellIndex stray : {cell(0, i), cell(0, 0)}) add_misreadings(lines, stray, faults);
}

void add_line_typos(const Line& line, Faults& faults) {
  const Place place = place_of(line);
  add_wrong_letters(place, faults);
  for (const Mark player : x_and_o) faults.push_back({BlankLineOwned, only(player), place});
  for (const Cell stray : cells_in(all_nine_cells ^ cells_of(line))) {
    add_misreadings(place, stray, faults);
    for (const Cell meant : cells_in(cells_of(line))) {
      faults.push_back({HalfCopiedLine, Players::Both, with_cells(place, meant, stray)});
      // One wrong index into a flat board can change both the row and the column.
      if (stray.row == meant.row || stray.column == meant.column) continue;
      for (const Players players : both_then_each)
        faults.push_back({WrongCell, players, with_cells(place, meant, stray)});
    }
  }
}

}  // namespace

void add_rare_faults(const Exercise& exercise, std::vector<Fault>& faults) {
  if (exercise.illegal_boards && exercise.rules.first != First::Any) add_turn_test_faults(faults);
  add_blank_line_faults(faults);
  if (!is_tic_tac_toe(exercise)) return;
  for (const Mark player : x_and_o) add_mistyped_cells(only(player), faults);
  for (const Direction direction : {Direction::Row, Direction::Column})
    add_loop_typos(direction, faults);
  for (const Line& line : named_lines()) add_line_typos(line, faults);
  for (CellSet cells = 1; cells <= all_nine_cells; ++cells) {
    if (std::popcount(cells) > 2) continue;
    for (const Players players : both_then_each) faults.push_back(false_line(players, cells));
  }
}

std::vector<Fault> count_comparison_faults(const Exercise& exercise) {
  using enum Comparison::Operator;
  const Players starter = starters(exercise);
  if (!exercise.illegal_boards || starter == Players::Both) return {};

  Faults plain = count_faults(exercise);
  plain.push_back({ReversedCountCheck});
  const auto add = [&](FaultKind kind, Comparison typed) {
    plain.push_back({kind, starter, {.comparison = typed}});
  };
  for (const int lead : {0, 1}) add(SoleCountComparison, {Equal, lead});
  for (const Comparison::Operator op : {Less, AtMost, Equal, NotEqual, AtLeast, Greater}) {
    if (op != second_player_leads.op) add(WrongStarterComparison, {op, second_player_leads.bound});
    if (op != starter_leads_by_two.op) add(WrongLeadComparison, {op, starter_leads_by_two.bound});
  }

  constexpr std::array<TurnTest, 4> turn_tests = {TurnTest::Equal, TurnTest::NotTheOther,
                                                  TurnTest::Ordered, TurnTest::NotAhead};
  Faults faults;
  for (const Fault& fault : plain) {
    for (const TurnTest for_x : turn_tests) {
      for (const TurnTest for_o : turn_tests) {
        for (const TwoWinners winner : {TwoWinners::Rejected, TwoWinners::X, TwoWinners::O}) {
          for (const bool extra_move_first : {false, true}) {
            faults.emplace_back(fault).variant = {{for_x, for_o}, winner, extra_move_first};
          }
        }
      }
    }
  }
  return faults;
}

}  // namespace oxo
