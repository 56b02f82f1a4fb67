// The sentence and the group of each fault. A sentence says which check is missing or wrong, since
// that is what the author of the code can look for.
#include <algorithm>

#include "core/runs.hpp"
#include "core/words.hpp"
#include "faults/fault.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

using enum FaultKind;

std::string directions_name(Directions directions) {
  switch (directions) {
    case bit(Direction::Row): return say("rows");
    case bit(Direction::Column): return say("columns");
    case bit(Direction::Diagonal): return say("falling diagonals (\\)");
    case bit(Direction::AntiDiagonal): return say("rising diagonals (/)");
    case both_diagonals: return say("diagonals");
    default: return say("lines");
  }
}

std::string edge_name(Edge edge) {
  switch (edge) {
    case Edge::Top: return say("the top edge");
    case Edge::Bottom: return say("the bottom edge");
    case Edge::Left: return say("the left edge");
    case Edge::Right: break;
  }
  return say("the right edge");
}

std::string cell_text(const std::optional<CellIndex>& cell) {
  if (!cell) return "";
  return {'[', index_symbol(cell->row), ',', index_symbol(cell->column), ']'};
}

/// Such as "X > O + 1".
std::string comparison_text(Mark starter, Comparison comparison) {
  const auto sign = [&] {
    switch (comparison.op) {
      case Comparison::Operator::Less: return " < ";
      case Comparison::Operator::AtMost: return " <= ";
      case Comparison::Operator::Equal: return " == ";
      case Comparison::Operator::NotEqual: return " != ";
      case Comparison::Operator::AtLeast: return " >= ";
      case Comparison::Operator::Greater: break;
    }
    return " > ";
  };
  const std::string text = as_word(starter) + sign() + as_word(opponent(starter));
  return comparison.bound == 0 ? text : text + " + " + std::to_string(comparison.bound);
}

/// For the faults that are about particular cells or lines of tic-tac-toe.
std::string named_line_clause(const Fault& fault) {
  const Place& place = fault.place;
  const bool both = fault.players == Players::Both;
  const std::string player = both ? say("the same mark") : as_word(fault.player());
  if (fault.kind == FalseLine) {
    return say("takes {0} at {1} for a win", player,
               joined(cells_in(place.cells), " ", [](Cell cell) { return as_word(cell); }));
  }
  const std::string other = as_word(opponent(fault.player()));
  const Line& first =
      *std::ranges::find_if(named_lines(), [&](const Line& each) { return place.covers(each); });
  const std::string line = place.track                         ? line_name(first)
                           : fault.kind == CellLeftOut         ? direction_name(first.direction)
                           : first.direction == Direction::Row ? say("row i")
                                                               : say("column i");
  const std::string meant = cell_text(place.meant);
  const std::string stray = cell_text(place.stray);
  switch (fault.kind) {
    case MissedLine:
      return both ? say("never sees {0}", line) : say("never sees {0} in {1}", player, line);
    case BlankLineOwned: return say("takes {0} for a line of {1} when it is blank", line, player);
    case CellLeftOut:
      switch (position_in(first, place.meant.value_or(first.start).in(first))) {
        case 0: return say("takes {0} in the last two cells of {1} for a win", player, line);
        case 1: return say("takes {0} at both ends of {1} for a win", player, line);
        default: return say("takes {0} in the first two cells of {1} for a win", player, line);
      }
    case WrongCell:
      return both ? say("looks at {0} in place of {1} in {2}", stray, meant, line)
                  : say("looks at {0} in place of {1} in {2}, for {3}", stray, meant, line, player);
    case WrongMark:
      return say("looks for {0} in place of {1} at {2} in {3}", other, player, meant, line);
    case WrongLineOwner: return say("counts {0} in {1} as a win for {2}", player, line, other);
    case EitherMark: return say("takes either mark in {0} for a line of {1}", line, player);
    case WrongOwnerCell: return say("reads the owner of {0} from {1}", line, stray);
    case WrongBlankCell: return say("looks at {0} to tell whether {1} is blank", stray, line);
    default: return say("leaves {0} out of {1} and reads its owner from {2}", meant, line, stray);
  }
}

/// Says where the test for empty cells is missing, unless that is everywhere.
std::string blank_line_clause(const Fault& fault, const std::string& effect) {
  if (fault.place.directions == every_direction) return effect;
  return say("never checks that its {0} are not blank, and so {1}",
             directions_name(fault.place.directions), effect);
}

}  // namespace

std::string Fault::clause() const {
  const bool both = players == Players::Both;
  const std::string who = both ? say("a player") : as_word(player());
  const std::string other = as_word(opponent(player()));
  const std::string lines = directions_name(place.directions);
  const std::string typed = place.comparison ? comparison_text(player(), *place.comparison) : "";
  switch (kind) {
    case WrongStarter: return say("has the wrong starter: it assumes that {0} moves first", who);
    case EitherStarts: return say("lets either player start");

    case NoLeadLimit: return say("never checks that {0} is at most one mark ahead", who);
    case LeadOfTwoAllowed: return say("lets {0} be two marks ahead", who);
    case LeadRejected: return say("never lets {0} be a mark ahead", who);
    case EqualCountsRejected: return say("rejects equal numbers of marks");
    case LeadLimitOnlyAtTwo:
      return say("notices that {0} is too far ahead only when that is by exactly two", who);
    case LeadLimitOnlyAlone:
      return say("notices that {0} is too far ahead only while the other player has no mark", who);
    case LeadLimitOnlyTwoToNone:
      return say("notices that {0} is too far ahead only with two marks against none", who);
    case WinBeforeCounts: return say("calls a win before it compares the numbers of marks");
    case SecondMayLeadByOne:
      return say("lets {0} be one mark ahead, though {1} starts", who, other);
    case NoStarterCheck:
      return say("never checks that {0} has no more marks than {1}, who starts", who, other);
    case StarterCheckOnlyAtOne:
      return say("notices that {0} is ahead only when that is by exactly one", who);
    case StarterCheckOnlyAlone:
      return say("lets {0} be one mark ahead once {1} has a mark", who, other);
    case CountsOnlyWithLine: return say("compares the numbers of marks only where there is a line");
    case WrongStarterComparison:
    case WrongLeadComparison:
      return say("rejects the numbers of marks when {0}, in place of when {1}", typed,
                 comparison_text(player(), kind == WrongLeadComparison ? starter_leads_by_two
                                                                       : second_player_leads));
    case SoleCountComparison:
      return say("rejects the numbers of marks when {0}, in place of when they are wrong", typed);
    case ReversedCountCheck:
      return say("rejects the right numbers of marks in place of the wrong ones");

    case NoLastMoverCheck:
      return both ? say("never checks that the winner made the last move (the numbers of marks "
                        "show who did)")
                  : say("never checks that a winning {0} made the last move (the numbers of marks "
                        "show who did)",
                        who);
    case ReversedLastMoverCheck:
      return both ? say("expects the loser to have made the last move")
                  : say("expects {0} to have moved last when {1} has won", other, who);
    case NoWinnerChecks:
      return say(
          "never checks that the game stopped at a win: that the winner made the last move, and "
          "that the other player has no line");
    case NoTwoWinnersCheck: return say("never checks whether both players have a line");
    case NarrowTwoWinnersCheck:
      return place.directions == bit(Direction::Row)
                 ? say("rejects lines of both players only when they are rows")
                 : say("rejects lines of both players only when they are columns");
    case WinnerHidesOther:
      return say("never checks whether {0} has a line too when {1} has one", other, who);
    case DoubleLineRejected:
      return both ? say("rejects a win with two lines, though one move can complete both")
                  : say("rejects a win by {0} with two lines, though one move can complete both",
                        who);
    case DoubleLineMissed: return say("sees no win where a player has two lines");
    case NoSharedMoveCheck:
      return say("never checks that one last move can have completed all the winner's lines");
    case NoGravityCheck:
      return say("never checks that each mark rests on another or on the bottom row");
    case NoMoveOrderCheck: return say("never checks that the marks can be played in some order");

    case DrawBeatsWin: return say("calls a win on the last move a draw");
    case DrawBeforeLines: return say("calls a full board a draw before it looks for lines");
    case EarlyDraw: return say("calls a draw while one cell is free");
    case NoDraw: return say("never calls a draw");
    case DrawRejected: return say("rejects a draw");
    case UnfinishedAsFinished: return say("takes an unfinished game for a finished one");
    case UnfinishedRejected: return say("accepts only finished games");
    case EmptyBoardRejected: return say("rejects the empty board");
    case SwappedWinners: return say("names the wrong winner");
    case SwappedTurns: return say("names the wrong player to move");
    case SwappedDrawAndOngoing:
      return say("swaps the answers for a draw and for an unfinished game");
    case SwappedCountErrors: return say("swaps the two answers about the turn order");

    case BlankLineWins:
      return blank_line_clause(*this, say("takes a line of empty cells for a win"));
    case BlankLineOwned:
      if (place.track) break;
      return blank_line_clause(*this, say("takes a line of empty cells for a line of {0}", who));
    case BlankLineHidesAll:
      return blank_line_clause(
          *this, say("sees no win if the first line of equal cells that it finds is blank"));
    case BlankLineStopsScan:
      return blank_line_clause(*this,
                               say("stops looking at a blank line, which hides any win after it"));
    case FirstLineOnly: return say("counts only the first line that it finds");
    case LastLineOnly: return say("counts only the last line that it finds");

    case MissedLine:
      if (place.track) break;
      return both ? say("never sees {0}", lines) : say("never sees {0}'s {1}", who, lines);
    case MissedEdge:
      return say("misses {0} that need a cell on {1}", lines,
                 edge_name(place.edge.value_or(Edge::Top)));
    case CornerDiagonalsOnly: return say("sees {0} only where they lead to a top corner", lines);
    case WrappedLine: return say("lets {0} wrap round the edge", lines);
    case ModularDiagonals:
      return say("lets diagonals go on from the opposite side, as with an index modulo 3");
    case ShortLine: return say("takes {0} that are one mark short for a win", lines);
    case LongLine: return say("needs one mark too many in {0}", lines);
    case GapsIgnored: return say("counts across gaps in {0}", lines);
    case OverlongWins: return say("takes an overlong run for a win");
    case OverlongMissed: return say("misses an overlong run");
    default: break;
  }
  return named_line_clause(*this);
}

std::string Fault::group() const {
  switch (kind) {
    case WrongStarter:
    case EitherStarts: return say("The wrong player starts");
    case NoLeadLimit:
    case LeadOfTwoAllowed:
    case LeadRejected:
    case EqualCountsRejected:
    case LeadLimitOnlyAtTwo:
    case LeadLimitOnlyAlone:
    case LeadLimitOnlyTwoToNone:
    case WinBeforeCounts:
    case SecondMayLeadByOne:
    case NoStarterCheck:
    case StarterCheckOnlyAtOne:
    case StarterCheckOnlyAlone:
    case CountsOnlyWithLine:
    case WrongStarterComparison:
    case WrongLeadComparison:
    case SoleCountComparison:
    case ReversedCountCheck: return say("A count rule is missing or off by one");
    case NoLastMoverCheck:
    case ReversedLastMoverCheck:
    case NoWinnerChecks: return say("A move after a win is allowed");
    case NoTwoWinnersCheck:
    case NarrowTwoWinnersCheck:
    case WinnerHidesOther: return say("Both players may win");
    case DoubleLineRejected: return say("A legal double line is rejected");
    case DoubleLineMissed:
    case FirstLineOnly:
    case LastLineOnly: return say("Only one line counts");
    case NoSharedMoveCheck:
    case NoGravityCheck:
    case NoMoveOrderCheck: return say("The order of the moves is not checked");
    case DrawBeatsWin:
    case DrawBeforeLines:
    case EarlyDraw:
    case NoDraw:
    case DrawRejected: return say("A draw is judged wrongly");
    case UnfinishedAsFinished:
    case UnfinishedRejected:
    case EmptyBoardRejected: return say("Finished is mixed up with reachable");
    case SwappedWinners:
    case SwappedTurns:
    case SwappedDrawAndOngoing:
    case SwappedCountErrors: return say("Two answers are swapped");
    case BlankLineWins:
    case BlankLineOwned: return say("A blank line wins");
    case BlankLineHidesAll:
    case BlankLineStopsScan: return say("A blank line hides a win");
    case MissedLine:
    case CornerDiagonalsOnly: return say("A line is missed");
    case MissedEdge: return say("A line at an edge is missed");
    case WrappedLine:
    case ModularDiagonals: return say("A line wraps round the edge");
    case ShortLine:
    case LongLine:
    case OverlongWins:
    case OverlongMissed: return say("The length of a line is wrong");
    case CellLeftOut: return say("A cell of a line is left out");
    case GapsIgnored:
    case FalseLine:
    case WrongCell:
    case WrongMark:
    case WrongLineOwner:
    case EitherMark:
    case WrongOwnerCell:
    case WrongBlankCell:
    case HalfCopiedLine: break;
  }
  return say("A false line wins");
}

}  // namespace oxo
