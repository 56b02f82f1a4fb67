#include "discover/discovery.hpp"

#include <algorithm>

#include "check_search.hpp"
#include "names.hpp"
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

/// The searches of all the games that the file may be, and the one that does best so far.
class GameChoice {
 public:
  GameChoice(const Clues& clues, const DiscoveryRequest& request, Prober& prober) {
    const std::vector<Game> games = possible_games(clues, request);
    searches_.reserve(games.size());
    for (const Game& game : games) searches_.emplace_back(clues, game, request, prober);
  }

  /// Null if nothing fits.
  CheckSearch* chosen() const { return chosen_; }

  void look_among_likeliest(const Functions& functions) {
    for (CheckSearch& search : searches_) {
      // A check that misses an edge would do better on a smaller board, so only an odd size gives
      // way.
      if (chosen_ == nullptr || !is_usual(chosen_->size())) look(search, functions);
    }
  }

  void look_among_helpers(Functions functions) {
    // A helper cannot take the place of a check that is named as one.
    if (chosen_ != nullptr && is_plainly_a_check(*chosen_->best())) {
      std::erase_if(functions,
                    [&](const auto* each) { return chosen_->best()->function->leads_to(*each); });
    }
    look_in_the_same_game(functions);
  }

  /// The parts of a check are joined only where no function of the game has done that.
  void look_at_joined_check(const FunctionOutline& whole) {
    if (chosen_ == nullptr || whole.leads_to(*chosen_->best()->function))
      look_in_the_same_game({&whole});
  }

  /// Wide guesses are many, so only the likeliest checks and games get them.
  void look_widely(Functions likeliest) {
    constexpr std::size_t most_functions = 3;
    constexpr std::ptrdiff_t most_games = 2;
    if (chosen_ != nullptr && chosen_->lacks_a_value())
      chosen_->look_among({chosen_->best()->function}, Latitude::Wide);
    if (likeliest.empty()) return;
    std::ranges::stable_sort(likeliest, std::greater(),
                             [](const auto* each) { return asks_about_a_win(each->name); });
    likeliest.resize(std::min(likeliest.size(), most_functions));
    for (CheckSearch& search : searches_) {
      const bool is_likely = &search - searches_.data() < most_games || search.size() == Size{};
      // Tic-tac-toe in a corner of a large array looks like a poor check for a larger game.
      const bool may_be_smaller = chosen_ != nullptr && search.size() == Size{} &&
                                  !is_usual(chosen_->size()) && chosen_->size().width > 4 &&
                                  std::ranges::any_of(chosen_->best()->wrong, &Probe::is_ongoing);
      if (is_likely && (chosen_ == nullptr || may_be_smaller || has_a_better_name(*likeliest[0])))
        look(search, likeliest, Latitude::Wide);
    }
  }

 private:
  /// A helper that fits badly is no reason to leave out a function that is named for a win.
  bool has_a_better_name(const FunctionOutline& function) const {
    const Fit& fit = *chosen_->best();
    return asks_about_a_win(function.name) && !asks_about_a_win(fit.check.name) &&
           !fit.function->leads_to(function);
  }

  void look_in_the_same_game(const Functions& functions) {
    for (CheckSearch& search : searches_) {
      if (chosen_ == nullptr || &search == chosen_) look(search, functions);
    }
  }

  void look(CheckSearch& search, const Functions& functions, Latitude latitude = Latitude::Narrow) {
    if (chosen_ != nullptr && chosen_->best()->wrong.empty()) return;
    search.look_among(functions, latitude);
    const Fit* fit = search.best();
    if (fit != nullptr && (chosen_ == nullptr || fit->wrong.size() < chosen_->best()->wrong.size()))
      chosen_ = &search;
  }

  std::vector<CheckSearch> searches_;
  CheckSearch* chosen_ = nullptr;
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
      : prober.fits_no_line(name)
          ? say("oxo knows no way to give a board to {0}. Its parameters or its cells may be "
                "objects of the game's own.",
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
  Functions likeliest = named;
  Functions helpers;
  for (const FunctionOutline* function : named.empty() ? candidates : Functions()) {
    // A check for a draw may call the win check, and so tell won boards from the others too.
    if (asks_only_about_a_draw(function->name)) continue;
    (sounds_like_a_check(function->name) ? likeliest : helpers).push_back(function);
  }
  GameChoice choice(clues, request, prober);
  choice.look_among_likeliest(likeliest);
  choice.look_among_helpers(helpers);
  if (whole) choice.look_at_joined_check(*whole);
  if (whole) likeliest.insert(likeliest.begin(), &*whole);
  choice.look_widely(likeliest);
  CheckSearch* chosen = choice.chosen();
  if (chosen == nullptr)
    return tl::unexpected(why_nothing_fits(outline, named.empty() ? candidates : named, prober));

  Assumption found = chosen->assumption(candidates);
  const Exercise* known =
      named.empty() ? built_in_like(found.exercise, outline, *request.language) : nullptr;
  return known != nullptr ? Assumption{*known} : found;
}

}  // namespace oxo
