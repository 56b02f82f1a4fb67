#include "doubts.hpp"

#include <algorithm>

#include "cell_values.hpp"
#include "core/runs.hpp"
#include "core/words.hpp"
#include "names.hpp"
#include "split_check.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

std::string cells_text(const Layout& layout) {
  return say("{0}, {1} and {2}", value_text(layout.marks.x), value_text(layout.marks.o),
             layout.empty.is_array() ? say("numbered cells") : value_text(layout.empty));
}

std::string about_unset_variables(const Clues& clues, const Fit& fit) {
  const std::vector<std::string> unset = unset_variables(clues, fit);
  if (unset.empty()) return "";
  return say("It also reads {0}, which the game changes and oxo does not.", joined(unset, ", "));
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

bool shows_empty(const Clues& clues, const Fit& fit) {
  return fit.support < Support::Supposed ||
         std::ranges::count(clues.values(), fit.layout.empty) > 0;
}

template <class Predicate>
bool notices_any(const Fit& fit, Predicate holds) {
  return std::ranges::any_of(
      fit.noticed, [&](const Probe* probe) { return !probe->is_full() && holds(*probe); });
}

std::string about_a_shared_job(const Clues& clues, const Fit& fit, std::span<const Fit> others) {
  const bool misses_a_direction = std::ranges::any_of(all_directions, [&](Direction direction) {
    return !notices_any(fit, [&](const Probe& probe) { return probe.direction == direction; });
  });
  const bool misses_a_player = std::ranges::any_of(x_and_o, [&](Mark player) {
    return !notices_any(fit, [&](const Probe& probe) { return probe.mover == player; });
  });
  if (!misses_a_direction && !misses_a_player) return "";
  const FunctionOutline& function = *fit.function;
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
    const bool only_wraps_it =
        other.leads_to(function) && std::ranges::any_of(others, adds_nothing);
    const bool is_apart = &other != &function && !function.leads_to(other) && !only_wraps_it;
    if (is_apart &&
        (std::ranges::any_of(others, fits_in_part) ||
         (sounds_like_a_check(other.name) &&
          (other.leads_to(function) || is_partial(other.name))) ||
         (!misses_a_player && is_partial(other.name) && contains_one_of(other.name, "diag")))) {
      return say("The game may leave the lines that it misses to {0}.", other.full_name());
    }
  }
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
  const auto is_called = [&](const FunctionOutline& function) {
    return outline.top_level.calls.contains(function.name) ||
           std::ranges::any_of(outline.functions, [&](const FunctionOutline& other) {
             return other.leads_to(function);
           });
  };
  if (!request.function.empty() || is_called(*fit.function)) return "";
  for (const FunctionOutline& other : outline.functions) {
    if (speaks_of_winning(other.name) && is_called(other) && !fit.function->leads_to(other)) {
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
  if (!request.function.empty() || asks_about_a_win(function.name)) return "";
  for (const FunctionOutline& other : clues.outline().functions) {
    if (asks_about_a_win(other.name) && !function.leads_to(other) && !other.leads_to(function)) {
      return say("The game's win check may be {0}, which oxo could not call.", other.full_name());
    }
  }
  return 3 * fit.wrong.size() > probes ? say("It may be meant to tell something else than a win.")
                                       : "";
}

/// As where the mark in `player1` makes "Player 2 wins".
bool swaps_numbered_players(const Fit& fit) {
  return std::ranges::any_of(fit.check.slots, [&](const Slot& slot) {
    const Mark player = slot.constant == fit.layout.marks.x ? Mark::X : Mark::O;
    const std::string answer = text_in(fit.check.answer(won_by(player)).value);
    return slot.constant == fit.layout.marks[player] && has_one_of(slot.variable, "1") &&
           has_one_of(answer, "2") && !has_one_of(answer, "1");
  });
}

/// X usually gets 1 or the higher score, unless the scores are those of a computer that plays O.
bool has_reversed_codes(const Clues& clues, const Fit& fit) {
  const Json& for_x = fit.check.answer(Outcome::XWon).value;
  const Json& for_o = fit.check.answer(Outcome::OWon).value;
  if (fit.tells != Fit::Tells::Winner || !for_x.is_number() || !for_o.is_number() ||
      for_x == fit.layout.marks.x)
    return false;
  const bool scores_for_a_computer =
      std::ranges::any_of(clues.outline().functions, [](const FunctionOutline& each) {
        return contains_one_of(each.name, "minimax minmax negamax best");
      });
  return (for_x == 2 && for_o == 1) || (for_x < 0 && for_o > 0 && !scores_for_a_computer);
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
  if (game.size == Size{} || request.size_is_fixed) return "";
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
  // One that has no limits of its own takes them from the board, and so suits any size.
  const bool is_shown = sees_false_lines ? declares_size(clues, game.size)
                                         : shows_size(clues, game.size) || largest <= game.rules.k;
  const bool may_count_from_one = is_usual({game.size.width - 1, game.size.height - 1});
  return is_shown && !stops_short && !may_count_from_one
             ? ""
             : say("The board may not be {0}; --size says what it is.", game.size);
}

std::string about_the_bits() {
  return say("The file does not show which bit stands for which cell.");
}

/// Without a spare bit above each column, the very same check would let a line wrap round an edge.
/// A game that has them lists the first bit of each column.
bool shows_spare_bits(const Clues& clues, Size size) {
  for (int column = 1; column < size.width; ++column) {
    if (std::ranges::count(clues.values(), Json(column * (size.height + 1))) == 0) return false;
  }
  return true;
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

/// Cells that were numbered in another way would spoil a row or a column, or make a false line.
bool knows_rows_and_columns(const Fit& fit) {
  return std::ranges::all_of(fit.wrong, [](const Probe* probe) {
    const bool is_straight =
        probe->direction == Direction::Row || probe->direction == Direction::Column;
    return probe->has_line && (probe->is_full() || !is_straight);
  });
}

/// Whether the board is not full, and yet neither player could get a line with all its empty cells.
bool is_drawn_early(const TestCase& test_case) {
  const auto could_win = [&](Mark player) {
    Board board = test_case.board;
    for (std::size_t i = 0; i < board.size().cells(); ++i) {
      if (board.marks()[i] == Mark::Empty) board[board.cell(i)] = player;
    }
    bool has_line = false;
    for_each_run(board, test_case.k, [&](const Line& run) { has_line |= run.player == player; });
    return has_line;
  };
  return test_case.board.count(Mark::Empty) > 0 && std::ranges::none_of(x_and_o, could_win);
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
    return say("The game may number its cells in another way than oxo does.");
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

std::string doubt_about(const Assumption& assumption, const DiscoveryRequest& request,
                        std::span<const TestCase> wrong) {
  if (wrong.empty()) return assumption.doubt_if_right;
  const Rules& rules = assumption.exercise.rules;
  if (!request.knows_k && !rules.exact && !rules.gravity &&
      std::ranges::all_of(wrong, has_long_run)) {
    return say(
        "It takes more than {0} in a row for no win. If that is your rule, add --exact; if not, "
        "add --k {0}.",
        rules.k);
  }
  if (std::ranges::all_of(wrong, is_drawn_early))
    return say("It calls a draw as soon as every line holds both marks, which may be meant.");
  const auto has_two_lines = [&](const TestCase& each) {
    int count = 0;
    for_each_run(each.board, each.k, [&](const Line&) { ++count; });
    return count > 1;
  };
  if (assumption.exercise.checks.front().answer_variable == printed_text &&
      std::ranges::all_of(wrong, has_two_lines)) {
    return say("It prints something else only where the winner has two lines, which may be meant.");
  }
  return assumption.doubt_if_wrong;
}

std::string doubt_if_right(const Clues& clues, const Game& game, const Fit& fit,
                           std::span<const Fit> others, const DiscoveryRequest& request) {
  const Layout& layout = fit.layout;
  if (fit.check.takes(Role::PlayersBits) && game.rules.gravity &&
      !shows_spare_bits(clues, game.size))
    return about_the_bits();
  for (const FunctionOutline& outer : clues.outline().functions) {
    const bool was_left_out = clues.outline().is_altered && request.function.empty() &&
                              std::ranges::count(others, &outer, &Fit::function) == 0;
    if (was_left_out && asks_about_a_win(outer.name) && outer.leads_to(*fit.function))
      return say("The game's win check may be {0}, which oxo could not call.", outer.full_name());
  }
  // A check that misses the first row and column would be right for a game that counts from 1.
  if (layout.unused && has_a_spare_side(clues, game.size) && !request.size_is_fixed)
    return say("The board may not be {0}; --size says what it is.", game.size);
  // Numbered cells may be only a help for the players, and would excuse a win that a blank line
  // hides. A check that took a blank line for a win could not have been played with blanks.
  for (const Fit& other : layout.empty.is_array() ? others : std::span<const Fit>()) {
    if (other.function == fit.function && other.support <= fit.support &&
        other.layout.marks == layout.marks && !other.layout.empty.is_array() &&
        !other.wrong.empty() && std::ranges::all_of(other.wrong, &Probe::has_line)) {
      return say("It needs numbered cells, but the file may also put {0} in an empty one.",
                 value_text(other.layout.empty));
    }
  }
  if (fit.support >= Support::Supposed && !layout.empty.is_array()) {
    const auto empties = possible_empties(clues, game.size, *fit.function, nullptr);
    if (empties.front().second < Support::Supposed && empties.front().first != layout.empty) {
      return say("It needs {0} in an empty cell, but the file seems to put {1} there.",
                 value_text(layout.empty), value_text(empties.front().first));
    }
  }
  const Json& for_ongoing = fit.check.answer(Outcome::XNext).value;
  if (speaks_of_a_draw(text_in(for_ongoing))) {
    const std::string cause = about_unset_variables(clues, fit);
    return say("It gives {0} while the game goes on.", value_text(for_ongoing)) +
           (cause.empty() ? "" : ' ' + cause);
  }
  // A count of moves that oxo leaves alone would hide a draw that is announced over a win.
  const auto is_about_a_draw = [](const Json& text) {
    return text.is_string() && speaks_of_a_draw(text_in(text));
  };
  const std::vector<Json>& literals = fit.function->own.literals;
  const auto for_a_draw = std::ranges::find_if(literals, is_about_a_draw);
  if (fit.check.answer_variable == printed_text && for_a_draw != literals.end() &&
      fit.check.answer(Outcome::Draw).is_asked() && !fit.check.tells_a_draw()) {
    return say("It has a statement that prints {0}, but never printed that.",
               value_text(*for_a_draw));
  }
  const Json& for_x = fit.check.answer(Outcome::XWon).value;
  const Json& for_o = fit.check.answer(Outcome::OWon).value;
  if (swaps_numbered_players(fit) ||
      (game.rules.first != First::O && has_reversed_codes(clues, fit))) {
    return say(
        "It gives {0} where X has won and {1} where O has, which may be the wrong way round.",
        value_text(for_x), value_text(for_o));
  }
  // Where no probe is a draw, the one answer that is left over must be for that.
  const bool is_for_a_draw = !fit.check.answer(Outcome::Draw).is_asked() && fit.unseen.size() == 1;
  const bool tells_all =
      fit.tells == Fit::Tells::Winner && (fit.check.tells_a_draw() || is_for_a_draw);
  if (!fit.unseen.empty() && !tells_all && unset_variables(clues, fit).empty()) {
    return say("It has a statement that returns {0}, but never gave that.",
               value_text(fit.unseen.front()));
  }
  return "";
}

}  // namespace oxo
