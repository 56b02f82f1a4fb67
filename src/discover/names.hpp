// What names say. They only order the guesses and raise doubts: the answers decide.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "exercise/path.hpp"

namespace oxo {

/// In lower case: "isPlayer2_won" has "is", "player", "2" and "won".
std::vector<std::string> words_in(std::string_view text);

/// `words` has spaces between them.
bool has_one_of(std::string_view name, std::string_view words);
/// The same for parts of words, since many names run theirs together.
bool contains_one_of(std::string_view name, std::string_view stems);

bool speaks_of_winning(std::string_view name);
/// As has_won does, and show_winner does not.
bool asks_about_a_win(std::string_view name);
bool sounds_like_a_check(std::string_view name);
bool speaks_of_a_draw(std::string_view name);
bool asks_only_about_a_draw(std::string_view name);
bool sounds_like_a_board(std::string_view name);
bool sounds_like_a_player(std::string_view name);

/// Nine that are numbered alike, such as b1 to b9 or a1 to c3, in order. Empty if there are none.
std::vector<std::string> names_of_cells(std::span<const std::string> names);

}  // namespace oxo
