#include "conditions.hpp"

#include <algorithm>

#include "core/runs.hpp"
#include "core/words.hpp"

namespace oxo {
namespace {

/// Beyond these, a condition holds on too few boards of tic-tac-toe to explain anything.
constexpr int farthest_lead = 4;
constexpr int most_marks_of_a_player = 6;
constexpr int most_marks = 8;

int lines_of(const View& view, Players players, Directions directions = every_direction) {
  return static_cast<int>(std::ranges::count_if(view.facts.runs, [&](const Line& run) {
    return run.length >= view.facts.k && includes(players, run.player) &&
           (bit(run.direction) & directions) != 0;
  }));
}

int all_detected(const View& view) { return view.detected.x + view.detected.o; }

int marks_of(const View& view, Mark player) {
  return (view.facts.marks + view.facts.lead_of(player)) / 2;
}

bool counts_are_right(const View& view) {
  return view.test_case.outcome != Outcome::WrongStarter &&
         view.test_case.outcome != Outcome::ExtraMove;
}

/// Fills in a code: {0} is the player, and {1} the number.
std::string code_of(std::string_view form, Mark player, int number = 0) {
  return fill_in(form, {player_code(player), number});
}

}  // namespace

std::vector<Condition> detected_line_conditions() {
  std::vector<Condition> all = {
      {"sees-no-line", say("it sees no line"), [](const View& v) { return all_detected(v) == 0; }},
      {"sees-line", say("it sees a line"), [](const View& v) { return all_detected(v) > 0; }},
      {"sees-both", say("it sees lines of both players"),
       [](const View& v) { return v.detected.x > 0 && v.detected.o > 0; }}};
  for (const Mark player : x_and_o) {
    all.push_back({code_of("sees-{0}", player), say("it sees a line of {0}", player),
                   [=](const View& v) { return v.detected[player] > 0; }});
    all.push_back({code_of("sees-only-{0}", player), say("it sees a line of {0} only", player),
                   [=](const View& v) {
                     return v.detected[player] > 0 && v.detected[opponent(player)] == 0;
                   }});
    all.push_back({code_of("sees-no-{0}", player), say("it sees no line of {0}", player),
                   [=](const View& v) { return v.detected[player] == 0; }});
  }
  all.push_back({"sees-one-line", say("it sees just one line"),
                 [](const View& v) { return all_detected(v) == 1; }});
  all.push_back({"sees-two-lines", say("it sees two lines or more"),
                 [](const View& v) { return all_detected(v) > 1; }});
  return all;
}

std::vector<Condition> line_conditions() {
  std::vector<Condition> all = {
      {"no-line", say("nobody has a line"), [](const View& v) { return !v.test_case.has_line; }},
      {"has-line", say("somebody has a line"), [](const View& v) { return v.test_case.has_line; }},
      {"blank-line", say("a line is blank"),
       [](const View& v) { return !v.facts.blank_lines.empty(); }},
      {"overlong-run", say("a run is longer than it needs to be"), [](const View& v) {
         return std::ranges::any_of(v.facts.runs,
                                    [&](const Line& run) { return run.length > v.facts.k; });
       }}};
  for (const Mark player : x_and_o) {
    all.push_back({code_of("{0}-has-line", player), say("{0} has a line", player),
                   [=](const View& v) { return lines_of(v, only(player)) > 0; }});
    all.push_back({code_of("{0}-has-two-lines", player), say("{0} has two lines or more", player),
                   [=](const View& v) { return lines_of(v, only(player)) > 1; }});
  }
  for (const Direction direction : all_directions) {
    const std::string line = direction_name(direction);
    const auto has_it = [=](Players players) {
      return [=](const View& v) { return lines_of(v, players, bit(direction)) > 0; };
    };
    all.push_back(
        {"has-" + direction_code(direction), say("somebody has {0}", line), has_it(Players::Both)});
    for (const Mark player : x_and_o) {
      all.push_back({code_of("{0}-has-", player) + direction_code(direction),
                     say("{0} has {1}", player, line), has_it(only(player))});
    }
  }
  return all;
}

std::vector<Condition> lead_conditions() {
  std::vector<Condition> all;
  for (int lead = -farthest_lead; lead <= farthest_lead; ++lead) {
    all.push_back({code_of(lead == 0 ? "equal-counts" : "{0}-lead-eq-{1}",
                           lead > 0 ? Mark::X : Mark::O, std::abs(lead)),
                   describe_lead(lead), [=](const View& v) { return v.facts.lead == lead; }});
  }
  for (const Mark player : x_and_o) {
    for (int lead = 1; lead <= farthest_lead; ++lead) {
      all.push_back({code_of("{0}-lead-ge-{1}", player, lead),
                     say("{0} leads by {1} or more", player, lead),
                     [=](const View& v) { return v.facts.lead_of(player) >= lead; }});
      all.push_back({code_of("{0}-lead-lt-{1}", player, lead),
                     lead == 1 ? say("{0} does not lead", player)
                               : say("{0} does not lead by {1} or more", player, lead),
                     [=](const View& v) { return v.facts.lead_of(player) < lead; }});
    }
  }
  all.push_back({"right-counts", say("neither player has too many marks"), counts_are_right});
  all.push_back(
      {"wrong-counts", say("a player has too many marks"), std::not_fn(counts_are_right)});
  all.push_back({"full", say("the board is full"), [](const View& v) { return v.facts.full(); }});
  all.push_back(
      {"not-full", say("the board is not full"), [](const View& v) { return !v.facts.full(); }});
  return all;
}

std::vector<Condition> last_mover_conditions(First first) {
  // With equal counts, the last move could be either player's.
  if (first == First::Any) return {};
  const auto where = [=](auto wanted) {
    return [=](const View& v) {
      const Mark starter = first == First::X ? Mark::X : Mark::O;
      const Mark last_mover = v.facts.lead == 0 ? opponent(starter) : starter;
      return v.test_case.has_line && counts_are_right(v) &&
             wanted(lines_of(v, only(last_mover)) > 0, lines_of(v, only(opponent(last_mover))) > 0);
    };
  };
  return {{"move-after-line", say("a player has a line and the other made the last move"),
           where([](bool, bool other) { return other; })},
          {"loser-moved-last", say("only one player has a line and the other made the last move"),
           where([](bool last_mover, bool other) { return other && !last_mover; })},
          {"winner-moved-last", say("only the player who made the last move has a line"),
           where([](bool last_mover, bool other) { return last_mover && !other; })}};
}

std::vector<Condition> count_conditions() {
  std::vector<Condition> all;
  for (const Mark player : x_and_o) {
    for (int count = 1; count <= most_marks_of_a_player; ++count) {
      all.push_back({code_of("{0}-marks-ge-{1}", player, count),
                     count == 1 ? say("{0} has a mark", player)
                                : say("{0} has {1} marks or more", player, count),
                     [=](const View& v) { return marks_of(v, player) >= count; }});
      all.push_back({code_of("{0}-marks-lt-{1}", player, count),
                     count == 1 ? say("{0} has no mark", player)
                                : say("{0} has fewer than {1} marks", player, count),
                     [=](const View& v) { return marks_of(v, player) < count; }});
    }
  }
  for (int count = 0; count <= most_marks; ++count) {
    all.push_back({fill_in("marks-eq-{0}", {count}), say("the number of marks is {0}", count),
                   [=](const View& v) { return v.facts.marks == count; }});
    if (count == 0) continue;
    all.push_back({fill_in("marks-ge-{0}", {count}),
                   say("the number of marks is {0} or more", count),
                   [=](const View& v) { return v.facts.marks >= count; }});
    all.push_back({fill_in("marks-le-{0}", {count}),
                   say("the number of marks is {0} or less", count),
                   [=](const View& v) { return v.facts.marks <= count; }});
  }
  return all;
}

}  // namespace oxo
