#include "check_search.hpp"

#include <algorithm>

#include "announcements.hpp"
#include "doubts.hpp"
#include "draw_check.hpp"
#include "names.hpp"
#include "notes.hpp"
#include "split_check.hpp"

namespace oxo {
namespace {

/// How well its answers tell the won boards from the ongoing ones, or 0 if they do not.
int screening_score(const Trial& trial) {
  const std::optional<Result>& first = trial.calls.front().result;
  std::set<const Probe*> noticed;
  bool raises_an_alarm = false;
  for (const Observed& call : trial.calls) {
    if (!first || (!call.probe->has_line && !call.result)) return 0;
    if (!call.result || call.result->value == first->value) continue;
    if (call.probe->has_line) {
      noticed.insert(call.probe);
    } else {
      raises_an_alarm |= call.result->is_truthy || first->is_truthy;
    }
  }
  // One mistyped cell makes a check see a line on many a crowded board.
  if (raises_an_alarm) return sounds_like_a_check(trial.check.name) ? 1 : 0;
  return 2 * static_cast<int>(noticed.size());
}

/// Of two ways to call one function. What the file shows comes before what does well.
bool is_better_guess(const Fit& a, const Fit& b) {
  const auto key = [](const Fit& fit) {
    // A count of moves that turns up a draw must be meant, even if it also shows a fault.
    const bool may_count = fit.check.takes(Slot::Role::MarkCount) &&
                           std::ranges::none_of(fit.wrong, &Probe::is_ongoing);
    const bool finds_the_draw = fit.check.tells_a_draw() && (may_count || fit.wrong.empty());
    // A flag that ends the game may hide that the wrong winner, or a draw too, is announced.
    const bool is_an_effect = !fit.check.answer_variable.empty();
    // A faulty check may do a little better upside down by chance.
    const std::size_t handicap = fit.layout.bottom_up && !fit.wrong.empty() ? 2 : 0;
    return std::tuple(fit.support, is_an_effect, is_an_effect ? -static_cast<int>(fit.tells) : 0,
                      !finds_the_draw, fit.latitude == Latitude::Wide && !fit.wrong.empty(),
                      fit.wrong.size() + handicap, fit.latitude, -static_cast<int>(fit.tells));
  };
  return key(a) < key(b);
}

/// Of two functions. One that calls the other tells more of the game, unless it is something else
/// that only happens to call it.
bool is_better_check(const Fit& a, const Fit& b) {
  const bool a_is_outer = a.function->leads_to(*b.function);
  const bool are_nested = a.function->is_nested_with(*b.function);
  if (are_nested && a.wrong.size() != b.wrong.size()) {
    const Fit& outer = a_is_outer ? a : b;
    const Fit& inner = a_is_outer ? b : a;
    return a_is_outer == (outer.wrong.size() < inner.wrong.size() || is_plainly_a_check(outer));
  }
  const auto key = [&](const Fit& fit, bool is_outer) {
    return std::tuple(fit.check.answer_variable.empty(), speaks_of_winning(fit.check.name),
                      sounds_like_a_check(fit.check.name), are_nested ? 0 : fit.noticed.size() / 4,
                      fit.tells, is_outer);
  };
  return key(a, a_is_outer) > key(b, are_nested && !a_is_outer);
}

/// The guess from which a fit was worked out.
Guess as_asked(Guess guess) {
  for (Slot& slot : guess.check.slots) {
    const bool is_one_player =
        slot.role == Slot::Role::Mover || slot.role == Slot::Role::NextPlayer;
    if (is_one_player && !guess.check.takes_last_move()) slot.role = Slot::Role::Player;
  }
  guess.check.answers.fill({Wanted::Kind::Truthy});
  return guess;
}

}  // namespace

bool is_plainly_a_check(const Fit& fit) {
  return sounds_like_a_check(fit.check.name) && fit.check.answer_variable.empty() &&
         !has_one_of(fit.check.name, "move moves can block possible");
}

void CheckSearch::look_among(const Functions& functions, Latitude latitude) {
  if (probes_.empty() || functions.empty()) return;
  add_fits(screened(functions, latitude));
  constexpr int most_steps = 3;
  for (int step = 0; step < most_steps && best() != nullptr && !best()->wrong.empty(); ++step) {
    const Fit before = *best();
    add_fits(neighbours_of(clues_, game_, as_asked(before)));
    if (!is_better_guess(*best(), before)) break;
  }
}

const Fit* CheckSearch::best() const {
  const Fit* chosen = nullptr;
  for (const Fit* fit : best_of_each_function()) {
    if (chosen == nullptr || is_better_check(*fit, *chosen)) chosen = fit;
  }
  return chosen;
}

bool CheckSearch::lacks_a_value() const {
  return !best()->wrong.empty() && !unset_variables(clues_, *best()).empty();
}

Assumption CheckSearch::assumption(const Functions& candidates) {
  const std::optional<TwinChecks> twins = twin_checks(*best(), fits_);
  const Fit& win = twins ? twins->both : surest();
  const DrawCheck draw =
      find_draw_check(clues_, game_, candidates, win, probes_, request_, prober_);
  Assumption found{.doubt_if_wrong = doubt_if_wrong(clues_, game_, win, fits_, probes_, request_),
                   .doubt_if_right = doubt_if_right(clues_, game_, win, fits_, request_)};
  if (found.doubt_if_right.empty())
    found.doubt_if_right = doubt_about_announcements(game_, win, probes_, prober_);
  Exercise& exercise = found.exercise;
  exercise.rules = game_.rules;
  exercise.smallest = exercise.largest = exercise.largest_graded = game_.size;
  exercise.layout = draw.layout;
  exercise.entry_points[request_.language] = {};
  std::vector<Check> checks = twins ? twins->checks : std::vector{win.check};
  if (draw.check) checks.push_back(*draw.check);
  exercise.set_checks(checks);
  found.notes = notes_on(clues_, win);
  if (!draw.note.empty()) found.notes.insert(found.notes.begin(), draw.note);
  for (const Fit* fit : best_of_each_function()) {
    if (!win.function->leads_to(*fit->function) &&
        std::ranges::count(checks, fit->check.full_name(), &Check::full_name) == 0)
      found.rivals.push_back(fit->check.full_name());
  }
  return found;
}

const Fit& CheckSearch::surest() const {
  const auto is_in_doubt = [&](const Fit& fit) {
    return !(fit.wrong.empty() ? doubt_if_right(clues_, game_, fit, fits_, request_)
                               : doubt_if_wrong(clues_, game_, fit, fits_, probes_, request_))
                .empty();
  };
  const Fit& first = *best();
  if (!is_often_wrong(first, probes_.size()) || !is_in_doubt(first)) return first;
  for (const Fit* other : best_of_each_function()) {
    // To pass over a check for one of its helpers would hide its faults.
    if (!first.function->is_nested_with(*other->function) && asks_about_a_win(other->check.name) &&
        !is_often_wrong(*other, probes_.size()) && !is_in_doubt(*other))
      return *other;
  }
  return first;
}

std::vector<Guess> CheckSearch::screened(const Functions& functions, Latitude latitude) {
  std::vector<Guess> guesses;
  for (const FunctionOutline* function : functions) {
    for (Guess& guess : guesses_for(clues_, game_, *function, latitude))
      guesses.push_back(std::move(guess));
  }
  const std::vector<Trial> trials =
      try_guesses(guesses, game_, std::span(probes_).first(screening_probes), prober_);
  std::multimap<int, const Trial*, std::greater<>> ranked;
  for (const Trial& trial : trials) {
    if (const int score = screening_score(trial); score > 0) ranked.emplace(score, &trial);
  }
  // Those that are left out here are tried as neighbours, if the best proves wrong.
  const int most_alike = game_.size == Size{} ? 12 : 4;
  std::map<std::tuple<const FunctionOutline*, Support, Latitude, std::string, std::size_t, bool>,
           int>
      counts;
  guesses.clear();
  for (const auto& [score, trial] : ranked) {
    const Check& check = trial->check;
    if (++counts[{trial->function, trial->support, trial->latitude, check.answer_variable,
                  check.slots.size(), check.takes(Slot::Role::MarkCount)}] <= most_alike) {
      guesses.push_back(*trial);
    }
  }
  return guesses;
}

void CheckSearch::add_fits(std::vector<Guess> guesses) {
  for (const Trial& trial : try_guesses(std::move(guesses), game_, probes_, prober_)) {
    if (std::optional<Fit> fit = fit_of(trial, clues_, request_)) fits_.push_back(std::move(*fit));
  }
}

std::vector<const Fit*> CheckSearch::best_of_each_function() const {
  std::map<const FunctionOutline*, const Fit*> best;
  for (const Fit& fit : fits_) {
    if (fit.support == Support::Possible) continue;
    const Fit*& held = best[fit.function];
    if (held == nullptr || is_better_guess(fit, *held)) held = &fit;
  }
  std::vector<const Fit*> all;
  all.reserve(best.size());
  for (const auto& entry : best) all.push_back(entry.second);
  return all;
}

}  // namespace oxo
