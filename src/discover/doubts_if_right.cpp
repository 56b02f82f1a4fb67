// Why wrong code might give right answers, the way that oxo calls it.
#include <algorithm>

#include "cell_values.hpp"
#include "core/words.hpp"
#include "doubts.hpp"
#include "names.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

/// As where the mark in `player1` makes "Player 2 wins".
bool swaps_numbered_players(const Fit& fit) {
  return std::ranges::any_of(fit.check.slots, [&](const Slot& slot) {
    const Mark player = slot.constant == fit.layout.marks.x ? Mark::X : Mark::O;
    const std::string answer = text_in(fit.check.answer(won_by(player)).value);
    return slot.constant == fit.layout.marks[player] && has_one_of(slot.variable, "1") &&
           has_one_of(answer, "2") && !has_one_of(answer, "1");
  });
}

/// As where the file has `computer = "O"`, and it is X's lines that make "Computer wins".
bool swaps_the_computer(const Clues& clues, const Fit& fit) {
  const auto is_the_computers_win = [&](Mark player) {
    const std::string answer = text_in(fit.check.answer(won_by(player)).value);
    return names_the_computer(answer) && !has_one_of(answer, "you");
  };
  std::vector<std::pair<std::string, Json>> holders = clues.constants();
  std::erase_if(holders, [&](const auto& each) { return clues.changes(each.first); });
  const std::vector<std::string>& parameters = fit.function->parameters;
  for (std::size_t i = 0; i < std::min(parameters.size(), fit.check.slots.size()); ++i)
    holders.emplace_back(parameters[i], fit.check.slots[i].constant);
  return std::ranges::any_of(holders, [&](const auto& holder) {
    const auto& [name, value] = holder;
    const Mark player = value == fit.layout.marks.x ? Mark::X : Mark::O;
    return value == fit.layout.marks[player] && names_the_computer(name) &&
           is_the_computers_win(opponent(player)) && !is_the_computers_win(player);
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

/// Such a check would take a win with the last move for a draw.
bool starts_with_an_unseen_draw(const Clues& clues, const Fit& fit) {
  if (fit.function->returned.empty() || fit.unseen.empty()) return false;
  const Expression& first = fit.function->returned.front();
  const std::optional<Json> value = clues.value_of(first);
  return value && *value == fit.unseen.front() &&
         (speaks_of_a_draw(text_in(*value)) || speaks_of_a_draw(first.path) ||
          std::ranges::any_of(unset_variables(clues, fit), sounds_like_a_count));
}

/// A larger square may be a game of its own, whose check has forgotten most of the board.
bool makes_only_a_larger_square(const Clues& clues, Size size) {
  const auto is_one = [](const SeenBoard& seen) {
    return seen.outer > 4 && seen.outer == seen.inner;
  };
  return size == Size{} && !declares_size(clues, size) &&
         std::ranges::any_of(clues.boards(), is_one);
}

/// The game's real check, if this one is unused or serves a computer player, and that one is not
/// known to be right.
const FunctionOutline* check_in_use(const Outline& outline, const Fit& fit,
                                    std::span<const Fit> others) {
  const FunctionOutline& function = *fit.function;
  if (outline.is_called(function) &&
      !has_one_of(function.full_name(), "would could can will minimax simulate ai bot"))
    return nullptr;
  for (const FunctionOutline& other : outline.functions) {
    const auto is_right = [&](const Fit& each) {
      return each.function == &other && each.wrong.empty();
    };
    if (asks_about_a_win(other.name) && other.gives_a_result() && outline.is_called(other) &&
        !function.is_nested_with(other) && std::ranges::none_of(others, is_right))
      return &other;
  }
  return nullptr;
}

/// Without a spare bit above each column, the very same check would let a line wrap round an edge.
/// A game that has them lists the first bit of each column.
bool shows_spare_bits(const Clues& clues, Size size) {
  for (int column = 1; column < size.width; ++column) {
    if (std::ranges::count(clues.values(), Json(column * (size.height + 1))) == 0) return false;
  }
  return true;
}

std::string about_another_check(const Outline& outline, const Fit& fit, std::span<const Fit> others,
                                const DiscoveryRequest& request) {
  if (!request.function.empty()) return "";
  for (const FunctionOutline& outer : outline.functions) {
    const bool was_left_out =
        outline.is_altered && std::ranges::count(others, &outer, &Fit::function) == 0;
    if (was_left_out && asks_about_a_win(outer.name) && outer.leads_to(*fit.function))
      return about_a_rival(outer);
  }
  const FunctionOutline* rival = check_in_use(outline, fit, others);
  return rival != nullptr && fit.check.or_else.empty() ? about_a_rival(*rival) : "";
}

std::string about_a_larger_game(const Clues& clues, Size size, const Fit& fit,
                                const DiscoveryRequest& request) {
  // A check that misses the first row and column would be right for a game that counts from 1.
  const bool may_be_larger = makes_only_a_larger_square(clues, size) ||
                             (fit.layout.unused && has_a_spare_side(clues, size));
  return may_be_larger && !request.size_is_fixed ? about_another_size(size) : "";
}

std::string about_the_empty_cells(const Clues& clues, Size size, const Fit& fit,
                                  std::span<const Fit> others) {
  const Layout& layout = fit.layout;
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
  if (fit.support < Support::Supposed || layout.empty.is_array() || reads_the_page(clues, fit))
    return "";
  const auto [likeliest, support] = possible_empties(clues, size, *fit.function, nullptr).front();
  if (support >= Support::Supposed || likeliest == layout.empty) return "";
  return say("It needs {0} in an empty cell, but the file seems to put {1} there.",
             value_text(layout.empty), value_text(likeliest));
}

std::string about_the_draw(const Clues& clues, const Fit& fit) {
  const std::string cause = about_unset_variables(clues, fit);
  const Json& for_ongoing = fit.check.answer(Outcome::XNext).value;
  if (speaks_of_a_draw(text_in(for_ongoing))) {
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
  if (cause.empty() || !starts_with_an_unseen_draw(clues, fit)) return "";
  return say("It tests for a draw before it looks for a line.") + ' ' + cause;
}

std::string about_swapped_winners(const Clues& clues, const Rules& rules, const Fit& fit) {
  const bool may_be_swapped = swaps_numbered_players(fit) || swaps_the_computer(clues, fit) ||
                              (rules.first != First::O && has_reversed_codes(clues, fit));
  if (!may_be_swapped) return "";
  return say("It gives {0} where X has won and {1} where O has, which may be the wrong way round.",
             value_text(fit.check.answer(Outcome::XWon).value),
             value_text(fit.check.answer(Outcome::OWon).value));
}

std::string about_an_unseen_answer(const Clues& clues, const Fit& fit) {
  // Where no probe is a draw, the one answer that is left over must be for that.
  const bool is_for_a_draw = !fit.check.answer(Outcome::Draw).is_asked() && fit.unseen.size() == 1;
  const bool tells_all =
      fit.tells == Fit::Tells::Winner && (fit.check.tells_a_draw() || is_for_a_draw);
  if (fit.unseen.empty() || tells_all || !unset_variables(clues, fit).empty()) return "";
  return say("It has a statement that returns {0}, but never gave that.",
             value_text(fit.unseen.front()));
}

}  // namespace

std::string doubt_if_right(const Clues& clues, const Game& game, const Fit& fit,
                           std::span<const Fit> others, const DiscoveryRequest& request) {
  if (fit.check.takes(Role::PlayersBits) && game.rules.gravity &&
      !shows_spare_bits(clues, game.size))
    return about_the_bits();
  for (const std::string& doubt :
       {about_another_check(clues.outline(), fit, others, request),
        about_a_larger_game(clues, game.size, fit, request),
        about_the_empty_cells(clues, game.size, fit, others), about_the_draw(clues, fit),
        about_swapped_winners(clues, game.rules, fit), about_an_unseen_answer(clues, fit)}) {
    if (!doubt.empty()) return doubt;
  }
  return "";
}

}  // namespace oxo
