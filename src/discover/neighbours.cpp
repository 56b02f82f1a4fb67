// The guesses next to one that fits but is wrong somewhere, which may show that it is a wrong
// guess.
#include <algorithm>

#include "guesses.hpp"

namespace oxo {

std::vector<Guess> neighbours_of(const Clues& clues, const Game& game, const Guess& guess) {
  std::vector<Guess> neighbours;
  const Check& check = guess.check;
  const auto board = std::ranges::find(check.slots, Slot::Role::Board, &Slot::role);
  if (board == check.slots.end()) return neighbours;
  const std::optional<SeenBoard> own = clues.board_in(*guess.function, board->variable);
  for (const LayoutGuess& other :
       possible_layouts(clues, game, *guess.function, own ? &*own : nullptr)) {
    const Layout& a = other.layout;
    const Layout& b = guess.layout;
    const bool is_alike = a.shape == b.shape && a.numpy == b.numpy &&
                          a.by_columns == b.by_columns &&
                          a.unused.has_value() == b.unused.has_value();
    if (is_alike &&
        int{a.marks != b.marks} + int{a.empty != b.empty} + int{a.bottom_up != b.bottom_up} == 1) {
      neighbours.push_back({other, guess.function, check, guess.latitude});
    }
    // In a file that makes no board, `"XXX" in board` may be right, for rows that are strings.
    const auto is_a_character = [](const Json& value) {
      return value.is_string() && value.get_ref<const std::string&>().size() == 1;
    };
    if (is_alike && b.shape == Layout::Shape::Nested && !b.numpy && !own &&
        clues.boards().empty() && a.marks == b.marks && is_a_character(a.marks.x) &&
        is_a_character(a.marks.o) && is_a_character(a.empty)) {
      Guess& in_strings =
          neighbours.emplace_back(Guess{other, guess.function, check, guess.latitude});
      in_strings.layout.shape = Layout::Shape::Strings;
      in_strings.support = Support::Possible;
    }
  }
  if (check.takes(Slot::Role::Player) || check.takes(Slot::Role::Mover)) {
    for (const ByPlayer<Json>& players :
         {ByPlayer<Json>{1, 2}, {2, 1}, {0, 1}, {1, 0}, {true, false}, {false, true}}) {
      // To pass one player's own mark for the other would turn a fault into a convention.
      if (players.x == guess.layout.marks.o && players.o == guess.layout.marks.x) continue;
      neighbours.emplace_back(guess).check.players = players;
    }
  }
  if (check.takes_last_move())
    neighbours.emplace_back(guess).check.counts_from = guess.layout.unused ? 0 : 1;
  return neighbours;
}

}  // namespace oxo
