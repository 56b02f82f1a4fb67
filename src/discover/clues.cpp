#include "clues.hpp"

#include <algorithm>

#include "names.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

constexpr std::size_t fewest_cells = 9;

std::optional<SeenBoard> as_dictionary(Json entries) {
  const auto is_cell = [](const Json& entry) {
    return entry.size() == 2 && is_simple(entry.back());
  };
  if (!entries.is_array() || !std::ranges::all_of(entries, is_cell)) return std::nullopt;
  // Numbers and pairs may have been written in any order, but words only in that of the cells.
  const auto has_word = [](const Json& entry) {
    return entry.front().is_string() && entry.front().get<std::string>().size() > 1;
  };
  if (std::ranges::none_of(entries, has_word)) std::sort(entries.begin(), entries.end());
  SeenBoard board{.layout = {.shape = Layout::Shape::Dictionary},
                  .inner = static_cast<int>(entries.size())};
  for (const Json& entry : entries) {
    board.layout.keys.push_back(entry.front());
    board.cells.push_back(entry.back());
  }
  return board;
}

std::optional<SeenBoard> as_list(const Json& list) {
  if (!list.is_array() || list.empty()) return std::nullopt;
  SeenBoard board{.layout = {.shape = Layout::Shape::Flat}, .inner = static_cast<int>(list.size())};
  if (std::ranges::all_of(list, is_simple)) {
    board.cells.assign(list.begin(), list.end());
    return board;
  }
  board = {.outer = board.inner, .inner = static_cast<int>(list.front().size())};
  for (const Json& row : list) {
    if (!row.is_array() || std::ssize(row) != board.inner || !std::ranges::all_of(row, is_simple)) {
      return std::nullopt;
    }
    board.cells.insert(board.cells.end(), row.begin(), row.end());
  }
  // A table of lines names each cell several times.
  const std::set<Json> different(board.cells.begin(), board.cells.end());
  const bool is_table = different.size() >= fewest_cells && different.size() < board.cells.size() &&
                        board.cells[0].is_number();
  return is_table || std::min(board.outer, board.inner) < 3 ? std::nullopt : std::optional(board);
}

/// Nothing unless the value is a list, a list of lists or a dictionary, of at least nine cells.
std::optional<SeenBoard> as_board(const Json& value) {
  const bool is_numpy = value.contains("numpy");
  std::optional<SeenBoard> board = value.contains("dictionary")
                                       ? as_dictionary(value["dictionary"])
                                       : as_list(is_numpy ? value["numpy"] : value);
  if (!board || board->cells.size() < fewest_cells) return std::nullopt;
  board->layout.numpy = is_numpy;
  return board;
}

}  // namespace

bool is_simple(const Json& value) { return value.is_primitive() || value.contains("member"); }

std::optional<int> measure_named(std::string_view name, Size size, int k) {
  name = last_part(name);
  if (has_one_of(name, "k connect needed streak target win winning") || says_in_a_row(name))
    return k;
  if (has_one_of(name, words_for_rows) || has_one_of(name, "h")) return size.height;
  if (has_one_of(name, words_for_columns) || has_one_of(name, words_for_a_side) ||
      has_one_of(name, "w side length len"))
    return size.width;
  return std::nullopt;
}

Json constructor_arguments(const Outline& outline, const FunctionOutline& function, Size size,
                           int k) {
  const FunctionOutline* simplest = nullptr;
  for (const FunctionOutline& each : outline.functions) {
    const bool is_simpler =
        simplest == nullptr || each.parameters.size() < simplest->parameters.size();
    if (each.name.empty() && each.owner == function.owner && is_simpler) simplest = &each;
  }
  Json arguments = Json::array();
  if (simplest == nullptr) return arguments;
  const std::vector<std::string>& names = simplest->parameters;
  // As in a matrix, the first of m and n counts the rows.
  const bool is_m_by_n =
      names.size() >= 2 && std::set{names[0], names[1]} == std::set<std::string>{"m", "n"};
  for (const std::string& parameter : names) {
    const bool is_a_side = is_m_by_n && arguments.size() < 2;
    std::optional<int> measure = measure_named(parameter, size, k);
    // To a constructor, a `row` is no cell's but the number of them.
    if (is_a_side ? arguments.empty() : sounds_like_a_row(parameter)) {
      measure = size.height;
    } else if (is_a_side || sounds_like_a_column(parameter)) {
      measure = size.width;
    }
    arguments.push_back(measure ? Json(*measure) : Json());
  }
  return arguments;
}

Clues::Clues(const Outline& outline, const Functions& candidates, Size likely_size, Prober& prober)
    : outline_(outline), likely_size_(likely_size), values_(outline.top_level.literals) {
  std::vector<std::pair<const FunctionOutline*, std::string>> wanted;
  std::vector<Prober::Line> lines;
  const auto read = [&](const FunctionOutline* scope, const std::string& path) {
    if (std::ranges::count(wanted, std::pair(scope, path)) > 0) return;
    const FunctionOutline& function = scope != nullptr ? *scope : FunctionOutline();
    wanted.emplace_back(scope, path);
    const int k = std::min(likely_size.height, 3);
    lines.push_back(
        {json_text(Json::array({function.owner, function.name,
                                constructor_arguments(outline, function, likely_size, k),
                                Json::array(), nullptr, path})),
         say("the variables of {0}", function.owner)});
  };
  for (const FunctionOutline* function : candidates) {
    for (const std::string& path : function->reached.uses) read(function, path);
  }
  for (const std::string& path : outline.top_level.uses) read(nullptr, path);
  for (const FunctionOutline& function : outline.functions) {
    values_.insert(values_.end(), function.own.literals.begin(), function.own.literals.end());
    // An object is made only of a class that may hold the check.
    const auto sibling = std::ranges::find(candidates, function.owner, &FunctionOutline::owner);
    for (const std::string& path : function.own.uses) {
      read(sibling != candidates.end() ? *sibling : nullptr, path);
    }
  }
  for (const std::string& type : outline.types) read(nullptr, type);
  const std::vector<std::optional<Result>> results = prober.ask(lines);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i]) add(wanted[i].first, wanted[i].second, results[i]->value);
  }
  if (boards_.empty()) add_boards_that_are_made(candidates, prober);
}

/// A game that keeps its board in a local variable may get it from a function such as make_board.
void Clues::add_boards_that_are_made(const Functions& candidates, Prober& prober) {
  std::vector<Prober::Line> lines;
  for (const FunctionOutline* function : candidates) {
    if (!function->owner.empty() || !function->parameters.empty() ||
        !contains_one_of(function->name, "creat make new init empty blank build fresh gen"))
      continue;
    const Json none = Json::array();
    lines.push_back(
        {json_text(Json::array({"", function->name, none, none, none, ""})), function->name});
  }
  for (const std::optional<Result>& result : prober.ask(lines)) {
    if (const auto board = result ? as_board(result->value) : std::nullopt)
      boards_.push_back(*board);
  }
}

/// The members of an enum, or the board in a new object of a class.
void Clues::add_type(const Json& value) {
  if (const std::optional<SeenBoard> board = as_board(value)) return boards_.push_back(*board);
  for (const Json& item : value) {
    if (item.contains("member")) add(nullptr, item["member"], item);
  }
}

void Clues::add(const FunctionOutline* scope, const std::string& path, const Json& value) {
  if (value.contains("type")) return add_type(value["type"]);
  const bool is_known = std::ranges::any_of(variables_, [&](const auto& each) {
    return each.first.second == path && each.second == value;
  });
  variables_.emplace(std::pair(scope, path), value);
  if (is_known) return;
  if (is_simple(value)) {
    constants_.emplace_back(path, value);
    values_.push_back(value);
  } else if (const auto board = scope != nullptr ? board_in(*scope, path) : as_board(value)) {
    boards_.push_back(*board);
  } else if (value.is_array()) {
    const auto is_a_line = [](const Json& line) { return line.is_array() && line.size() >= 3; };
    if (!value.empty() && std::ranges::all_of(value, is_a_line)) tables_.push_back(value);
    std::ranges::copy_if(value, std::back_inserter(values_), is_simple);
  }
}

const Json* Clues::value_of(const FunctionOutline& function, const std::string& path) const {
  const auto found = variables_.find({&function, path});
  return found != variables_.end() ? &found->second : nullptr;
}

std::optional<SeenBoard> Clues::board_in(const FunctionOutline& function,
                                         const std::string& path) const {
  const Json* value = value_of(function, path);
  std::optional<SeenBoard> board = value != nullptr ? as_board(*value) : std::nullopt;
  if (board && board->layout.keys.empty()) {
    board->takes_any_size =
        board->cells.size() == likely_size_.cells() &&
        std::ranges::any_of(constructor_arguments(outline_, function, likely_size_, 0),
                            [&](const Json& measure) { return measure == likely_size_.width; });
  }
  return board;
}

std::optional<Json> Clues::value_of(const Expression& expression) const {
  if (expression.path.empty()) return std::optional<Json>(std::in_place, expression.literal);
  for (const auto& [path, value] : constants_) {
    if (path == expression.path && !changes(path)) return std::optional<Json>(std::in_place, value);
  }
  return std::nullopt;
}

std::vector<Json> Clues::values_in(const FunctionOutline& function) const {
  std::vector<Json> values = function.reached.literals;
  for (const std::string& path : function.reached.uses) {
    const Json* value = value_of(function, path);
    if (value != nullptr && is_simple(*value)) values.push_back(*value);
  }
  return values;
}

bool Clues::holds_elements(const FunctionOutline& function, const std::string& path) const {
  const Json* value = value_of(function, path);
  return value != nullptr && *value == Json{{"other", "elements"}};
}

bool Clues::changes(const std::string& path) const {
  const auto has_it = [&](const std::set<std::string>& writes) {
    return std::ranges::count(writes, last_part(path), last_part) > 0;
  };
  // The turn may be passed on by code in another file.
  const std::string_view name = last_part(path);
  const bool is_a_constant =
      std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
  if (has_one_of(name, "current turn active") && !is_a_constant) return true;
  // The mark in `current_player.mark` changes with its holder.
  const std::size_t dot = path.rfind('.');
  if (dot != npos && sounds_like_a_player(name) && changes(path.substr(0, dot))) return true;
  return has_it(outline_.top_level.writes) || has_it(outline_.written_by_handlers) ||
         std::ranges::any_of(outline_.functions, [&](const FunctionOutline& function) {
           // A constructor only gives first values, unless the whole game is played in it.
           return (!function.name.empty() || function.reached.plays) && has_it(function.own.writes);
         });
}

}  // namespace oxo
