// What a check reads that a guess does not account for.
#include <algorithm>

#include "guesses.hpp"
#include "names.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

bool is_blank_list(const Json& value) {
  // A pair of equal numbers is the board's size.
  return value.is_array() && value.size() != 2 &&
         std::ranges::all_of(value, [&](const Json& item) { return item == value.front(); });
}

}  // namespace

bool reads_the_page(const Clues& clues, const Guess& guess) {
  return std::ranges::any_of(guess.check.slots, [&](const Slot& slot) {
    return clues.holds_elements(*guess.function, slot.variable);
  });
}

std::vector<std::string> unset_variables(const Clues& clues, const Guess& guess) {
  const Mentions& reached = guess.function->reached;
  std::vector<std::string> paths = reached.uses;
  std::erase_if(paths, [&](const std::string& path) {
    const auto is_set = [&](const Slot& slot) {
      const bool is_what_a_cell_shows =
          slot.role == Slot::Role::OneCell && path.starts_with(slot.variable + '.');
      return last_part(slot.variable) == last_part(path) || is_what_a_cell_shows ||
             (slot.variable.starts_with(path) &&
              has_any(slot.variable.substr(path.size(), 1), ".-:"));
    };
    const Json* value = clues.value_of(*guess.function, path);
    // What it writes is its answer or its scratch space, unless the game keeps its turn there.
    const bool records_the_win = has_one_of(last_part(path), "winning");
    const bool is_its_own = (reached.writes.contains(path) || records_the_win) &&
                            (path == guess.check.answer_variable ||
                             !(sounds_like_a_player(path) || sounds_like_a_count(path)));
    if (std::ranges::any_of(guess.check.slots, is_set) || is_its_own) return true;
    const bool is_called = reached.calls.contains(std::string(last_part(path)));
    if (value == nullptr) return !clues.changes(path) || is_called;
    // A getter gives the list that a variable holds.
    if (is_called && value->is_array() && last_part(path).starts_with("get")) return true;
    // A list that starts blank is one that the game fills, such as the heights of the columns.
    const bool can_matter = !value->contains("other") || sounds_like_a_player(path);
    return !is_blank_list(*value) && !(can_matter && clues.changes(path));
  });
  return paths;
}

}  // namespace oxo
