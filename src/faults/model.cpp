#include "faults/model.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/runs.hpp"
#include "faults/line_faults.hpp"

namespace oxo {
namespace {

bool on_edge(Cell cell, Edge edge, Size size) {
  switch (edge) {
    case Edge::Top: return cell.row == 0;
    case Edge::Bottom: return cell.row == size.height - 1;
    case Edge::Left: return cell.column == 0;
    case Edge::Right: break;
  }
  return cell.column == size.width - 1;
}

bool sees(const WinCheck& win_check, const Line& run, const Facts& facts) {
  const std::uint8_t direction = bit(run.direction);
  if ((win_check.missed_directions & direction) != 0) return false;
  if ((win_check.only_from_corners & direction) != 0) {
    const int corner = run.direction == Direction::Diagonal ? 0 : facts.size.width - 1;
    if (advance({0, corner}, run.direction, run.start.row) != run.start) return false;
  }
  int length = run.length;
  for (const Edge edge : {Edge::Top, Edge::Bottom, Edge::Left, Edge::Right}) {
    if ((win_check.missed_edges[static_cast<std::size_t>(edge)] & direction) == 0) continue;
    const bool starts = on_edge(run.start, edge, facts.size);
    const bool ends = on_edge(run[run.length - 1], edge, facts.size);
    length -= starts && ends ? run.length : starts || ends ? 1 : 0;
  }
  const int needed = facts.k - ((win_check.one_short & direction) != 0 ? 1 : 0) +
                     ((win_check.one_long & direction) != 0 ? 1 : 0);
  if (win_check.exact ? length != needed : length < needed) return false;
  return std::find(win_check.missed_lines.begin(), win_check.missed_lines.end(), run) ==
         win_check.missed_lines.end();
}

std::int64_t scan_rank(const Line& run, ScanOrder order) {
  const bool is_column = run.direction == Direction::Column;
  const bool straight = is_column || run.direction == Direction::Row;
  std::int64_t stage = static_cast<int>(run.direction);
  if (straight && order == ScanOrder::ColumnsFirst) stage = 1 - stage;
  if (straight && order == ScanOrder::Interleaved) stage = 0;
  if (straight && order == ScanOrder::DiagonalsFirst) stage += 4;
  const int track = is_column ? run.start.column : run.start.row;
  const int along = is_column ? run.start.row : run.start.column;
  return ((stage * max_side + track) * 2 + (is_column ? 1 : 0)) * max_side + along;
}

Seen scan_runs(const Model& model, const Facts& facts) {
  using BlankLine = Model::BlankLine;
  constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
  Seen seen{};
  std::int64_t first_blank = never;
  for (const Line& run : facts.runs) {
    if (run.player != Mark::Empty) continue;
    ++seen[0];
    if (model.blank_line == BlankLine::Ignored) break;
    first_blank = std::min(first_blank, scan_rank(run, model.order));
  }

  std::pair<std::int64_t, Mark> earliest{never, Mark::Empty};
  std::pair<std::int64_t, Mark> latest{-1, Mark::Empty};
  for (const Line& run : facts.runs) {
    if (run.player == Mark::Empty) continue;
    const WinCheck& win_check = model.win_check(run.player);
    // Most runs are too short, and this is the hot path of every search.
    if ((run.length < facts.k && win_check.one_short == 0) || !sees(win_check, run, facts))
      continue;
    const std::pair found(scan_rank(run, model.order), run.player);
    if (model.blank_line == BlankLine::HidesLaterLines && found.first > first_blank) continue;
    earliest = std::min(earliest, found);
    latest = std::max(latest, found);
    ++seen[static_cast<std::size_t>(run.player)];
  }
  const bool hidden =
      model.blank_line == BlankLine::HidesAllIfFirst && first_blank < earliest.first;
  if (hidden || model.counted != Model::Counted::All) seen[1] = seen[2] = 0;
  if (!hidden && model.counted != Model::Counted::All && earliest.first != never) {
    const auto& counted = model.counted == Model::Counted::First ? earliest : latest;
    seen[static_cast<std::size_t>(counted.second)] = 1;
  }
  return seen;
}

Mark owner_by(const LineTest& test, const Facts& facts) {
  const auto holds_all = [&](CellSet cells) { return (cells & test.equal) == test.equal; };
  if (std::none_of(facts.cells.begin(), facts.cells.end(), holds_all) ||
      (facts.cells[0] & test.not_empty) != 0) {
    return Mark::Empty;
  }
  return (facts.cells[1] & test.owner) != 0   ? Mark::X
         : (facts.cells[2] & test.owner) != 0 ? Mark::O
                                              : test.if_empty;
}

/// Whether one move can have completed all the lines of `winner` that the model sees.
bool sees_a_last_move(const Model& model, const Facts& facts, Mark winner) {
  std::vector<Cell> last_moves;
  bool is_first = true;
  for (const Line& run : facts.runs) {
    if (run.player != winner || run.length < facts.k || !sees(model.win_check(winner), run, facts))
      continue;
    narrow_last_moves(last_moves, std::exchange(is_first, false), run, facts.k);
  }
  return is_first || !last_moves.empty();
}

bool moved_last(const Model& model, Mark winner, int x_lead) {
  const int lead = winner == Mark::X ? x_lead : -x_lead;
  if (model.first == First::Any) return lead >= 0;
  const bool started = (winner == Mark::X) == (model.first == First::X);
  const int right_lead = started ? 1 : 0;
  if (model.wants_other_mover[static_cast<std::size_t>(winner)]) return lead == right_lead - 1;
  switch (model.turn_test) {
    case Model::TurnTest::Equal: return lead == right_lead;
    case Model::TurnTest::NotTheOther:
    case Model::TurnTest::NotTheOtherAlone: return lead != right_lead - 1;
    case Model::TurnTest::NotAhead: return lead == right_lead || lead < right_lead - 1;
    case Model::TurnTest::Ordered: break;
  }
  return lead >= right_lead;
}

Outcome won_by(Mark winner) { return winner == Mark::X ? Outcome::XWon : Outcome::OWon; }

std::optional<Outcome> check_counts(const Model& model, const Facts& facts) {
  const int lead = model.first == First::X   ? facts.lead
                   : model.first == First::O ? -facts.lead
                                             : std::abs(facts.lead);
  const bool alone = facts.marks == std::abs(lead);
  const auto notices = [&](Model::Noticed when, bool near) {
    switch (when) {
      case Model::Noticed::Always: return true;
      case Model::Noticed::IfNear: return near;
      case Model::Noticed::IfAlone: return alone;
      case Model::Noticed::IfNearAndAlone: return near && alone;
      case Model::Noticed::IfFarOrAlone: break;
    }
    return !near || alone;
  };
  if (lead < model.least_lead && notices(model.low_lead, lead >= -1)) {
    return Outcome::WrongStarter;
  }
  if (lead > model.most_lead && notices(model.high_lead, lead <= 2)) {
    return Outcome::ExtraMove;
  }
  return std::nullopt;
}

bool rejects_both_winning(const Model& model, const Facts& facts) {
  if (model.both_win != Model::BothWin::Rejected) return false;
  if (model.turn_test == Model::TurnTest::NotTheOtherAlone &&
      moved_last(model, Mark::X, facts.lead) && moved_last(model, Mark::O, facts.lead)) {
    return false;
  }
  const auto has_line = [&](Mark player) {
    return std::any_of(facts.runs.begin(), facts.runs.end(), [&](const Line& run) {
      return run.player == player && run.length >= facts.k &&
             (bit(run.direction) & model.both_win_directions) != 0;
    });
  };
  return model.both_win_directions == every_direction || (has_line(Mark::X) && has_line(Mark::O));
}

Outcome conclude(const Model& model, const Facts& facts, const Seen& seen) {
  if (!model.line_beats_counts || seen[1] + seen[2] == 0) {
    if (const auto outcome = check_counts(model, facts)) return *outcome;
  }
  if (model.rejects_empty_board && facts.marks == 0) return Outcome::Impossible;
  if (model.draw == Model::Draw::BeatsChecks && facts.full()) return Outcome::Draw;
  const auto checks = [&](ProblemCode code) {
    return (model.ignored_problems >> static_cast<unsigned>(code) & 1U) == 0;
  };
  if (facts.hidden_problem && checks(*facts.hidden_problem) &&
      (facts.hidden_problem != ProblemCode::NoLastMove || seen[1] + seen[2] > 0)) {
    return Outcome::Impossible;
  }

  const bool x_moved_last = facts.lead > 0 || (facts.lead == 0 && model.first == First::O);
  const Mark last_mover = x_moved_last ? Mark::X : Mark::O;
  Mark winner = seen[1] > 0 ? Mark::X : seen[2] > 0 ? Mark::O : Mark::Empty;
  if (seen[1] > 0 && seen[2] > 0) {
    if (rejects_both_winning(model, facts)) return Outcome::Impossible;
    winner = model.both_win == Model::BothWin::X   ? Mark::X
             : model.both_win == Model::BothWin::O ? Mark::O
                                                   : last_mover;
  }
  if (winner != Mark::Empty) {
    const auto index = static_cast<std::size_t>(winner);
    if ((!model.allows_move_after_win[index] && !moved_last(model, winner, facts.lead)) ||
        (model.rejects_double_line[index] && seen[index] > 1) ||
        (checks(ProblemCode::NoLastMove) && !sees_a_last_move(model, facts, winner))) {
      return Outcome::Impossible;
    }
    return model.draw == Model::Draw::BeatsWin && facts.full() ? Outcome::Draw : won_by(winner);
  }
  if (model.blank_line == Model::BlankLine::EndsTheGame && seen[0] > 0) return won_by(last_mover);
  const std::size_t free = facts.size.cells() - facts.marks;
  if (free <= (model.draw == Model::Draw::OneMoveEarly ? 1U : 0U)) return Outcome::Draw;
  return x_moved_last ? Outcome::ONext : Outcome::XNext;
}

}  // namespace

Model::Model(const Exercise& exercise) : first(exercise.rules.first) {
  for (WinCheck& each : win_checks) each.exact = exercise.rules.exact;
  // In tic-tac-toe the counts make that check needless, so no solution has it.
  if (is_tic_tac_toe(exercise) && !exercise.rules.gravity)
    ignored_problems = 1U << static_cast<unsigned>(ProblemCode::NoLastMove);
  if (exercise.illegal_boards) return;
  // Code that is promised legal boards checks nothing.
  least_lead = std::numeric_limits<int>::min();
  most_lead = std::numeric_limits<int>::max();
  allows_move_after_win.fill(true);
  both_win = BothWin::X;
  ignored_problems = ~0U;
}

Seen Model::look(const Facts& facts) const {
  Seen seen = scan_runs(*this, facts);
  for (const LineTest& test : line_tests) {
    const Mark owner = owner_by(test, facts);
    if (owner != Mark::Empty) ++seen[static_cast<std::size_t>(owner)];
  }
  for (const std::size_t player : {1, 2}) {
    const WinCheck& win_check = win_checks[player - 1];
    for (const CellSet line : win_check.false_lines) {
      if ((facts.cells[player] & line) == line) ++seen[player];
    }
    for (const auto& [own, others] : win_check.mixed_lines) {
      if ((facts.cells[player] & own) == own && (facts.cells[3 - player] & others) == others)
        ++seen[player];
    }
    if ((facts.wrapped[player] & win_check.wrapped) != 0 ||
        (facts.scattered[player] & win_check.scattered) != 0 ||
        (win_check.blank_line_wins && seen[0] > 0)) {
      seen[player] = std::max(seen[player], 1);
    }
    if (overlooks_double_line && seen[player] > 1) seen[player] = 0;
  }
  return seen;
}

Outcome Model::answer(const Facts& facts) const {
  return said[static_cast<std::size_t>(conclude(*this, facts, look(facts)))];
}

Model model_with(const Exercise& exercise, std::span<const Fault> faults) {
  Model model(exercise);
  for (const Fault& fault : faults) fault.apply(model);
  return model;
}

}  // namespace oxo
