// A model of a solution: which lines it sees, and what it concludes from them and from the counts.
// The right solution is one model, and a fault is a small edit to it.
#pragma once

#include <functional>
#include <span>

#include "exercise/test_case.hpp"

namespace oxo {

/// A set of cells of a small board, a bit for each in reading order.
using CellSet = std::uint32_t;

/// What any model may need to know of a board, worked out once.
struct Facts {
  Facts(const Exercise& exercise, const TestInput& given);

  Size size;
  int k = 0;
  int marks = 0;
  /// X's marks less O's.
  int lead = 0;
  /// The runs of at least k - 1 marks, and those of at least k empty cells.
  std::vector<Line> runs;
  /// By Mark, on a board of up to 32 cells.
  std::array<CellSet, 3> cells{};
  /// By Mark, a bit for each direction: k in a row if the rows were joined end to end, and k marks
  /// along one row, column or diagonal, gaps or not.
  std::array<std::uint8_t, 3> wrapped{};
  std::array<std::uint8_t, 3> scattered{};
  /// A problem that the runs and the counts do not show.
  std::optional<ProblemCode> hidden_problem;

  bool full() const { return static_cast<std::size_t>(marks) == size.cells(); }
};

constexpr std::uint8_t bit(Direction direction) { return 1U << static_cast<unsigned>(direction); }

enum class Edge : std::uint8_t { Top, Bottom, Left, Right };

/// What a model takes for one player's win. The masks have a bit for each direction.
struct WinCheck {
  std::uint8_t missed_directions = 0;
  /// By Edge: the cells along it are never looked at.
  std::array<std::uint8_t, 4> missed_edges{};
  std::uint8_t only_from_corners = 0;
  std::uint8_t one_short = 0;
  std::uint8_t one_long = 0;
  std::uint8_t wrapped = 0;
  std::uint8_t scattered = 0;
  /// A run of more than k is no win.
  bool exact = false;
  bool blank_line_wins = false;
  std::vector<Line> missed_lines;
  std::vector<CellSet> false_lines;
  /// False lines that need some cells to be this player's, and some to be the other's.
  std::vector<std::pair<CellSet, CellSet>> mixed_lines;
};

/// The order in which a solution looks at the lines.
enum class ScanOrder : std::uint8_t { RowsFirst, ColumnsFirst, Interleaved, DiagonalsFirst };

/// Code for one line of a small board: if these cells are equal and one cell is not empty, the
/// line belongs to whoever holds another.
struct LineTest {
  CellSet equal = 0;
  CellSet not_empty = 0;
  CellSet owner = 0;
  /// Who gets the line if that cell is empty, as by an `else`.
  Mark if_empty = Mark::Empty;
};

/// How many lines a model sees, by Mark.
using Seen = std::array<int, 3>;

struct Model {
  /// The right solution.
  explicit Model(const Exercise& exercise);

  std::array<WinCheck, 2> win_checks;
  WinCheck& win_check(Mark player) { return win_checks[player == Mark::O ? 1 : 0]; }
  const WinCheck& win_check(Mark player) const { return win_checks[player == Mark::O ? 1 : 0]; }
  std::vector<LineTest> line_tests;

  ScanOrder order = ScanOrder::RowsFirst;
  enum class Counted : std::uint8_t { All, First, Last } counted = Counted::All;
  enum class BlankLine : std::uint8_t {
    Ignored,
    HidesAllIfFirst,
    HidesLaterLines,
    EndsTheGame
  } blank_line = BlankLine::Ignored;

  First first = First::X;
  /// The starter's lead.
  int least_lead = 0;
  int most_lead = 1;
  /// When a lead below and above those bounds is noticed. Code that was written to pass one example
  /// looks at how far off the lead is, and at whether the other player has a mark yet.
  enum class Noticed : std::uint8_t { Always, IfNear, IfAlone, IfNearAndAlone, IfFarOrAlone };
  Noticed low_lead = Noticed::Always;
  Noticed high_lead = Noticed::Always;
  bool line_beats_counts = false;
  /// How "the winner moved last" is tested. They differ only where the counts are wrong.
  enum class TurnTest : std::uint8_t {
    Equal,
    NotTheOther,
    /// The same, and nothing else rejects lines of both players.
    NotTheOtherAlone,
    Ordered,
    NotAhead
  } turn_test = TurnTest::Equal;
  /// By Mark.
  std::array<bool, 3> allows_move_after_win{};
  std::array<bool, 3> wants_other_mover{};
  std::array<bool, 3> rejects_double_line{};
  bool overlooks_double_line = false;
  /// Lines of both players are rejected only if they run in one of these directions.
  std::uint8_t both_win_directions = 0xF;
  enum class BothWin : std::uint8_t { Rejected, X, O, LastMover } both_win = BothWin::Rejected;
  enum class Draw : std::uint8_t { Right, BeatsWin, BeatsChecks, OneMoveEarly } draw = Draw::Right;
  bool rejects_empty_board = false;
  /// A bit for each ProblemCode.
  unsigned ignored_problems = 0;
  /// By Outcome: what is said in its place.
  std::array<Outcome, outcome_count> said = all_outcomes;

  Outcome answer(const Facts& facts) const;
  Seen look(const Facts& facts) const;
};

struct Fault {
  /// The family that it is reported under.
  std::string group;
  /// Completes "Your code behaves as if it ...".
  std::string clause;
  std::function<void(Model&)> apply;
};

/// Every fault that can be stated for this exercise. Some do harm only beside another.
std::vector<Fault> fault_catalogue(const Exercise& exercise);

/// Those of them that leave alone which lines are seen.
std::vector<Fault> reasoning_faults(const Exercise& exercise);

/// The right model with these faults.
Model model_with(const Exercise& exercise, std::span<const Fault> faults);

}  // namespace oxo
