#include "trial.hpp"

#include <algorithm>

#include "names.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// Only a function that is named for a win is worth another try after it has hung.
std::string way_of(const Check& check) {
  if (!asks_about_a_win(check.name)) return "";
  return check.takes_last_move() ? "with the last move" : "without it";
}

}  // namespace

std::vector<Trial> try_guesses(std::vector<Guess> guesses, const Game& game,
                               std::span<const Probe> probes, Prober& prober) {
  std::vector<Trial> trials;
  std::vector<Prober::Line> lines;
  for (Guess& guess : guesses) {
    Trial& trial = trials.emplace_back(Trial{std::move(guess)});
    const std::string way = way_of(trial.check);
    for (const Probe& probe : probes) {
      std::vector<Call> calls = calls_of(trial.check, game.rules, probe);
      // The grading asks about every last move, but two are enough to tell a convention by.
      calls.resize(std::min<std::size_t>(calls.size(), 2));
      for (const Call& call : calls) {
        trial.calls.push_back({&probe, call.player});
        for (std::string& line : call_lines(trial.layout, game.rules, probe.board, call))
          lines.push_back({std::move(line), trial.check.full_name(), way});
      }
    }
  }
  std::vector<std::optional<Result>> results = prober.ask(lines);
  auto result = results.begin();
  for (Trial& trial : trials) {
    for (Observed& call : trial.calls) {
      const auto last = result + std::ssize(trial.check.or_else);
      const auto decisive =
          std::find_if(result, last, [](const auto& each) { return !each || each->is_truthy; });
      call.result = std::move(*decisive);
      call.has_exited = prober.has_exited(lines[decisive - results.begin()]);
      result = last + 1;
    }
  }
  return trials;
}

std::set<const Probe*> wrong_probes(const Check& check, std::span<const Observed> calls,
                                    bool loosely) {
  std::set<const Probe*> wrong;
  for (const Observed& call : calls) {
    const Wanted wanted = check.wanted(call.probe->outcome, call.player);
    if (wanted.is_asked() && !(call.result && wanted.accepts(*call.result, loosely)))
      wrong.insert(call.probe);
  }
  return wrong;
}

std::vector<Observed> answers_in(const Check& check, std::vector<Observed> calls) {
  for (Observed& call : calls) {
    if (call.result) call.result = check.answer_from(*call.result);
  }
  return calls;
}

std::vector<std::string> parts_of(std::span<const Observed> calls) {
  constexpr std::size_t most = 5;
  std::vector<std::string> parts = {""};
  const auto add = [&](const std::string& part) {
    const bool is_name =
        std::ranges::all_of(part, [](char c) { return c == '_' || is_letter(c) || is_digit(c); });
    if (is_name && parts.size() < most && std::ranges::count(parts, part) == 0)
      parts.push_back(part);
  };
  for (const Observed& call : calls) {
    if (!call.result) continue;
    const Json& value = call.result->value;
    // A getter may give back the board, whose cells are no answers.
    if ((value.contains("dictionary") ? value["dictionary"] : value).size() >= Size().cells())
      continue;
    for (std::size_t i = 0; value.is_array() && i < std::min<std::size_t>(value.size(), 2); ++i) {
      add(std::to_string(i));
    }
    if (!value.contains("dictionary")) continue;
    for (const Json& entry : value["dictionary"]) {
      if (entry.size() == 2 && entry.front().is_string()) add(entry.front());
    }
  }
  return parts;
}

}  // namespace oxo
