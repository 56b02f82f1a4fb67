// The known faults. The earlier of two that give the same answers is the one that is named.
#include <limits>

#include "core/words.hpp"
#include "faults/line_faults.hpp"
#include "faults/model.hpp"

namespace oxo {
namespace {

using Faults = std::vector<Fault>;

template <class Value>
std::function<void(Model&)> setting(Value Model::*member, Value value) {
  return [=](Model& model) { model.*member = value; };
}

std::function<void(Model&)> saying(std::vector<std::pair<Outcome, Outcome>> changes) {
  return [changes = std::move(changes)](Model& model) {
    for (const auto& [right, said] : changes) model.said[static_cast<std::size_t>(right)] = said;
  };
}

void add_starter_faults(const Exercise& exercise, Faults& faults) {
  const std::string group = say("The wrong player starts");
  for (const First first : {First::X, First::O, First::Any}) {
    if (first == exercise.rules.first) continue;
    const std::string clause = first == First::Any
                                   ? say("lets either player start")
                                   : say("has the wrong starter: it assumes that {0} moves first",
                                         first == First::X ? Mark::X : Mark::O);
    faults.push_back({group, clause, setting(&Model::first, first)});
  }
}

void add_count_faults(const Exercise& exercise, Faults& faults) {
  const bool either = exercise.rules.first == First::Any;
  const Mark first = exercise.rules.first == First::O ? Mark::O : Mark::X;
  const Mark second = opponent(first);
  const std::string leader = either ? say("a player") : Word(first).text;
  constexpr int far = std::numeric_limits<int>::max();
  const std::string group = say("A count rule is missing or off by one");
  const auto add = [&](const std::string& clause, const std::function<void(Model&)>& edit) {
    using Test = Model::TurnTest;
    for (const Test test :
         {Test::Equal, Test::NotTheOther, Test::NotTheOtherAlone, Test::Ordered, Test::NotAhead}) {
      faults.push_back({group, clause, [=](Model& model) {
                          edit(model);
                          model.turn_test = test;
                        }});
    }
  };
  add(say("lets {0} be any number of marks ahead", leader), setting(&Model::most_lead, far));
  add(say("lets {0} be two marks ahead", leader), setting(&Model::most_lead, 2));
  add(say("never lets {0} be a mark ahead", leader), setting(&Model::most_lead, 0));
  add(say("rejects equal numbers of marks"), setting(&Model::least_lead, 1));
  add(say("notices that {0} is too far ahead only when that is by exactly two", leader),
      setting(&Model::high_lead, Model::Noticed::IfNear));
  add(say("notices that {0} is too far ahead only while the other player has no mark", leader),
      setting(&Model::high_lead, Model::Noticed::IfAlone));
  add(say("notices that {0} is too far ahead only with two marks against none", leader),
      setting(&Model::high_lead, Model::Noticed::IfNearAndAlone));
  faults.push_back(
      {group, say("calls a win before it compares the numbers of marks"), [](Model& model) {
         model.line_beats_counts = true;
         model.allows_move_after_win.fill(true);
       }});
  if (either) return;
  add(say("lets {0} be one mark ahead, though {1} starts", second, first),
      setting(&Model::least_lead, -1));
  add(say("lets {0} be any number of marks ahead", second), setting(&Model::least_lead, -far));
  add(say("notices that {0} is ahead only when that is by exactly one", second),
      setting(&Model::low_lead, Model::Noticed::IfNear));
  add(say("lets {0} be one mark ahead once {1} has a mark", second, first),
      setting(&Model::low_lead, Model::Noticed::IfFarOrAlone));
  add(say("compares the numbers of marks only where there is a line"), [](Model& model) {
    model.least_lead = -far;
    model.most_lead = far;
  });
}

void add_winner_faults(Faults& faults) {
  const std::string after_win = say("A move after a win is allowed");
  const std::string double_line = say("A legal double line is rejected");
  faults.push_back({after_win, say("allows a move after a win"),
                    setting(&Model::allows_move_after_win, {true, true, true})});
  faults.push_back({double_line, say("rejects a win with two lines at once"),
                    setting(&Model::rejects_double_line, {true, true, true})});
  for (const Mark player : {Mark::X, Mark::O}) {
    const auto index = static_cast<std::size_t>(player);
    faults.push_back({after_win, say("lets {0} move after {1} has won", opponent(player), player),
                      [=](Model& model) { model.allows_move_after_win[index] = true; }});
    faults.push_back({double_line, say("rejects a win by {0} with two lines at once", player),
                      [=](Model& model) { model.rejects_double_line[index] = true; }});
    faults.push_back(
        {after_win,
         say("expects {0} to have moved last when {1} has won", opponent(player), player),
         [=](Model& model) { model.wants_other_mover[index] = true; }});
  }
  faults.push_back({say("Both players may win"), say("lets both players have a line"),
                    setting(&Model::both_win, Model::BothWin::LastMover)});
  faults.push_back({say("Both players may win"),
                    say("rejects lines of both players only when they are rows"),
                    setting(&Model::both_win_directions, bit(Direction::Row))});
  faults.push_back({say("Both players may win"),
                    say("rejects lines of both players only when they are columns"),
                    setting(&Model::both_win_directions, bit(Direction::Column))});
}

void add_precedence_faults(Faults& faults) {
  faults.push_back({say("Only one line counts"), say("sees no win where a player has two lines"),
                    setting(&Model::overlooks_double_line, true)});
  for (const Mark player : {Mark::X, Mark::O}) {
    faults.push_back(
        {say("Both players may win"),
         say("overlooks a line of {0} when {1} has one too", opponent(player), player),
         setting(&Model::both_win, player == Mark::X ? Model::BothWin::X : Model::BothWin::O)});
  }
}

void add_hidden_problem_faults(const Exercise& exercise, Faults& faults) {
  const auto add = [&](const std::string& clause, std::initializer_list<ProblemCode> codes) {
    unsigned ignored = 0;
    for (const ProblemCode code : codes) ignored |= 1U << static_cast<unsigned>(code);
    faults.push_back({say("The order of the moves is not checked"), clause,
                      [=](Model& model) { model.ignored_problems |= ignored; }});
  };
  add(say("never checks that one last move can have completed all the winner's lines"),
      {ProblemCode::NoLastMove});
  if (exercise.rules.gravity) add(say("lets a mark float"), {ProblemCode::FloatingMark});
  if (exercise.rules.gravity || exercise.rules.exact) {
    add(say("never checks that the marks can be played in some order"), {ProblemCode::NoMoveOrder});
  }
}

void add_ending_faults(const Exercise& exercise, Faults& faults) {
  const std::string draws = say("A draw is judged wrongly");
  faults.push_back({draws, say("calls a win on the last move a draw"),
                    setting(&Model::draw, Model::Draw::BeatsWin)});
  faults.push_back({draws, say("calls a full board a draw before it looks for lines"),
                    setting(&Model::draw, Model::Draw::BeatsChecks)});
  faults.push_back({draws, say("calls a draw while one cell is free"),
                    setting(&Model::draw, Model::Draw::OneMoveEarly)});
  faults.push_back({draws, say("never calls a draw"), saying({{Outcome::Draw, Outcome::XNext}})});

  const std::string finished = say("Finished is mixed up with reachable");
  faults.push_back({finished, say("takes an unfinished game for a finished one"),
                    saying({{Outcome::XNext, Outcome::Draw}, {Outcome::ONext, Outcome::Draw}})});
  const std::string swapped = say("Two answers are swapped");
  const auto add_swap = [&](const std::string& clause, Outcome a, Outcome b) {
    faults.push_back({swapped, clause, saying({{a, b}, {b, a}})});
  };
  add_swap(say("names the wrong winner"), Outcome::XWon, Outcome::OWon);
  add_swap(say("names the wrong player to move"), Outcome::XNext, Outcome::ONext);
  faults.push_back({swapped, say("swaps the answers for a draw and for an unfinished game"),
                    saying({{Outcome::Draw, Outcome::XNext},
                            {Outcome::XNext, Outcome::Draw},
                            {Outcome::ONext, Outcome::Draw}})});
  if (!exercise.illegal_boards) return;
  add_swap(say("swaps the two answers about the turn order"), Outcome::WrongStarter,
           Outcome::ExtraMove);
  faults.push_back(
      {finished, say("accepts only finished games"),
       saying({{Outcome::XNext, Outcome::Impossible}, {Outcome::ONext, Outcome::Impossible}})});
  faults.push_back(
      {finished, say("rejects the empty board"), setting(&Model::rejects_empty_board, true)});
  faults.push_back({draws, say("rejects a draw"), saying({{Outcome::Draw, Outcome::Impossible}})});
}

void add_scan_faults(Faults& faults) {
  using BlankLine = Model::BlankLine;
  const std::string blank_wins = say("A blank line wins");
  faults.push_back({blank_wins, say("takes a line of empty cells for a win"),
                    setting(&Model::blank_line, BlankLine::EndsTheGame)});
  for (const Mark player : {Mark::X, Mark::O}) {
    faults.push_back({blank_wins, say("takes a line of empty cells for a line of {0}", player),
                      [=](Model& model) { model.win_check(player).blank_line_wins = true; }});
  }
  for (const ScanOrder order : {ScanOrder::RowsFirst, ScanOrder::ColumnsFirst,
                                ScanOrder::Interleaved, ScanOrder::DiagonalsFirst}) {
    const auto add = [&](const std::string& group, const std::string& clause, BlankLine blank_line,
                         Model::Counted counted) {
      faults.push_back({group, clause, [=](Model& model) {
                          model.order = order;
                          if (blank_line != BlankLine::Ignored) model.blank_line = blank_line;
                          if (counted != Model::Counted::All) model.counted = counted;
                        }});
    };
    const std::string hides = say("A blank line hides a win");
    add(hides, say("sees no win if the first line of equal cells that it finds is blank"),
        BlankLine::HidesAllIfFirst, Model::Counted::All);
    add(hides, say("stops looking at a blank line, which hides any win after it"),
        BlankLine::HidesLaterLines, Model::Counted::All);
    const std::string one_line = say("Only one line counts");
    add(one_line, say("counts only the first line that it finds"), BlankLine::Ignored,
        Model::Counted::First);
    add(one_line, say("counts only the last line that it finds"), BlankLine::Ignored,
        Model::Counted::Last);
  }
}

}  // namespace

std::vector<Fault> reasoning_faults(const Exercise& exercise) {
  Faults faults;
  add_starter_faults(exercise, faults);
  if (exercise.illegal_boards) {
    add_count_faults(exercise, faults);
    add_winner_faults(faults);
    add_hidden_problem_faults(exercise, faults);
  }
  add_precedence_faults(faults);
  add_ending_faults(exercise, faults);
  add_scan_faults(faults);
  return faults;
}

std::vector<Fault> fault_catalogue(const Exercise& exercise) {
  Faults faults = reasoning_faults(exercise);
  add_line_faults(exercise, faults);
  return faults;
}

}  // namespace oxo
