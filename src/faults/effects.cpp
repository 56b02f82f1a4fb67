// What each fault does to a model.
#include "faults/fault.hpp"

namespace oxo {
namespace {

using enum FaultKind;

/// A variant changes only what it names, so that it does not undo another fault's.
void apply_variant(const Variant& variant, Model& model) {
  if (variant.turn_tests != ByPlayer<TurnTest>{}) model.turn_tests = variant.turn_tests;
  if (variant.order != ScanOrder::RowsFirst) model.order = variant.order;
  model.tests_extra_move_first |= variant.tests_extra_move_first;
  if (variant.two_winners != TwoWinners::Rejected) {
    model.two_winners = variant.two_winners;
    model.tests_both_turns = true;
  }
}

void apply_to_rules(const Fault& fault, Model& model) {
  using enum Comparison::Operator;
  using Noticed = Model::Noticed;
  const Place& place = fault.place;
  const bool of_x = fault.players == Players::X;
  const Comparison typed = place.comparison.value_or(never_true);
  const auto replace = [&](Outcome right, Outcome said) {
    model.said[static_cast<std::size_t>(right)] = said;
  };
  const auto replace_ongoing = [&](Outcome said) {
    replace(Outcome::XNext, said);
    replace(Outcome::ONext, said);
  };
  const auto swap = [&](Outcome a, Outcome b) {
    replace(a, b);
    replace(b, a);
  };
  const auto on_blank_line = [&](Model::BlankLine effect) {
    model.blank_line = effect;
    model.unguarded |= place.directions;
  };
  switch (fault.kind) {
    case WrongStarter: model.first = of_x ? First::X : First::O; break;
    case EitherStarts: model.first = First::Any; break;

    case NoLeadLimit: model.extra_move = never_true; break;
    case LeadOfTwoAllowed: model.extra_move = {Greater, 2}; break;
    case LeadRejected: model.extra_move = {Greater, 0}; break;
    case EqualCountsRejected: model.wrong_starter = {Less, 1}; break;
    case LeadLimitOnlyAtTwo: model.extra_move_noticed = Noticed::IfNear; break;
    case LeadLimitOnlyAlone: model.extra_move_noticed = Noticed::IfAlone; break;
    case LeadLimitOnlyTwoToNone: model.extra_move_noticed = Noticed::IfNearAndAlone; break;
    case WinBeforeCounts:
      model.line_beats_counts = true;
      model.skips_turn_test = {true, true};
      break;
    case SecondMayLeadByOne: model.wrong_starter = {Less, -1}; break;
    case NoStarterCheck: model.wrong_starter = never_true; break;
    case StarterCheckOnlyAtOne: model.wrong_starter_noticed = Noticed::IfNear; break;
    case StarterCheckOnlyAlone: model.wrong_starter_noticed = Noticed::IfFarOrAlone; break;
    case CountsOnlyWithLine: model.wrong_starter = model.extra_move = never_true; break;
    case WrongStarterComparison: model.wrong_starter = typed; break;
    case WrongLeadComparison: model.extra_move = typed; break;
    case SoleCountComparison:
      model.wrong_starter = never_true;
      model.extra_move = typed;
      break;
    case ReversedCountCheck: model.rejects_right_counts_only = true; break;

    case NoTwoWinnersCheck: model.two_winners = TwoWinners::LastMover; break;
    case NarrowTwoWinnersCheck: model.two_winner_directions = place.directions; break;
    case WinnerHidesOther: model.two_winners = of_x ? TwoWinners::X : TwoWinners::O; break;
    case DoubleLineMissed: model.overlooks_double_line = true; break;
    case NoSharedMoveCheck: model.checks_shared_last_move = false; break;
    case NoGravityCheck: model.checks_gravity = false; break;
    case NoMoveOrderCheck: model.checks_move_order = false; break;

    case DrawBeatsWin: model.draw = Model::Draw::BeatsWin; break;
    case DrawBeforeLines: model.draw = Model::Draw::BeatsChecks; break;
    case EarlyDraw: model.draw = Model::Draw::OneMoveEarly; break;
    case NoDraw: replace(Outcome::Draw, Outcome::XNext); break;
    case DrawRejected: replace(Outcome::Draw, Outcome::Impossible); break;
    case UnfinishedAsFinished: replace_ongoing(Outcome::Draw); break;
    case UnfinishedRejected: replace_ongoing(Outcome::Impossible); break;
    case EmptyBoardRejected: model.rejects_empty_board = true; break;
    case SwappedWinners: swap(Outcome::XWon, Outcome::OWon); break;
    case SwappedTurns: swap(Outcome::XNext, Outcome::ONext); break;
    case SwappedDrawAndOngoing:
      replace_ongoing(Outcome::Draw);
      replace(Outcome::Draw, Outcome::XNext);
      break;
    case SwappedCountErrors: swap(Outcome::WrongStarter, Outcome::ExtraMove); break;

    case BlankLineWins: on_blank_line(Model::BlankLine::EndsTheGame); break;
    case BlankLineHidesAll: on_blank_line(Model::BlankLine::HidesAllIfFirst); break;
    case BlankLineStopsScan: on_blank_line(Model::BlankLine::HidesLaterLines); break;
    case FirstLineOnly: model.counted = Model::Counted::First; break;
    case LastLineOnly: model.counted = Model::Counted::Last; break;
    default: break;
  }
}

/// The four that leave the board at one side and come back at the other.
constexpr std::array<CellSet, 4> broken_diagonals = {0142, 0214, 0241, 0412};

void apply_to_player(const Fault& fault, Mark player, Model& model) {
  WinCheck& check = model.win_checks[player];
  const Place& place = fault.place;
  const Directions whole_directions = place.track ? 0 : place.directions;
  switch (fault.kind) {
    case NoLastMoverCheck:
    case NoWinnerChecks: model.skips_turn_test[player] = true; break;
    case ReversedLastMoverCheck: model.reverses_turn_test[player] = true; break;
    case DoubleLineRejected: model.rejects_double_line[player] = true; break;
    case BlankLineOwned: check.blank_lines |= whole_directions; break;
    case MissedLine: check.missed_directions |= whole_directions; break;
    case MissedEdge:
      if (place.edge) check.missed_edges[static_cast<std::size_t>(*place.edge)] |= place.directions;
      break;
    case CornerDiagonalsOnly: check.only_from_corners |= place.directions; break;
    case WrappedLine: check.wrapped |= place.directions; break;
    case ShortLine: check.one_short |= place.directions; break;
    case LongLine: check.one_long |= place.directions; break;
    case GapsIgnored: check.scattered |= place.directions; break;
    case OverlongWins: check.exact = false; break;
    case OverlongMissed: check.exact = true; break;
    case FalseLine: check.false_lines.push_back({place.cells}); break;
    case ModularDiagonals:
      for (const CellSet cells : broken_diagonals) check.false_lines.push_back({cells});
      break;
    default: break;
  }
}

void apply_to_named_line(const Fault& fault, const Line& line, Model& model) {
  const Place& place = fault.place;
  const CellSet whole = cells_of(line);
  const CellSet meant = place.meant ? cell_bit(place.meant->in(line)) : 0;
  const CellSet stray = place.stray ? cell_bit(place.stray->in(line)) : 0;
  const CellSet first = cell_bit(line[0]);
  const auto lose_line = [&] {
    for (const Mark player : x_and_o) {
      if (includes(fault.players, player))
        model.win_checks[player].missed_tracks[track_of(line)] |= bit(line.direction);
    }
  };
  const auto also_take = [&](const CellPattern& pattern) {
    for (const Mark player : x_and_o) {
      if (includes(fault.players, player)) model.win_checks[player].false_lines.push_back(pattern);
    }
  };
  const auto take_instead = [&](const CellPattern& pattern) {
    lose_line();
    also_take(pattern);
  };
  const auto test_instead = [&](CellSet equal, CellSet not_empty, CellSet owner) {
    lose_line();
    model.line_tests.push_back({equal, not_empty, owner, fault.variant.owner_if_empty});
  };
  switch (fault.kind) {
    case MissedLine:
      if (place.track) lose_line();
      break;
    case BlankLineOwned:
      if (place.track) also_take({.empty = whole});
      break;
    case CellLeftOut: also_take({whole ^ meant}); break;
    case EitherMark: also_take({.others = whole}); break;
    case WrongCell: take_instead({(whole ^ meant) | stray}); break;
    case WrongMark: take_instead({.own = whole ^ meant, .others = meant}); break;
    case WrongLineOwner:
      lose_line();
      model.win_checks[opponent(fault.player())].false_lines.push_back({.others = whole});
      break;
    case WrongOwnerCell:
      test_instead(whole, fault.variant.owner_cell_is_guard ? stray : first, stray);
      break;
    case WrongBlankCell: test_instead(whole, stray, first); break;
    case HalfCopiedLine: test_instead(whole ^ meant, stray, stray); break;
    default: break;
  }
}

}  // namespace

void Fault::apply(Model& model) const {
  apply_variant(variant, model);
  apply_to_rules(*this, model);
  for (const Mark each : x_and_o) {
    if (includes(players, each)) apply_to_player(*this, each, model);
  }
  for (const Line& line : named_lines()) {
    if (place.covers(line)) apply_to_named_line(*this, line, model);
  }
}

Model model_with(const Exercise& exercise, std::span<const Fault> faults) {
  Model model(exercise);
  for (const Fault& fault : faults) fault.apply(model);
  return model;
}

}  // namespace oxo
