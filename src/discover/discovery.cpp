#include "discover/discovery.hpp"

#include <algorithm>

#include "announcements.hpp"
#include "doubts.hpp"
#include "draw_check.hpp"
#include "names.hpp"
#include "notes.hpp"
#include "split_check.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// A search for the best move also tells a won board from the others, but takes far too long.
bool is_a_search(const FunctionOutline& function) {
  const auto is_search = [](const std::string& name) {
    return contains_one_of(name, "minimax minmax negamax alphabeta");
  };
  return function.leads_to(function) || std::ranges::any_of(function.reached.calls, is_search);
}

/// Those that are safe to call, the likeliest first.
Functions candidates_in(const Outline& outline) {
  constexpr std::size_t most_parameters = 6;
  Functions candidates;
  for (const FunctionOutline& function : outline.functions) {
    if (!function.name.empty() && lower_case(function.name) != "main" && function.may_be_called() &&
        !is_a_search(function) &&
        (function.parameters.size() <= most_parameters ||
         !names_of_cells(function.parameters).empty())) {
      candidates.push_back(&function);
    }
  }
  std::ranges::stable_sort(candidates, std::greater(), [](const FunctionOutline* each) {
    return std::pair(speaks_of_winning(each->name), sounds_like_a_check(each->name));
  });
  return candidates;
}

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
    const bool counts_rightly =
        fit.check.takes(Slot::Role::MarkCount) && fit.check.tells_a_draw() &&
        std::ranges::all_of(fit.wrong,
                            [](const Probe* probe) { return probe->is_full() && probe->has_line; });
    // A flag that ends the game may hide that the wrong winner, or a draw too, is announced.
    const bool is_an_effect = !fit.check.answer_variable.empty();
    // A faulty check may do a little better upside down by chance.
    const std::size_t handicap = fit.layout.bottom_up && !fit.wrong.empty() ? 2 : 0;
    return std::tuple(fit.support, is_an_effect, is_an_effect ? -static_cast<int>(fit.tells) : 0,
                      !counts_rightly, fit.latitude == Latitude::Wide && !fit.wrong.empty(),
                      fit.wrong.size() + handicap, fit.latitude, -static_cast<int>(fit.tells));
  };
  return key(a) < key(b);
}

bool is_plainly_a_check(const Fit& fit) {
  return sounds_like_a_check(fit.check.name) && fit.check.answer_variable.empty() &&
         !has_one_of(fit.check.name, "move moves can block");
}

/// Of two functions. One that calls the other tells more of the game, unless it is something else
/// that only happens to call it.
bool is_better_check(const Fit& a, const Fit& b) {
  const bool a_is_outer = a.function->leads_to(*b.function);
  const bool are_nested = a_is_outer || b.function->leads_to(*a.function);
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

/// The search for the win check of one game.
class Search {
 public:
  Search(const Clues& clues, const Game& game, const DiscoveryRequest& request, Prober& prober)
      : clues_(clues),
        game_(game),
        request_(request),
        prober_(prober),
        probes_(make_probes(game)) {}

  void look_among(const Functions& functions, Latitude latitude = Latitude::Narrow) {
    if (probes_.empty() || functions.empty()) return;
    add_fits(screened(functions, latitude));
    constexpr int most_steps = 3;
    for (int step = 0; step < most_steps && best() != nullptr && !best()->wrong.empty(); ++step) {
      const Fit before = *best();
      add_fits(neighbours_of(clues_, game_, as_asked(before)));
      if (!is_better_guess(*best(), before)) break;
    }
  }

  Size size() const { return game_.size; }

  /// Null if nothing fits.
  const Fit* best() const {
    const Fit* chosen = nullptr;
    for (const Fit* fit : best_of_each_function()) {
      if (chosen == nullptr || is_better_check(*fit, *chosen)) chosen = fit;
    }
    return chosen;
  }

  /// Whether the best fit is wrong, and reads something that it has not been given.
  bool lacks_a_value() const {
    return !best()->wrong.empty() && !unset_variables(clues_, *best()).empty();
  }

  Assumption assumption(const Functions& candidates) {
    const std::optional<TwinChecks> twins = twin_checks(*best(), fits_);
    const Fit& win = twins ? twins->both : *best();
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

 private:
  /// The guess from which a fit was worked out.
  static Guess as_asked(Guess guess) {
    for (Slot& slot : guess.check.slots) {
      const bool is_one_player =
          slot.role == Slot::Role::Mover || slot.role == Slot::Role::NextPlayer;
      if (is_one_player && !guess.check.takes_last_move()) slot.role = Slot::Role::Player;
    }
    guess.check.answers.fill({Wanted::Kind::Truthy});
    return guess;
  }

  std::vector<Guess> screened(const Functions& functions, Latitude latitude) {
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
    std::map<std::tuple<const FunctionOutline*, Support, Latitude, std::string, std::size_t>, int>
        counts;
    guesses.clear();
    for (const auto& [score, trial] : ranked) {
      if (++counts[{trial->function, trial->support, trial->latitude, trial->check.answer_variable,
                    trial->check.slots.size()}] <= most_alike) {
        guesses.push_back(*trial);
      }
    }
    return guesses;
  }

  void add_fits(std::vector<Guess> guesses) {
    for (const Trial& trial : try_guesses(std::move(guesses), game_, probes_, prober_)) {
      if (std::optional<Fit> fit = fit_of(trial, clues_, request_))
        fits_.push_back(std::move(*fit));
    }
  }

  /// In the order of the source.
  std::vector<const Fit*> best_of_each_function() const {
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

  const Clues& clues_;
  Game game_;
  const DiscoveryRequest& request_;
  Prober& prober_;
  std::vector<Probe> probes_;
  std::vector<Fit> fits_;
};

/// A built-in exercise for whose checks the file has all the functions, and just this board.
const Exercise* built_in_like(const Exercise& found, const Outline& outline,
                              const Language& language) {
  const auto has_function = [&](const Check& check) {
    return std::ranges::any_of(outline.functions, [&](const FunctionOutline& function) {
      return function.full_name() == check.full_name() &&
             function.parameters.size() == check.slots.size();
    });
  };
  for (const Exercise& exercise : built_in_exercises()) {
    if (!exercise.checks.empty() && exercise.offers(language) && exercise.layout == found.layout &&
        exercise.largest == found.largest && exercise.rules.first == found.rules.first &&
        std::ranges::all_of(exercise.checks, has_function)) {
      return &exercise;
    }
  }
  return nullptr;
}

NoConvention why_nothing_fits(const Outline& outline, const Functions& tried,
                              const Prober& prober) {
  NoConvention none;
  if (!prober.failure().empty()) return {prober.failure(), {}, true};
  Functions likely = tried;
  for (const FunctionOutline& function : outline.functions) {
    if (speaks_of_winning(function.name) && std::ranges::count(tried, &function) == 0)
      likely.push_back(&function);
  }
  if (likely.size() > 1)
    std::erase_if(likely,
                  [](const FunctionOutline* each) { return !sounds_like_a_check(each->name); });
  std::ranges::stable_sort(likely, std::greater(), [](const FunctionOutline* each) {
    return asks_about_a_win(each->name);
  });
  for (const FunctionOutline* function : likely) none.candidates.push_back(function->full_name());
  if (likely.empty()) return {say("No function tells a won board from an ongoing one.")};
  const std::string& name = none.candidates.front();
  const std::string trouble = prober.usual_trouble(name);
  none.reason =
      std::ranges::count(tried, likely.front()) == 0
          ? say("{0} was not called, because it leads to input, chance, files or a search for a "
                "move.",
                name)
      : trouble.empty()
          ? say("Nothing that {0} returns or sets tells a won board from an ongoing one. It may "
                "print its answer, or read the board from a window.",
                name)
          : say("{0} failed on every board that oxo gave it. The usual cause: {1}", name, trouble);
  return none;
}

}  // namespace

tl::expected<Assumption, NoConvention> discover(const Outline& outline,
                                                const DiscoveryRequest& request,
                                                const RunDriver& run) {
  const Functions candidates = candidates_in(outline);
  Functions named;
  for (const FunctionOutline& function : outline.functions) {
    if (!function.name.empty() &&
        (function.name == request.function || function.full_name() == request.function))
      named.push_back(&function);
  }
  if (!request.function.empty() && named.empty()) {
    NoConvention none{say("It has no function {0}.", in_quotes(request.function))};
    for (const FunctionOutline* each : candidates) none.candidates.push_back(each->full_name());
    return tl::unexpected(none);
  }
  const std::optional<FunctionOutline> whole =
      named.empty() ? joined_check(candidates) : std::nullopt;
  Functions in_reach = candidates;
  if (whole) in_reach.push_back(&*whole);
  in_reach.insert(in_reach.end(), named.begin(), named.end());
  Prober prober(run);
  const Clues clues(outline, in_reach, request.size.value_or(size_by_name(request.file)), prober);

  // Most checks are named for what they do, so the other functions are seldom called at all.
  std::array<Functions, 3> waves = {named, {}, {}};
  for (const FunctionOutline* function : named.empty() ? candidates : Functions()) {
    // A check for a draw may call the win check, and so tell won boards from the others too.
    if (asks_only_about_a_draw(function->name)) continue;
    waves[sounds_like_a_check(function->name) ? 0 : 1].push_back(function);
  }
  if (whole) waves[2] = {&*whole};
  std::vector<Search> searches;
  const std::vector<Game> games = possible_games(clues, request);
  searches.reserve(games.size());
  for (const Game& game : games) searches.emplace_back(clues, game, request, prober);
  Search* chosen = nullptr;
  const auto is_settled = [&] { return chosen != nullptr && chosen->best()->wrong.empty(); };
  const auto consider = [&](Search& search) {
    const Fit* fit = search.best();
    if (fit != nullptr && (chosen == nullptr || fit->wrong.size() < chosen->best()->wrong.size()))
      chosen = &search;
  };
  for (Functions& wave : waves) {
    // A helper cannot take the place of a check that is named as one.
    if (chosen != nullptr && &wave == &waves[1] && is_plainly_a_check(*chosen->best())) {
      std::erase_if(wave,
                    [&](const auto* each) { return chosen->best()->function->leads_to(*each); });
    }
    // The parts of a check are joined only where no function of the game has done that.
    if (&wave == &waves[2] && whole && chosen != nullptr &&
        !whole->leads_to(*chosen->best()->function))
      break;
    for (Search& search : searches) {
      // A check that misses an edge would do better on a smaller board, so only an odd size gives
      // way.
      const bool may_give_way =
          chosen == nullptr || (&wave == waves.data() && !is_usual(chosen->size()));
      if (is_settled() || (!may_give_way && &search != chosen)) continue;
      search.look_among(wave);
      consider(search);
    }
  }
  if (chosen != nullptr && chosen->lacks_a_value()) {
    chosen->look_among({chosen->best()->function}, Latitude::Wide);
  }
  // Wide guesses are many, so only the likeliest checks get them.
  constexpr std::size_t most_tried_widely = 3;
  Functions likeliest = waves[0];
  std::ranges::stable_sort(likeliest, std::greater(),
                           [](const auto* each) { return asks_about_a_win(each->name); });
  likeliest.resize(std::min(likeliest.size(), most_tried_widely));
  for (Search& search : std::span(searches).first(std::min<std::size_t>(searches.size(), 2))) {
    // A helper that fits badly is no reason to leave out a function that is named for a win.
    const bool has_a_better_name = chosen != nullptr && !likeliest.empty() &&
                                   asks_about_a_win(likeliest[0]->name) &&
                                   !asks_about_a_win(chosen->best()->check.name) &&
                                   !chosen->best()->function->leads_to(*likeliest[0]);
    if (is_settled() || (chosen != nullptr && !has_a_better_name)) break;
    search.look_among(likeliest, Latitude::Wide);
    consider(search);
  }
  if (chosen == nullptr)
    return tl::unexpected(why_nothing_fits(outline, named.empty() ? candidates : named, prober));

  Assumption found = chosen->assumption(candidates);
  const Exercise* known =
      named.empty() ? built_in_like(found.exercise, outline, *request.language) : nullptr;
  return known != nullptr ? Assumption{*known} : found;
}

}  // namespace oxo
