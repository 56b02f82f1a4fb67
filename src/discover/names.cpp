#include "names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/strings.hpp"

namespace oxo {

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto is_lower = [&](char c) { return is_letter(c) && !is_upper(c); };
  char before = ' ';
  for (std::size_t i = 0; i < text.size(); before = text[i++]) {
    const char c = text[i];
    if (!is_word_character(c)) continue;
    const bool starts_capitalised = is_upper(c) && i + 1 < text.size() && is_lower(text[i + 1]);
    if (!is_word_character(before) || is_digit(c) != is_digit(before) || starts_capitalised ||
        (is_upper(c) && is_lower(before))) {
      words.emplace_back();
    }
    words.back() += lower_case({&c, 1});
  }
  return words;
}

bool has_one_of(std::string_view name, std::string_view words) {
  const std::string list = ' ' + std::string(words) + ' ';
  return std::ranges::any_of(
      words_in(name), [&](const std::string& word) { return list.find(' ' + word + ' ') != npos; });
}

bool contains_one_of(std::string_view name, std::string_view stems) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(words_in(stems),
                             [&](const std::string& stem) { return lower.find(stem) != npos; });
}

// Learners name things in their own language. So each list has the English words, and then those of
// other languages.

bool speaks_of_winning(std::string_view name) {
  return contains_one_of(
      replace_all(replace_all(lower_case(name), "window", ""), "drawing", ""),
      "win won victor champion "
      "gagn vainq gana ganh vence vinc vinto vitor vittor victoi sieg wygr zwyci pobed "
      "vyigr viigr vyhr vitez vinn voitt nyer castig kazan menang thang "
      "обед ыигр 승리 이겼 胜 勝 赢");
}

bool asks_about_a_win(std::string_view name) {
  return speaks_of_winning(name) &&
         !has_one_of(name,
                     "add fill set print show display announce update draw "
                     "affiche afficher mostrar mostra imprimir stampa zeige msg");
}

bool sounds_like_a_check(std::string_view name) {
  return speaks_of_winning(name) ||
         contains_one_of(name,
                         "check over result outcome stat judge verif termin finish connect "
                         "comprob chec pruef prüf kontrol controll sprawdz prover panduan align") ||
         has_one_of(name,
                    "end ended done three four five line verdict "
                    "fin fim fine fini ende koniec cek");
}

bool speaks_of_a_draw(std::string_view name) {
  return contains_one_of(name,
                         "draw stalemate "
                         "empate remi unentschieden pareggi egalit berabere ичь 무승부 平局") ||
         has_one_of(name, "tie tied cat cats nul tablas");
}

bool speaks_of_being_full(std::string_view name) {
  return has_one_of(name, "full filled plein pleine lleno llena cheio pieno piena voll");
}

bool asks_only_about_a_draw(std::string_view name) {
  return speaks_of_a_draw(name) && !speaks_of_winning(name) && !has_one_of(name, "or over end");
}

std::vector<std::string> names_of_cells(std::span<const std::string> names) {
  constexpr std::size_t cells = 9;
  // The b of b2 may stand for the column.
  for (const bool has_column : {false, true}) {
    std::map<std::string, std::set<std::string>> by_pattern;
    for (const std::string& name : names) {
      std::string pattern = name;
      std::ranges::replace_if(pattern, is_digit, '#');
      const std::size_t digit = pattern.rfind('#');
      if (has_column && digit != npos && digit > 0) pattern[digit - 1] = '#';
      by_pattern[pattern].insert(name);
    }
    for (const auto& [pattern, alike] : by_pattern) {
      if (alike.size() == cells) return {alike.begin(), alike.end()};
    }
  }
  return {};
}

bool sounds_like_a_board(std::string_view name) {
  return contains_one_of(last_part(name),
                         "board grid field cells squares matri table tabl state spaces map "
                         "tabul tabel grill grigl plateau feld brett plansz doska casillas");
}

bool sounds_like_a_player(std::string_view name) {
  const bool has_the_stem =
      contains_one_of(last_part(name),
                      "player mark symb piece colo token letter sign who user "
                      "joueur jugador jogador giocator spieler gracz igrok oyuncu pemain simb "
                      "jeton ficha couleur farbe zeichen");
  return (has_the_stem && !has_one_of(last_part(name), "colonne colonnes colonna")) ||
         has_one_of(last_part(name), "turn current side disc stone char le ch turno vez pion znak");
}

bool says_empty(std::string_view name) {
  return has_one_of(name,
                    "empty blank none free vacant "
                    "vide vacio vacia vazio vazia vuoto vuota leer pusty puste");
}

bool names_the_computer(std::string_view name) {
  return has_one_of(name, "computer comp cpu ai bot");
}

bool says_in_a_row(std::string_view name) {
  return has_one_of(name, "in") && has_one_of(name, "row");
}

bool sounds_like_a_row(std::string_view name) {
  return has_one_of(last_part(name), "row r ligne lig fila linha riga zeile reihe wiersz") &&
         !says_in_a_row(name);
}

bool sounds_like_a_column(std::string_view name) {
  return has_one_of(last_part(name), "col column colonne columna coluna colonna spalte kolumna");
}

bool sounds_like_a_count(std::string_view name) {
  return contains_one_of(replace_all(lower_case(last_part(name)), "display", ""),
                         "move turn count round step num filled play "
                         "jogada jugada coup tour mosse zug zuege ruch");
}

}  // namespace oxo
