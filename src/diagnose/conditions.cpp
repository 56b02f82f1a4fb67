#include "conditions.hpp"

#include <algorithm>

#include "core/runs.hpp"
#include "core/words.hpp"
#include "faults/line_faults.hpp"

namespace oxo {
namespace {

/// Counts the runs of k or more for which `wanted` holds.
template <class Wanted>
auto at_least(int count, Wanted wanted) {
  return [=](const View& view) {
    const Facts& facts = view.facts;
    return std::count_if(facts.runs.begin(), facts.runs.end(), [&](const Line& run) {
             return run.length >= facts.k && wanted(run, facts);
           }) >= count;
  };
}

int lines_seen(const View& view, Mark player) {
  return view.seen[static_cast<std::size_t>(player)];
}
int lines_seen(const View& view) { return lines_seen(view, Mark::X) + lines_seen(view, Mark::O); }
int lead_of(const View& view, Mark player) {
  return player == Mark::X ? view.facts.lead : -view.facts.lead;
}
int marks_of(const View& view, Mark player) {
  return (view.facts.marks + lead_of(view, player)) / 2;
}

bool counts_are_right(const View& view) {
  return view.test_case.outcome != Outcome::WrongStarter &&
         view.test_case.outcome != Outcome::ExtraMove;
}

}  // namespace

std::vector<Condition> legality_conditions() {
  return {
      {say("the board is legal"), [](const View& v) { return is_legal(v.test_case.outcome); }},
      {say("the board is invalid"), [](const View& v) { return !is_legal(v.test_case.outcome); }}};
}

std::vector<Condition> detected_line_conditions() {
  std::vector<Condition> all = {
      {say("it sees no line"), [](const View& v) { return lines_seen(v) == 0; }},
      {say("it sees a line"), [](const View& v) { return lines_seen(v) > 0; }},
      {say("it sees lines of both players"),
       [](const View& v) { return lines_seen(v, Mark::X) > 0 && lines_seen(v, Mark::O) > 0; }}};
  for (const Mark player : {Mark::X, Mark::O}) {
    all.push_back({say("it sees a line of {0}", player),
                   [=](const View& v) { return lines_seen(v, player) > 0; }});
    all.push_back({say("it sees a line of {0} only", player), [=](const View& v) {
                     return lines_seen(v, player) > 0 && lines_seen(v, opponent(player)) == 0;
                   }});
    all.push_back({say("it sees no line of {0}", player),
                   [=](const View& v) { return lines_seen(v, player) == 0; }});
  }
  all.push_back({say("it sees just one line"), [](const View& v) { return lines_seen(v) == 1; }});
  all.push_back(
      {say("it sees two lines or more"), [](const View& v) { return lines_seen(v) > 1; }});
  return all;
}

std::vector<Condition> line_conditions() {
  std::vector<Condition> all = {
      {say("nobody has a line"), [](const View& v) { return !v.test_case.has_line; }},
      {say("somebody has a line"), [](const View& v) { return v.test_case.has_line; }},
      {say("a line is blank"),
       at_least(1, [](const Line& run, auto&) { return run.player == Mark::Empty; })},
      {say("a run is longer than it needs to be"), at_least(1, [](const Line& run, auto& facts) {
         return run.player != Mark::Empty && run.length > facts.k;
       })}};
  for (const Mark player : {Mark::X, Mark::O}) {
    const auto owned = [=](const Line& run, auto&) { return run.player == player; };
    all.push_back({say("{0} has a line", player), at_least(1, owned)});
    all.push_back({say("{0} has two lines or more", player), at_least(2, owned)});
  }
  for (const Direction direction : all_directions) {
    for (const Mark player : {Mark::Empty, Mark::X, Mark::O}) {
      const std::string kind = direction_name(direction);
      all.push_back(
          {player == Mark::Empty ? say("somebody has {0}", kind) : say("{0} has {1}", player, kind),
           at_least(1, [=](const Line& run, auto&) {
             return run.direction == direction && run.player != Mark::Empty &&
                    (player == Mark::Empty || run.player == player);
           })});
    }
  }
  return all;
}

std::vector<Condition> lead_conditions() {
  constexpr int farthest = 4;
  std::vector<Condition> all;
  for (int lead = -farthest; lead <= farthest; ++lead) {
    all.push_back({describe_lead(lead), [=](const View& v) { return v.facts.lead == lead; }});
  }
  for (const Mark player : {Mark::X, Mark::O}) {
    for (int lead = 1; lead <= farthest; ++lead) {
      all.push_back({say("{0} leads by {1} or more", player, lead),
                     [=](const View& v) { return lead_of(v, player) >= lead; }});
      all.push_back({lead == 1 ? say("{0} does not lead", player)
                               : say("{0} does not lead by {1} or more", player, lead),
                     [=](const View& v) { return lead_of(v, player) < lead; }});
    }
  }
  all.push_back({say("neither player has too many marks"), counts_are_right});
  all.push_back({say("a player has too many marks"), std::not_fn(counts_are_right)});
  all.push_back({say("the board is full"), [](const View& v) { return v.facts.full(); }});
  all.push_back({say("the board is not full"), [](const View& v) { return !v.facts.full(); }});
  return all;
}

std::vector<Condition> count_conditions() {
  std::vector<Condition> all;
  for (const Mark player : {Mark::X, Mark::O}) {
    for (int count = 1; count <= 6; ++count) {
      all.push_back({count == 1 ? say("{0} has a mark", player)
                                : say("{0} has {1} marks or more", player, count),
                     [=](const View& v) { return marks_of(v, player) >= count; }});
      all.push_back({count == 1 ? say("{0} has no mark", player)
                                : say("{0} has fewer than {1} marks", player, count),
                     [=](const View& v) { return marks_of(v, player) < count; }});
    }
  }
  for (int count = 0; count < 9; ++count) {
    all.push_back({say("the number of marks is {0}", count),
                   [=](const View& v) { return v.facts.marks == count; }});
    if (count == 0) continue;
    all.push_back({say("the number of marks is {0} or more", count),
                   [=](const View& v) { return v.facts.marks >= count; }});
    all.push_back({say("the number of marks is {0} or less", count),
                   [=](const View& v) { return v.facts.marks <= count; }});
  }
  return all;
}

}  // namespace oxo
