// The code of each fault: its kind, then its player if it has just one, then its place. Other
// programs store and count these, so a code is never changed or given a new meaning.
#include "core/runs.hpp"
#include "faults/fault.hpp"

namespace oxo {
namespace {

const char* kind_code(FaultKind kind) {
  using enum FaultKind;
  switch (kind) {
    case WrongStarter: return "wrong-starter";
    case EitherStarts: return "either-starts";
    case NoLeadLimit: return "no-lead-limit";
    case LeadOfTwoAllowed: return "lead-of-two-allowed";
    case LeadRejected: return "lead-rejected";
    case EqualCountsRejected: return "equal-counts-rejected";
    case LeadLimitOnlyAtTwo: return "lead-limit-only-at-two";
    case LeadLimitOnlyAlone: return "lead-limit-only-alone";
    case LeadLimitOnlyTwoToNone: return "lead-limit-only-two-to-none";
    case WinBeforeCounts: return "win-before-counts";
    case SecondMayLeadByOne: return "second-may-lead-by-one";
    case NoStarterCheck: return "no-starter-check";
    case StarterCheckOnlyAtOne: return "starter-check-only-at-one";
    case StarterCheckOnlyAlone: return "starter-check-only-alone";
    case CountsOnlyWithLine: return "counts-only-with-line";
    case WrongStarterComparison: return "wrong-starter-comparison";
    case WrongLeadComparison: return "wrong-lead-comparison";
    case SoleCountComparison: return "sole-count-comparison";
    case ReversedCountCheck: return "reversed-count-check";
    case NoLastMoverCheck: return "no-last-mover-check";
    case ReversedLastMoverCheck: return "reversed-last-mover-check";
    case NoWinnerChecks: return "no-winner-checks";
    case NoTwoWinnersCheck: return "no-two-winners-check";
    case NarrowTwoWinnersCheck: return "narrow-two-winners-check";
    case WinnerHidesOther: return "winner-hides-other";
    case DoubleLineRejected: return "double-line-rejected";
    case DoubleLineMissed: return "double-line-missed";
    case NoSharedMoveCheck: return "no-shared-move-check";
    case NoGravityCheck: return "no-gravity-check";
    case NoMoveOrderCheck: return "no-move-order-check";
    case DrawBeatsWin: return "draw-beats-win";
    case DrawBeforeLines: return "draw-before-lines";
    case EarlyDraw: return "early-draw";
    case NoDraw: return "no-draw";
    case DrawRejected: return "draw-rejected";
    case UnfinishedAsFinished: return "unfinished-as-finished";
    case UnfinishedRejected: return "unfinished-rejected";
    case EmptyBoardRejected: return "empty-board-rejected";
    case SwappedWinners: return "swapped-winners";
    case SwappedTurns: return "swapped-turns";
    case SwappedDrawAndOngoing: return "swapped-draw-and-ongoing";
    case SwappedCountErrors: return "swapped-count-errors";
    case BlankLineWins: return "blank-line-wins";
    case BlankLineOwned: return "blank-line-owned";
    case BlankLineHidesAll: return "blank-line-hides-all";
    case BlankLineStopsScan: return "blank-line-stops-scan";
    case FirstLineOnly: return "first-line-only";
    case LastLineOnly: return "last-line-only";
    case MissedLine: return "missed-line";
    case MissedEdge: return "missed-edge";
    case CornerDiagonalsOnly: return "corner-diagonals-only";
    case WrappedLine: return "wrapped-line";
    case ModularDiagonals: return "modular-diagonals";
    case ShortLine: return "short-line";
    case LongLine: return "long-line";
    case GapsIgnored: return "gaps-ignored";
    case OverlongWins: return "overlong-wins";
    case OverlongMissed: return "overlong-missed";
    case FalseLine: return "false-line";
    case CellLeftOut: return "cell-left-out";
    case WrongCell: return "wrong-cell";
    case WrongMark: return "wrong-mark";
    case WrongLineOwner: return "wrong-line-owner";
    case EitherMark: return "either-mark";
    case WrongOwnerCell: return "wrong-owner-cell";
    case WrongBlankCell: return "wrong-blank-cell";
    case HalfCopiedLine: return "half-copied-line";
  }
  return "";
}

std::string lines_code(const Place& place) {
  for (const Direction direction : all_directions) {
    if (place.directions != bit(direction)) continue;
    const std::string line = direction_code(direction);
    if (!place.track) return line + 's';
    return (place.directions & both_diagonals) != 0 ? line : line + '-' + "012"[*place.track];
  }
  return "diagonals";
}

std::string cell_code(CellIndex cell) {
  return {'r', index_symbol(cell.row), 'c', index_symbol(cell.column)};
}

const char* edge_code(Edge edge) {
  switch (edge) {
    case Edge::Top: return "top";
    case Edge::Bottom: return "bottom";
    case Edge::Left: return "left";
    case Edge::Right: break;
  }
  return "right";
}

const char* operator_code(Comparison::Operator op) {
  switch (op) {
    case Comparison::Operator::Less: return "lt-";
    case Comparison::Operator::AtMost: return "le-";
    case Comparison::Operator::Equal: return "eq-";
    case Comparison::Operator::NotEqual: return "ne-";
    case Comparison::Operator::AtLeast: return "ge-";
    case Comparison::Operator::Greater: break;
  }
  return "gt-";
}

}  // namespace

std::string Fault::code() const {
  std::string text = kind_code(kind);
  const auto add = [&](std::string_view part) { (text += ':') += part; };
  if (players != Players::Both) add(player_code(player()));
  if (place.directions != 0 && place.directions != every_direction) add(lines_code(place));
  if (place.edge) add(edge_code(*place.edge));
  if (place.meant) add(cell_code(*place.meant));
  if (place.stray) add(cell_code(*place.stray));
  for (const Cell cell : cells_in(place.cells)) add(cell_code(cell));
  if (place.comparison)
    add(operator_code(place.comparison->op) + std::to_string(place.comparison->bound));
  return text;
}

}  // namespace oxo
