// The calls that a board makes for a game's checks, with the values that each is given.
#pragma once

#include "exercise/test_case.hpp"

namespace oxo {

struct Call {
  const Check* check = nullptr;
  /// The player who is asked about, or else the one who moved last.
  Mark player = Mark::X;
  std::optional<Cell> last_move;

  Wanted wanted(Outcome outcome) const { return check->wanted(outcome, player); }
};

/// One for each player or each last move that the check takes, and none if it is not asked.
std::vector<Call> calls_of(const Check& check, const Rules& rules, const TestCase& test_case);
/// Those of all the exercise's checks, in their order.
std::vector<Call> calls_for(const Exercise& exercise, const TestCase& test_case);

/// Whether a bitboard of this game is a number that every language holds exactly.
bool fits_in_bits(const Rules& rules, Size size);

Json board_value(const Layout& layout, const Board& board);
/// A value for each slot of the call's check.
std::vector<Json> slot_values(const Layout& layout, const Rules& rules, const Board& board,
                              const Call& call);

/// The call as lines of a driver's job, without their line ends: one for each of the check's names.
std::vector<std::string> call_lines(const Layout& layout, const Rules& rules, const Board& board,
                                    const Call& call);

/// The call as a sentence has it: has_won(board, "X").
std::string call_text(const Exercise& exercise, const Board& board, const Call& call);

}  // namespace oxo
