// What names say. They only order the guesses and raise doubts: the answers decide.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "exercise/path.hpp"

namespace oxo {

/// What the measures of a board are called.
inline constexpr std::string_view words_for_rows =
    "rows height lignes hauteur filas alto linhas righe zeilen reihen hoehe";
inline constexpr std::string_view words_for_columns =
    "cols columns width colonnes largeur columnas ancho colunas spalten breite";
inline constexpr std::string_view words_for_a_side =
    "n size dim dimension taille tam tamanho groesse rozmiar";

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
bool speaks_of_being_full(std::string_view name);
bool asks_only_about_a_draw(std::string_view name);
bool sounds_like_a_board(std::string_view name);
bool sounds_like_a_player(std::string_view name);
bool says_in_a_row(std::string_view name);
bool says_empty(std::string_view name);
bool names_the_computer(std::string_view name);
bool sounds_like_a_row(std::string_view name);
bool sounds_like_a_column(std::string_view name);
/// Of the moves so far.
bool sounds_like_a_count(std::string_view name);

/// Nine that are numbered alike, such as b1 to b9 or a1 to c3, in order. Empty if there are none.
std::vector<std::string> names_of_cells(std::span<const std::string> names);

}  // namespace oxo
