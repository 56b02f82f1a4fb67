// A model of a solution: which lines it detects, and what it concludes from them and from the
// counts. The right solution is one model, and a fault is a small edit to it.
#pragma once

#include <limits>

#include "core/by_player.hpp"
#include "exercise/test_case.hpp"
#include "faults/lines.hpp"

namespace oxo {

/// What any model may need to know of a board, worked out once.
struct Facts {
  Facts(const Exercise& exercise, const TestInput& given);

  Size size;
  int k = 0;
  int marks = 0;
  /// X's marks less O's.
  int lead = 0;
  /// The runs of at least k - 1 marks.
  std::vector<Line> runs;
  /// The runs of at least k empty cells.
  std::vector<Line> blank_lines;
  /// These two are filled on a board that fits a CellSet.
  ByPlayer<CellSet> cells;
  CellSet empty_cells = 0;
  /// The directions with k in a row if the rows were joined end to end.
  ByPlayer<Directions> wrapped;
  /// The directions with k marks along one row, column or diagonal, gaps or not.
  ByPlayer<Directions> scattered;
  /// A problem that the runs and the counts do not show.
  std::optional<ProblemCode> hidden_problem;

  bool full() const { return static_cast<std::size_t>(marks) == size.cells(); }
  int lead_of(Mark player) const { return player == Mark::X ? lead : -lead; }
};

enum class Edge : std::uint8_t { Top, Bottom, Left, Right };
inline constexpr std::array<Edge, 4> all_edges = {Edge::Top, Edge::Bottom, Edge::Left, Edge::Right};

/// Cells that must be a player's own, the opponent's, and empty.
struct CellPattern {
  CellSet own = 0;
  CellSet others = 0;
  CellSet empty = 0;
};

/// What a model takes for one player's win.
struct WinCheck {
  Directions missed_directions = 0;
  /// By track, for tic-tac-toe.
  std::array<Directions, 3> missed_tracks{};
  /// By Edge: the cells along it are never read.
  std::array<Directions, 4> missed_edges{};
  Directions only_from_corners = 0;
  Directions one_short = 0;
  Directions one_long = 0;
  Directions wrapped = 0;
  Directions scattered = 0;
  Directions blank_lines = 0;
  /// A run of more than k is no win.
  bool exact = false;
  std::vector<CellPattern> false_lines;
};

/// Code for one line of a small board: if these cells are equal and one cell is not empty, the
/// line belongs to whoever holds another.
struct LineTest {
  CellSet equal = 0;
  CellSet not_empty = 0;
  CellSet owner = 0;
  /// Who gets the line if that cell is empty, as by an `else`.
  std::optional<Mark> owner_if_empty;
};

/// A test of the starter's lead.
struct Comparison {
  enum class Operator : std::uint8_t { Less, AtMost, Equal, NotEqual, AtLeast, Greater };
  Operator op = Operator::Less;
  int bound = 0;

  bool holds(int lead) const;
  friend bool operator==(const Comparison&, const Comparison&) = default;
};

inline constexpr Comparison never_true{Comparison::Operator::Less, std::numeric_limits<int>::min()};
inline constexpr Comparison second_player_leads{Comparison::Operator::Less, 0};
inline constexpr Comparison starter_leads_by_two{Comparison::Operator::Greater, 1};

/// The order in which a solution goes through the lines.
enum class ScanOrder : std::uint8_t { RowsFirst, ColumnsFirst, Interleaved, DiagonalsFirst };

/// Ways to test that the winner moved last. They differ only where the counts are wrong.
enum class TurnTest : std::uint8_t { Equal, NotTheOther, Ordered, NotAhead };

/// Who wins where both players have a line.
enum class TwoWinners : std::uint8_t { Rejected, X, O, LastMover };

struct Model {
  /// The right solution.
  explicit Model(const Exercise& exercise);

  ByPlayer<WinCheck> win_checks;
  std::vector<LineTest> line_tests;

  ScanOrder order = ScanOrder::RowsFirst;
  enum class Counted : std::uint8_t { All, First, Last } counted = Counted::All;
  enum class BlankLine : std::uint8_t { Ignored, HidesAllIfFirst, HidesLaterLines, EndsTheGame };
  BlankLine blank_line = BlankLine::Ignored;
  /// The directions in which a blank line has that effect.
  Directions unguarded = 0;

  First first = First::X;
  Comparison wrong_starter = second_player_leads;
  Comparison extra_move = starter_leads_by_two;
  bool tests_extra_move_first = false;
  bool rejects_right_counts_only = false;
  /// When each of those tests is made. Code that was written to pass one example depends on how far
  /// off the lead is, and on whether the other player has a mark yet.
  enum class Noticed : std::uint8_t { Always, IfNear, IfAlone, IfNearAndAlone, IfFarOrAlone };
  Noticed wrong_starter_noticed = Noticed::Always;
  Noticed extra_move_noticed = Noticed::Always;
  bool line_beats_counts = false;

  ByPlayer<TurnTest> turn_tests;
  ByPlayer<bool> skips_turn_test;
  ByPlayer<bool> reverses_turn_test;
  ByPlayer<bool> rejects_double_line;
  bool overlooks_double_line = false;
  TwoWinners two_winners = TwoWinners::Rejected;
  /// Where two winners are not rejected as such, each must still pass its turn test.
  bool tests_both_turns = false;
  /// Two winners are rejected only if their lines run in one of these directions.
  Directions two_winner_directions = every_direction;

  enum class Draw : std::uint8_t { Right, BeatsWin, BeatsChecks, OneMoveEarly } draw = Draw::Right;
  bool rejects_empty_board = false;
  bool checks_shared_last_move = true;
  bool checks_gravity = true;
  bool checks_move_order = true;
  /// By Outcome: what is said in its place.
  std::array<Outcome, outcome_count> said = all_outcomes;

  Outcome answer(const Facts& facts) const;
  /// How many lines of each player it detects.
  ByPlayer<int> count_lines(const Facts& facts) const;
};

}  // namespace oxo
