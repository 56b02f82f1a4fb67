#include "draw_check.hpp"

#include <algorithm>

#include "names.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

/// Whether the name promises true for a full board, or false, or says nothing of it.
std::optional<bool> promise_of(const Check& check) {
  const std::string name = !check.answer_part.empty() ? check.answer_part
                           : !check.answer_variable.empty()
                               ? std::string(last_part(check.answer_variable))
                               : check.name;
  const std::vector<std::string> words = words_in(name);
  const bool is_a_verb = words.size() > 1 && words[0] == "draw" && !has_one_of(name, "check game");
  if (is_a_verb || sounds_like_a_row(name) || sounds_like_a_column(name)) return std::nullopt;
  const bool is_negated = has_one_of(name, "no not");
  if (speaks_of_a_draw(name) || speaks_of_being_full(name)) return !is_negated;
  // In can_win_top_left, the last word is a side of the board.
  const bool names_a_side = has_one_of(name, "top bottom middle upper lower") ||
                            contains_one_of(name, "diag") || speaks_of_winning(name);
  if (has_one_of(name, "room left remaining") && !names_a_side) return is_negated;
  return std::nullopt;
}

bool is_yes_or_no(const Json& value) {
  return value.is_boolean() || value.is_null() || value == 0 || value == 1;
}

struct Candidate : Guess {
  std::size_t wrong = 0;
  bool is_named = false;
};

std::optional<Candidate> as_draw_check(const Guess& guess, std::span<const Observed> calls,
                                       const Clues& clues) {
  std::array<std::size_t, 2> truthy_by_full{};
  std::array<std::size_t, 2> count_by_full{};
  bool has_truth_value = false;
  for (const Observed& call : calls) {
    if (!call.result || !is_yes_or_no(call.result->value)) return std::nullopt;
    has_truth_value |= call.result->value.is_boolean();
    ++count_by_full[call.probe->is_full() ? 1 : 0];
    truthy_by_full[call.probe->is_full() ? 1 : 0] += call.result->is_truthy ? 1 : 0;
  }
  const std::size_t truthy = truthy_by_full[0] + truthy_by_full[1];
  const bool is_constant = truthy == 0 || truthy == calls.size();
  const std::optional<bool> promise = promise_of(guess.check);
  // Any function that compares two numbers tells a full board by its count.
  if (!promise && guess.check.takes(Role::MarkCount) && !sounds_like_a_check(guess.check.name))
    return std::nullopt;
  if (is_constant && !(promise && has_truth_value)) return std::nullopt;
  const bool true_if_full =
      is_constant ? *promise
                  : truthy_by_full[1] * count_by_full[0] > truthy_by_full[0] * count_by_full[1];

  Candidate candidate{guess, 0, promise.has_value()};
  Check& check = candidate.check;
  const auto as_wanted = [](bool truth) {
    return Wanted{truth ? Wanted::Kind::Truthy : Wanted::Kind::Falsy, truth};
  };
  check.answers.fill(as_wanted(!true_if_full));
  check.answer(Outcome::Draw) = as_wanted(true_if_full);
  check.answer(Outcome::XWon) = check.answer(Outcome::OWon) = {};
  candidate.wrong = wrong_probes(check, calls, true).size();
  // Only a function that is called a draw check, and is given all that it reads, can be blamed.
  const bool can_be_blamed = promise == true_if_full && unset_variables(clues, guess).empty() &&
                             !check.takes(Role::MarkCount) && !reads_the_page(clues, guess);
  return candidate.wrong == 0 || can_be_blamed ? std::optional(candidate) : std::nullopt;
}

/// A game that keeps its board in one variable does not keep it in another too.
bool holds_the_board(const std::string& variable, const Check& win) {
  const auto is_another = [&](const Slot& slot) {
    return slot.role == Role::Board && !slot.variable.empty() &&
           last_part(slot.variable) != last_part(variable);
  };
  return variable.empty() || std::ranges::none_of(win.slots, is_another);
}

/// The ways to call the function with just the win check's board.
std::vector<Guess> calls_like(const Fit& win, const Clues& clues, const Game& game,
                              const FunctionOutline& function) {
  std::vector<Guess> guesses;
  for (Guess guess : guesses_for(clues, game, function)) {
    const Check& check = guess.check;
    const bool takes_more = std::ranges::any_of(check.slots, [&](const Slot& slot) {
      if (slot.role == Role::Board) return !holds_the_board(slot.variable, win.check);
      return slot.role != Role::OneCell && slot.role != Role::Constant &&
             slot.role != Role::MarkCount;
    });
    const bool is_known = std::ranges::count(guesses, check, &Guess::check) > 0;
    if (takes_more || is_known) continue;
    guess.layout = win.layout;
    guesses.push_back(std::move(guess));
  }
  return guesses;
}

std::optional<Candidate> best_of(const std::vector<Trial>& trials, const Clues& clues) {
  std::optional<Candidate> best;
  for (const Trial& trial : trials) {
    for (const std::string& part : parts_of(trial.calls)) {
      Guess guess = trial;
      guess.check.answer_part = part;
      const auto next = as_draw_check(guess, answers_in(guess.check, trial.calls), clues);
      if (!next) continue;
      const bool is_better =
          !best || (next->function == best->function   ? next->wrong < best->wrong
                    : next->is_named != best->is_named ? next->is_named
                                                       : next->function->leads_to(*best->function));
      if (is_better) best = next;
    }
  }
  return best;
}

/// A win check may not care what is in an empty cell, or which row is the top.
std::vector<Guess> boards_that_may_be_meant(const Clues& clues, const Game& game, const Fit& win) {
  std::vector<Guess> others = neighbours_of(clues, game, win);
  std::erase_if(others, [&](const Guess& other) { return other.layout == win.layout; });
  // The spare cells may hold anything, unless the file shows them. Even then, a board with a row
  // and a column to spare may be that of a larger game.
  if (win.layout.unused && (clues.boards().empty() || win.layout.shape == Layout::Shape::Nested)) {
    Guess& filled = others.emplace_back(win);
    filled.layout.unused.emplace(win.layout.marks.x);
    if (!clues.boards().empty()) filled.support = Support::Possible;
  }
  return others;
}

/// A win check that takes its limits from the board does as well with the board on its side, and
/// with the row and the column of the last move the other way round.
std::vector<Guess> on_its_side(const Fit& win) {
  Guess turned = win;
  turned.layout.by_columns = !win.layout.by_columns;
  turned.support = Support::Possible;
  for (Slot& slot : turned.check.slots) {
    if (slot.role == Role::LastRow || slot.role == Role::LastColumn)
      slot.role = slot.role == Role::LastRow ? Role::LastColumn : Role::LastRow;
  }
  Guess upside_down = turned;
  upside_down.layout.bottom_up = !win.layout.bottom_up;
  return {turned, upside_down};
}

}  // namespace

DrawCheck find_draw_check(const Clues& clues, const Game& game, const Functions& candidates,
                          const Fit& win, std::span<const Probe> probes,
                          const DiscoveryRequest& request, Prober& prober) {
  DrawCheck found{.layout = win.layout};
  std::vector<Probe> lineless;
  std::ranges::copy_if(probes, std::back_inserter(lineless),
                       [](const Probe& probe) { return !probe.has_line; });
  if (win.check.tells_a_draw() || std::ranges::none_of(lineless, &Probe::is_full)) return found;

  std::vector<Guess> guesses;
  for (const FunctionOutline* function : candidates) {
    // Only the smallest board is cheap enough to give to functions with any name.
    const bool is_likely = promise_of({function->name}) || sounds_like_a_check(function->name);
    if (function->reached.plays || (!is_likely && game.size != Size{})) continue;
    for (Guess& guess : calls_like(win, clues, game, *function))
      guesses.push_back(std::move(guess));
  }
  std::optional<Candidate> best = best_of(try_guesses(guesses, game, lineless, prober), clues);
  // A win check may do well without oxo's knowing what an empty cell holds, but a draw check
  // cannot.
  const bool knows_the_empty_cell =
      win.check.takes_marks() && (win.layout.empty.is_array() || shows_empty(clues, win));
  if (!best || (best->wrong > 0 && !knows_the_empty_cell)) {
    const auto named = std::ranges::find_if(candidates, [](const FunctionOutline* each) {
      return promise_of({each->name}) && each->name != "draw";
    });
    if (named != candidates.end())
      found.note =
          say("{0} was not graded, since oxo is not sure how the game uses it", (*named)->name);
    return found;
  }
  found.check = best->check;
  if (best->wrong == 0) return found;

  const auto suits_the_win_check = [&](const Guess& guess) {
    const Trial trial = try_guesses({guess}, game, probes, prober).front();
    const bool loosely = request.language->bool_equals_int;
    return wrong_probes(trial.check, answers_in(trial.check, trial.calls), loosely).size() <=
           win.wrong.size();
  };
  std::vector<Guess> others = boards_that_may_be_meant(clues, game, win);
  if (game.rules.gravity && clues.boards().empty())
    std::ranges::copy_if(on_its_side(win), std::back_inserter(others), suits_the_win_check);
  for (Guess& other : others) other.check = {best->check};
  std::vector<Trial> trials = try_guesses(others, game, lineless, prober);
  std::erase_if(trials, [&](const Trial& trial) {
    return wrong_probes(trial.check, answers_in(trial.check, trial.calls), true).size() >=
           best->wrong;
  });
  if (trials.empty()) return found;
  Guess suited = win;
  suited.layout = trials.front().layout;
  if (trials.front().support <= win.support && suits_the_win_check(suited)) {
    found.layout = suited.layout;
    return found;
  }
  found.check.reset();
  found.note = say("{0} was not graded, since it seems to expect another board than {1} does",
                   best->check.name, win.check.name);
  return found;
}

}  // namespace oxo
