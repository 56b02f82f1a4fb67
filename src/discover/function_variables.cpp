#include "function_variables.hpp"

#include <algorithm>

#include "cell_values.hpp"
#include "names.hpp"

namespace oxo {

bool FunctionVariables::is_a_parameter(const std::string& path) const {
  return std::ranges::count(function_.parameters, path) > 0 && !board_in(path);
}

bool FunctionVariables::may_hold_the_board(const std::string& path) const {
  if (is_a_parameter(path)) return false;
  if (clues_.holds_elements(function_, path) || board_in(path)) return true;
  const Json* value = clues_.value_of(function_, path);
  // The game may replace the objects that it starts with by marks.
  if (value != nullptr && value->is_array() && sounds_like_a_board(path)) return true;
  const bool is_to_come =
      value == nullptr || value->empty() || (value->is_array() && value->front().empty()) ||
      *value == Json{{"member", "undefined"}} || *value == Json{{"other", "a pointer"}};
  return is_to_come && !is_called(path) &&
         (sounds_like_a_board(path) || clues_.changes(path) || (is_wide_ && value != nullptr));
}

std::vector<std::string> FunctionVariables::for_the_board() const {
  constexpr std::size_t most = 3;
  std::vector<std::string> paths = function_.reached.uses;
  std::erase_if(paths, [&](const std::string& path) { return !may_hold_the_board(path); });
  std::ranges::stable_sort(paths, std::greater(), [&](const std::string& path) {
    return std::tuple(sounds_like_a_board(path), board_in(path).has_value(), !is_called(path));
  });
  paths.resize(std::min(paths.size(), most));
  return paths;
}

std::vector<std::string> FunctionVariables::for_moves() const {
  std::vector<std::string> paths = function_.reached.uses;
  std::erase_if(paths, [&](const std::string& path) {
    const Json* value = clues_.value_of(function_, path);
    return value == nullptr || (*value != Json::array() && *value != Json{{"member", "undefined"}});
  });
  return paths;
}

std::vector<std::string> FunctionVariables::for_unchosen_marks() const {
  std::vector<std::string> paths = function_.reached.uses;
  // The digits of `button1` and `button2` are no players if there are nine such names.
  const std::string_view labels = names_of_cells(paths).empty() ? "x o 1 2" : "x o";
  std::erase_if(paths, [&](const std::string& path) {
    const bool is_named_for_a_mark = (sounds_like_a_player(path) || has_one_of(path, labels)) &&
                                     !has_one_of(path, "current turn active");
    return !is_named_for_a_mark || !awaits_text(path) || function_.reached.writes.contains(path);
  });
  return paths.size() == 2 ? paths : std::vector<std::string>();
}

/// Whether a variable may be for text, and has none after loading.
bool FunctionVariables::awaits_text(const std::string& path) const {
  const Json* value = clues_.value_of(function_, path);
  if (value == nullptr) return is_changing_value(path) && !is_a_parameter(path);
  return value->is_null() || *value == Json("") || *value == std::string(1, '\0');
}

std::vector<std::string> FunctionVariables::for_the_answer() const {
  std::vector<std::string> variables = {""};
  const auto is_a_sentence = [](const Json& text) { return words_in(text_in(text)).size() > 1; };
  const std::vector<Json>& literals = function_.reached.literals;
  const bool may_only_announce = function_.returned.empty() &&
                                 sounds_like_a_check(function_.name) &&
                                 (is_wide_ || std::ranges::any_of(literals, is_a_sentence));
  if (may_only_announce || std::ranges::any_of(literals, is_an_announcement))
    variables.emplace_back(printed_text);
  for (const std::string& path : function_.reached.uses) {
    if (!is_a_parameter(path) && is_changing_value(path) && function_.reached.writes.contains(path))
      variables.push_back(path);
  }
  return variables;
}

bool FunctionVariables::may_follow_the_game(const std::string& path) const {
  return is_changing_value(path) || is_constructors_player(path);
}

bool FunctionVariables::may_count_moves(const std::string& path, Size size) const {
  const Json* value = clues_.value_of(function_, path);
  if (value == nullptr || !value->is_number()) return false;
  // A check that has the number of cells may compare a count of any name with it, but not a score.
  const bool counts_to_full = std::ranges::count(function_.own.literals, Json(size.cells())) > 0;
  return sounds_like_a_count(path) ||
         (counts_to_full && *value == 0 && !function_.own.writes.contains(path) &&
          std::ranges::count(function_.own.uses, path) > 0 && !speaks_of_winning(path));
}

bool FunctionVariables::is_changing_value(const std::string& path) const {
  const Json* value = clues_.value_of(function_, path);
  // A part of something that loading did not make, such as a label's text, is out of reach.
  const bool may_come_to_be = path == last_part(path) || has_one_of(first_part(path), "self this");
  return clues_.changes(path) && (value == nullptr ? may_come_to_be : is_simple(*value));
}

/// As in a class Player, whose objects each get their mark when they are made.
bool FunctionVariables::is_constructors_player(const std::string& path) const {
  const Json* value = clues_.value_of(function_, path);
  const auto sets_it = [&](const FunctionOutline& each) {
    return each.name.empty() && each.owner == function_.owner && each.own.writes.contains(path);
  };
  return sounds_like_a_player(path) && (value == nullptr || value->contains("other")) &&
         std::ranges::any_of(clues_.outline().functions, sets_it);
}

std::optional<int> FunctionVariables::missing_measure(const std::string& path,
                                                      const Game& game) const {
  const Json* value = clues_.value_of(function_, path);
  const bool is_missing = value == nullptr ? path == last_part(path) && !is_called(path)
                                           : value->is_null() || *value == 0;
  return is_wide_ && is_missing ? measure_named(path, game.size, game.rules.k) : std::nullopt;
}

}  // namespace oxo
