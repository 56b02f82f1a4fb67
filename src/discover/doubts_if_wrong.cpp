// Why right code might give wrong answers, the way that oxo calls it.
#include <algorithm>

#include "cell_values.hpp"
#include "core/runs.hpp"
#include "core/words.hpp"
#include "doubts.hpp"
#include "names.hpp"
#include "split_check.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

std::string cells_text(const Layout& layout) {
  return say("{0}, {1} and {2}", value_text(layout.marks.x), value_text(layout.marks.o),
             layout.empty.is_array() ? say("numbered cells") : value_text(layout.empty));
}

/// The commonest answer on an ongoing board is taken to mean that nobody has won. It may be no such
/// thing, and then a report would expect nonsense.
std::string about_an_odd_nothing(const Clues& clues, const Fit& fit) {
  const Json& nothing = fit.check.answer(Outcome::XNext).value;
  const std::string text = text_in(nothing);
  const bool is_a_mark =
      nothing.is_string() && (nothing == fit.layout.marks.x || nothing == fit.layout.marks.o);
  if (is_a_mark || (has_one_of(text, "wins won") && !has_one_of(text, "no not nobody none noone")))
    return say("It says {0} even where nobody has won.", value_text(nothing));
  const auto is_it = [&](const Expression& each) { return clues.value_of(each) == nothing; };
  const bool is_returned = fit.check.answer_variable.empty() && fit.check.answer_part.empty();
  if (is_returned && nothing.is_number() && nothing != 0 && nothing != fit.layout.empty &&
      (fit.wrong.empty() || !std::ranges::all_of(fit.wrong, &Probe::has_line)) &&
      !fit.function->returned.empty() && std::ranges::none_of(fit.function->returned, is_it)) {
    return say("It often gives {0}, which no statement returns, so it may end without a return.",
               value_text(nothing));
  }
  return "";
}

std::string about_a_better_guess(const Fit& fit, std::span<const Fit> others) {
  for (const Fit& other : others) {
    // On a board of another form, a faulty check may just happen to miss a few of the probes that
    // show its fault.
    constexpr std::size_t by_chance = 3;
    const bool is_hardly_better = other.wrong.size() + by_chance >= fit.wrong.size();
    const bool is_far_fetched =
        other.support <= fit.support || (is_hardly_better && other.wrong.size() > by_chance) ||
        (other.layout.bottom_up != fit.layout.bottom_up
             ? is_hardly_better
             : fit.support == Support::Seen && other.support >= Support::Supposed);
    if (other.function != fit.function || other.wrong.size() >= fit.wrong.size() ||
        is_far_fetched || other.check.answer_variable != fit.check.answer_variable ||
        other.check.slots != fit.check.slots) {
      continue;
    }
    if (other.layout.shape != fit.layout.shape || other.layout.bottom_up != fit.layout.bottom_up ||
        other.layout.unused.has_value() != fit.layout.unused.has_value()) {
      return say(
          "It does better on a board of another form than the one that the file seems to make.");
    }
    if (other.layout != fit.layout) {
      return say("The file seems to make its board of {0}, but the check does better with {1}.",
                 cells_text(fit.layout), cells_text(other.layout));
    }
  }
  return "";
}

template <class Predicate>
bool notices_any(const Fit& fit, Predicate holds) {
  return std::ranges::any_of(
      fit.noticed, [&](const Probe* probe) { return !probe->is_full() && holds(*probe); });
}

std::string about_a_shared_job(const Clues& clues, const Fit& fit, std::span<const Fit> others) {
  const auto directions = std::ranges::count_if(all_directions, [&](Direction direction) {
    return notices_any(fit, [&](const Probe& probe) { return probe.direction == direction; });
  });
  const bool misses_a_direction = directions < std::ssize(all_directions);
  const bool misses_a_player = std::ranges::any_of(x_and_o, [&](Mark player) {
    return !notices_any(fit, [&](const Probe& probe) { return probe.mover == player; });
  });
  if (!misses_a_direction && !misses_a_player) return "";
  const FunctionOutline& function = *fit.function;
  for (const Fit& other : others) {
    const bool answers_elsewhere = other.function == &function && other.layout == fit.layout &&
                                   !fit.check.answer_variable.empty() &&
                                   !other.check.answer_variable.empty() &&
                                   other.check.answer_variable != fit.check.answer_variable;
    if (answers_elsewhere &&
        !notices_any(other, [&](const Probe& probe) { return fit.noticed.contains(&probe); }))
      return say("It may tell of the lines that it misses in {0}.", other.check.answer_variable);
  }
  const auto is_partial = [&](const std::string& name) {
    return misses_a_player
               ? has_one_of(name,
                            "x o 1 2 player human user computer ai cpu bot red yellow black white")
               : names_a_direction(name) && !has_one_of(name, "valid full free open");
  };
  if (is_partial(function.name) && (misses_a_player || function.or_else.empty()))
    return say("Its name says that it may be meant for only some of the lines.");
  for (const FunctionOutline& other : clues.outline().functions) {
    const auto fits_in_part = [&](const Fit& each) {
      return each.function == &other && !each.wrong.empty();
    };
    const auto adds_nothing = [&](const Fit& each) {
      return each.function == &other && each.layout == fit.layout && each.noticed == fit.noticed;
    };
    const bool is_apart = &other != &function && !function.leads_to(other) &&
                          std::ranges::none_of(others, adds_nothing);
    if (is_apart &&
        (std::ranges::any_of(others, fits_in_part) ||
         (sounds_like_a_check(other.name) &&
          (other.leads_to(function) || is_partial(other.name))) ||
         (!misses_a_player && is_partial(other.name) && contains_one_of(other.name, "diag")))) {
      return say("The game may leave the lines that it misses to {0}.", other.full_name());
    }
  }
  if (directions == 1 && std::ranges::count(fit.check.slots, Slot{Role::Board}) > 0 &&
      std::ranges::none_of(function.parameters, sounds_like_a_board))
    return say("It sees only one direction, so the game may give it lines in place of a board.");
  if (!misses_a_player) return "";
  // Text that the file has is likely a mark, but any small number is there for some other reason.
  const bool has_both = std::ranges::all_of(x_and_o, [&](Mark player) {
    const Json& mark = fit.layout.marks[player];
    return !mark.is_number() && std::ranges::count(clues.values(), mark) > 0;
  });
  const bool takes_more = fit.check.slots.size() > 1;
  return has_both && !takes_more ? ""
                                 : say("It never sees a line of one player, who may have another "
                                       "mark than oxo gave it.");
}

std::string about_dead_code(const Clues& clues, const Fit& fit, const DiscoveryRequest& request) {
  const Outline& outline = clues.outline();
  if (!request.function.empty() || outline.is_called(*fit.function)) return "";
  for (const FunctionOutline& other : outline.functions) {
    if (speaks_of_winning(other.name) && outline.is_called(other) &&
        !fit.function->leads_to(other)) {
      return say("Nothing in the file calls it, and the game may use {0} in its place.",
                 other.full_name());
    }
  }
  return "";
}

/// Among hundreds of ways to call a helper, one may look like a poor win check by chance.
std::string about_a_chance_fit(const Clues& clues, const Fit& fit, std::size_t probes,
                               const DiscoveryRequest& request) {
  const FunctionOutline& function = *fit.function;
  constexpr std::size_t one_slip_in = 10;
  const bool fits_too_well =
      fit.tells == Fit::Tells::Winner && one_slip_in * fit.wrong.size() < probes;
  if (!request.function.empty() || asks_about_a_win(function.name) || fits_too_well) return "";
  const std::vector<FunctionOutline>& all = clues.outline().functions;
  for (const FunctionOutline& other : all) {
    const auto announces_by_it = [&](const FunctionOutline& caller) {
      return caller.calls_an_announcer && caller.own.calls.contains(other.name) &&
             caller.leads_to(function);
    };
    if (asks_about_a_win(other.name) && !other.is_a_getter() && !function.is_nested_with(other) &&
        std::ranges::none_of(all, announces_by_it)) {
      return about_a_rival(other);
    }
  }
  return 3 * fit.wrong.size() > probes ? say("It may be meant to tell something else than a win.")
                                       : "";
}

/// A learner may have left out the exercise, whose boards and answers are unlike a game's.
std::string about_an_exercise(const Fit& fit, const DiscoveryRequest& request) {
  if (!request.function.empty()) return "";
  for (const Exercise& exercise : built_in_exercises()) {
    if (!exercise.checks.empty() || !exercise.entry_points.contains(request.language)) continue;
    const EntryPoint& entry = exercise.entry_points.at(request.language);
    if (entry.name == fit.function->name && entry.owner == fit.function->owner) {
      return say(
          "It has the name that the exercise {0} asks for. If the file is a solution to that, "
          "grade it by that exercise.",
          exercise.short_name);
    }
  }
  return "";
}

std::string about_the_size(const Clues& clues, const Game& game, const Fit& fit,
                           const DiscoveryRequest& request) {
  const auto is_given = [&](int side) {
    return std::ranges::count(fit.check.slots, Slot{Role::Constant, side}) > 0;
  };
  const bool takes_any_size =
      is_given(game.size.width) && is_given(game.size.height) && is_given(game.rules.k);
  if (game.size == Size{} || request.size_is_fixed || takes_any_size) return "";
  // A board in C may be declared larger than the game.
  int largest = 0;
  for (const Json& value : clues.values_in(*fit.function)) {
    if (value.is_number_integer() && value <= 2 * game.size.width)
      largest = std::max(largest, value.get<int>());
  }
  const bool stops_short = largest > game.size.width / 2 + 3 && largest < game.size.width - 1;
  // A check for a smaller game, such as one with bars between its cells, sees false lines on a
  // large board. Numbers that stand anywhere in the file are too little to blame it on.
  const bool sees_false_lines = !std::ranges::all_of(fit.wrong, &Probe::has_line);
  // A constructor makes whatever size oxo asks for, so a check for four would seem to fail at five.
  if (sees_false_lines && std::ranges::any_of(clues.boards(), &SeenBoard::takes_any_size) &&
      std::ranges::count(clues.values(), Json(game.size.width)) == 0)
    return about_another_size(game.size);
  // One that has no limits of its own takes them from the board, and so suits any size.
  const bool is_shown = sees_false_lines ? declares_size(clues, game.size)
                                         : shows_size(clues, game.size) || largest <= game.rules.k;
  const bool may_count_from_one = is_usual({game.size.width - 1, game.size.height - 1});
  return is_shown && !stops_short && !may_count_from_one ? "" : about_another_size(game.size);
}

/// Whether it is wrong before the board is full, and not just as it is without the count of moves.
bool may_miscount(const Fit& fit, std::span<const Fit> others) {
  const auto early_mistakes = [](const Fit& each) {
    std::set<const Probe*> wrong = each.wrong;
    std::erase_if(wrong, [](const Probe* probe) { return probe->is_full(); });
    return wrong;
  };
  const auto does_the_same = [&](const Fit& other) {
    return other.function == fit.function && other.layout == fit.layout &&
           !other.check.takes(Role::MarkCount) && early_mistakes(other) == early_mistakes(fit);
  };
  return fit.check.takes(Role::MarkCount) && !early_mistakes(fit).empty() &&
         !(fit.check.tells_a_draw() && std::ranges::any_of(others, does_the_same));
}

/// An item of a list of cells or of lines goes with a win only by chance, or unless it is 0.
bool may_be_another_part(const Fit& fit, std::size_t probes) {
  const std::string& part = fit.check.answer_part;
  const bool is_only_there_for_a_win = is_digits(part) &&
                                       fit.check.answer(Outcome::XNext).value.is_null() &&
                                       fit.check.answer(Outcome::XWon).kind == Wanted::Kind::Truthy;
  return !part.empty() &&
         (is_only_there_for_a_win ||
          (is_often_wrong(fit, probes) && std::ranges::any_of(fit.wrong, &Probe::is_ongoing)));
}

/// Cells that were numbered in another way would spoil a row or a column, or make a false line.
bool knows_rows_and_columns(const Fit& fit) {
  return std::ranges::all_of(fit.wrong, [](const Probe* probe) {
    const bool is_straight =
        probe->direction == Direction::Row || probe->direction == Direction::Column;
    return probe->has_line && (probe->is_full() || !is_straight);
  });
}

}  // namespace

std::string doubt_if_wrong(const Clues& clues, const Game& game, const Fit& fit,
                           std::span<const Fit> others, std::span<const Probe> probes,
                           const DiscoveryRequest& request) {
  if (std::string doubt = about_an_exercise(fit, request); !doubt.empty()) return doubt;
  if (clues.outline().is_altered)
    return say("It may depend on the code that oxo changed or left out.");
  if (std::string doubt = about_unset_variables(clues, fit); !doubt.empty()) return doubt;
  if (fit.function->reached.plays)
    return say("It leads to input or chance, where oxo cuts the call short.");
  if (fit.check.takes(Role::PlayersBits)) return about_the_bits();
  if (fit.latitude == Latitude::Wide)
    return say("The game may give it other arguments or variables than oxo did.");
  const bool is_in_words =
      fit.check.answer_variable == printed_text ||
      (!fit.strays.empty() && words_in(text_in(*fit.strays.begin())).size() > 1);
  if (fit.strays.size() > (is_in_words ? 0 : 1)) {
    return say("It seems to have several ways to say that somebody has won, such as {0}.",
               value_text(*fit.strays.begin()));
  }
  if (may_be_another_part(fit, probes.size()))
    return say("Its answer may not be in its part {0}.", fit.check.answer_part);
  if (may_miscount(fit, others))
    return say("The game may count its moves in another way than oxo does.");
  const auto is_nearly_blank = [&](const Probe* probe) { return probe->marks < game.rules.k; };
  if (reads_the_page(clues, fit) && std::ranges::any_of(fit.wrong, is_nearly_blank))
    return say("The page's cells may start with another text or class than oxo gave them.");
  if (fit.check.takes_marks() && !shows_empty(clues, fit) &&
      std::ranges::any_of(fit.wrong, is_nearly_blank))
    return say("The file does not show what an empty cell holds.");
  // Two cells that change places spoil half of the lines, and a slip of the pen only one.
  const bool has_board = fit.check.takes(Role::Board);
  const bool may_go_by_ids = std::ranges::any_of(fit.check.slots, [&](const Slot& slot) {
    return clues.outline().pages.contains(slot.variable);
  });
  if ((!has_board || may_go_by_ids) && !knows_rows_and_columns(fit) &&
      (fit.check.takes_marks() ? 6 : 4) * fit.wrong.size() > probes.size()) {
    return about_the_numbering();
  }
  if (has_board && shows_another_form(clues, game.size, fit.layout)) {
    return say("It only works on a board of another form than the one that the file makes.");
  }
  for (const std::string& doubt :
       {about_an_odd_nothing(clues, fit), about_a_better_guess(fit, others),
        about_a_shared_job(clues, fit, others), about_dead_code(clues, fit, request),
        about_a_chance_fit(clues, fit, probes.size(), request),
        about_the_size(clues, game, fit, request)}) {
    if (!doubt.empty()) return doubt;
  }
  return "";
}

}  // namespace oxo
