#include "slot_choices.hpp"

#include <algorithm>

#include "clues.hpp"
#include "names.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

Choices choices_of(std::initializer_list<Role> roles) {
  Choices choices;
  for (const Role role : roles) choices.emplace_back(Slot{role});
  return choices;
}

Choices choices_for_a_place(std::string_view name) {
  const bool is_a_measure = has_one_of(name, words_for_rows) || has_one_of(name, words_for_columns);
  if (sounds_like_a_row(name) || sounds_like_a_column(name) ||
      (has_one_of(name, "x y i j") && !is_a_measure))
    return choices_of({Role::LastRow, Role::LastColumn});
  if (has_one_of(
          name,
          "index idx pos position square cell move spot location action point coord coords")) {
    return choices_of({Role::LastCell, Role::LastMove, Role::LastColumn});
  }
  return {};
}

bool is_sensible(const Check& check, const Game& game) {
  const bool has_row = check.takes(Role::LastRow);
  const bool has_column = check.takes(Role::LastColumn);
  const bool has_cell = check.takes(Role::LastCell) || check.takes(Role::LastMove);
  if (check.takes(Role::PlayersCells) && (check.takes_last_move() || check.takes(Role::Player)))
    return false;
  return has_row ? has_column && !has_cell : !has_column || (game.rules.gravity && !has_cell);
}

/// Adds each way to make one choice from each list, with no role twice.
void add_combinations(const Check& so_far, std::span<const Choices> lists, const Game& game,
                      std::vector<Check>& checks) {
  constexpr std::size_t most = 24;
  if (checks.size() >= most) return;
  if (lists.empty()) {
    if (!is_sensible(so_far, game)) return;
    Check& check = checks.emplace_back(so_far);
    for (Slot& slot : check.slots) {
      if (slot.role == Role::Player && so_far.takes_last_move()) slot.role = Role::Mover;
    }
    return;
  }
  for (const std::optional<Slot>& choice : lists.front()) {
    const bool may_repeat =
        choice && (choice->role == Role::Constant || choice->role == Role::Board ||
                   choice->role == Role::OneCell);
    if (choice && !may_repeat && so_far.takes(choice->role)) continue;
    Check longer = so_far;
    if (choice) longer.slots.push_back(*choice);
    add_combinations(longer, lists.subspan(1), game, checks);
  }
}

/// A parameter that oxo has no role for, such as a player's name, gets a plain value of each type.
/// The sides of an oblong board are left out, since one in place of the other could mend a wrong
/// limit.
std::vector<Check> with_any_values(const std::vector<Check>& checks, const Game& game) {
  std::vector<Check> filled;
  for (const Check& check : checks) {
    for (const Json& value : {Json("a"), Json(false), Json(true), Json(game.rules.k), Json(0)}) {
      if (!replace_constant(filled.emplace_back(check), any_value, value)) break;
    }
  }
  return filled;
}

}  // namespace

Choices choices_by_name(std::string_view path, const Game& game) {
  const std::string_view name = last_part(path);
  if (has_one_of(name, "last") && has_one_of(name, "stone piece disc"))
    return choices_of({Role::Player, Role::LastMove, Role::LastCell});
  if (sounds_like_a_player(name)) {
    // A name such as `current_row` or `player_move` may be for a place, though `player_x` is not.
    const std::string noun = words_in(name).back();
    Choices choices =
        noun == "x" && !has_one_of(name, "current") ? Choices() : choices_for_a_place(noun);
    choices.insert(choices.begin(), Slot{Role::Player});
    return choices;
  }
  if (Choices choices = choices_for_a_place(name); !choices.empty()) return choices;
  if (const auto measure = measure_named(name, game.size, game.rules.k)) {
    Choices choices = {Slot{Role::Constant, *measure}};
    // The size of a flat board is the number of its cells.
    if (has_one_of(name, "size length len"))
      choices.emplace_back(Slot{Role::Constant, game.size.cells()});
    return choices;
  }
  if (has_one_of(name, "last"))
    return choices_of({Role::Player, Role::LastRow, Role::LastColumn, Role::LastCell});
  return {};
}

Choices choices_for_parameter(const std::string& name, const Game& game) {
  Choices choices = choices_by_name(name, game);
  const bool says_what_it_is = !choices.empty() && name.size() > 1;
  if (sounds_like_a_count(name)) choices.emplace_back(Slot{Role::MarkCount});
  // A learner's "move" may well be the mark that was played.
  if (name == "move") choices.emplace_back(Slot{Role::Player});
  if (sounds_like_a_player(name) && name.ends_with('s'))
    choices.emplace_back(Slot{Role::Constant, both_marks});
  if (has_one_of(name, "name nom nome nombre")) choices.emplace_back(Slot{Role::Constant, "Ann"});
  if (says_what_it_is) return choices;
  for (const auto& usual :
       choices_of({Role::Player, Role::LastRow, Role::LastColumn, Role::LastCell})) {
    const auto role_of = [](const auto& choice) { return choice->role; };
    if (std::ranges::count(choices, usual->role, role_of) == 0) choices.push_back(usual);
  }
  // A name such as `mc` may stand for a count too, which a letter such as `i` does not.
  if (name.size() > 1 && !sounds_like_a_count(name)) choices.emplace_back(Slot{Role::MarkCount});
  return choices;
}

Choices choices_for_variable(const std::string& path, const Json* value, const Game& game,
                             bool may_count_moves) {
  Choices choices = choices_by_name(path, game);
  if (choices.empty() && value != nullptr && value->is_string())
    choices = choices_of({Role::Player});
  if (may_count_moves) choices.emplace_back(Slot{Role::MarkCount});
  for (std::optional<Slot>& choice : choices) choice->variable = path;
  choices.insert(choices.begin(), std::nullopt);
  return choices;
}

bool replace_constant(Check& check, const Json& old, const Json& replacement) {
  bool has_it = false;
  for (Slot& slot : check.slots) {
    if (slot.constant != old) continue;
    slot.constant = replacement;
    has_it = true;
  }
  return has_it;
}

std::vector<Check> combinations_of(const Check& blank, std::span<const Choices> lists,
                                   const Game& game) {
  std::vector<Check> checks;
  add_combinations(blank, lists, game, checks);
  return with_any_values(checks, game);
}

}  // namespace oxo
