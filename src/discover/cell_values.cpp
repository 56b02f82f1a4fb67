#include "cell_values.hpp"

#include <algorithm>

#include "names.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

/// How games call their two players, the one who usually starts first.
constexpr std::array<std::array<std::string_view, 2>, 27> player_words = {{
    {"x", "o"},
    {"x", "circle"},
    {"cross", "nought"},
    {"cross", "circle"},
    {"cross", "zero"},
    {"red", "yellow"},
    {"red", "blue"},
    {"red", "black"},
    {"black", "white"},
    {"r", "y"},
    {"r", "b"},
    {"b", "w"},
    {"❌", "⭕"},
    {"🔴", "🟡"},
    {"🔴", "🔵"},
    {"●", "○"},
    {"흑", "백"},
    {"黑", "白"},
    {"1", "2"},
    {"one", "two"},
    {"a", "b"},
    {"first", "second"},
    {"human", "computer"},
    {"human", "ai"},
    {"player", "computer"},
    {"player", "ai"},
    {"player", "opponent"},
}};

/// "x" for PLAYER_X, Mark.X or xMark, and "player" for PLAYER_PIECE.
std::string player_word(std::string_view name) {
  std::vector<std::string> words = words_in(last_part(name));
  std::erase_if(words, [](const std::string& word) {
    return has_one_of(
        word, "mark marker piece symbol token char stone disc sign color cell value field fld");
  });
  if (words.size() > 1)
    std::erase_if(words, [](const auto& word) { return word == "player" || word == "p"; });
  return joined(words, " ");
}

/// As DOT_X and DOT_O do, or F_X and F_0.
bool name_both_players(std::string_view of_x, std::string_view of_o) {
  return has_one_of(of_x, "x") &&
         std::ranges::equal(words_in(of_x), words_in(of_o),
                            [](const std::string& a, const std::string& b) {
                              return a == "x" ? b == "o" || b == "0" : a == b;
                            });
}

bool has_value(const std::vector<Json>& values, const Json& value) {
  return std::ranges::count(values, value) > 0;
}

bool is_short_text(const Json& value) {
  return value.is_string() && count_characters(value.get<std::string>()) <= 3;
}

/// The other members of each enum of which the check has one such as Piece.None.
std::vector<Json> members_beside_a_blank(const std::vector<Json>& all,
                                         const std::vector<Json>& own) {
  const auto enum_of = [](const Json& value) {
    const std::string path = value.contains("member") ? value["member"] : "";
    return path.substr(0, path.size() - last_part(path).size());
  };
  std::vector<Json> members;
  for (const Json& value : all) {
    const auto is_its_blank = [&](const Json& other) {
      return enum_of(other) == enum_of(value) && looks_blank(other);
    };
    if (!enum_of(value).empty() && !looks_blank(value) && !has_value(members, value) &&
        std::ranges::any_of(own, is_its_blank))
      members.push_back(value);
  }
  return members;
}

/// As "rgb(128, 128, 128)" is, which a page gives for the colour of a blank cell.
bool is_grey(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  return words.size() == 4 && words[0] == "rgb" && std::ranges::count(words, words[1]) == 3;
}

/// A check that adds or multiplies three cells has a total for each player, such as 3 and 12, or 27
/// and 125. An index or a limit is no larger than 10.
std::optional<ByPlayer<int>> marks_from_totals(const std::vector<Json>& literals) {
  constexpr int largest_mark = 10;
  for (const bool multiplies : {true, false}) {
    std::vector<int> marks;
    int largest_total = 0;
    for (int mark = multiplies ? 2 : 1; mark <= largest_mark; ++mark) {
      const int total = multiplies ? mark * mark * mark : 3 * mark;
      if (std::ranges::count(literals, Json(total)) < 2) continue;
      marks.push_back(mark);
      largest_total = total;
    }
    if (marks.size() >= 2 && largest_total > largest_mark)
      return ByPlayer<int>{multiplies ? marks[marks.size() - 2] : marks.front(), marks.back()};
  }
  return std::nullopt;
}

class EmptiesFinder {
 public:
  EmptiesFinder(const Clues& clues, Size size) : clues_(clues), size_(size) {}

  void add(const Json& value, Support support) {
    constexpr std::ptrdiff_t most_alike = 4;
    const auto of_value = [](const auto& each) { return each.first; };
    const auto of_support = [](const auto& each) { return each.second; };
    if (std::ranges::count(found, value, of_value) == 0 &&
        (value.is_array() || std::ranges::count(found, support, of_support) < most_alike)) {
      found.emplace_back(value, support);
    }
  }

  void add_seen(const SeenBoard& board) {
    if (board.cells.size() < size_.cells() && !board.takes_any_size) return;
    std::vector<Json> cells = board.cells;
    const Json zero = std::string(1, '\0');
    if (cells.size() == size_.cells() + 1) {
      cells.erase(cells.back() == zero && cells.front() != zero ? cells.end() - 1 : cells.begin());
    }
    if (std::set<Json>(cells.begin(), cells.end()).size() == size_.cells()) {
      return add(Json(cells), Support::Seen);
    }
    const Json& middle = cells[cells.size() / 2];
    if (4 * std::ranges::count(cells, middle) < 3 * std::ssize(cells)) return;
    // A language puts these in a new array, which the game may fill later.
    const bool is_default =
        middle.is_null() || middle == 0 || middle == zero || middle.contains("member");
    add(middle, is_default ? Support::Written : Support::Seen);
    if (middle == zero && cells.front() != zero) only_in_first_cell_.emplace(cells.front());
  }

  void add_written() {
    std::vector<Json> cells;
    for (const Expression& cell : clues_.outline().cells) {
      if (const auto value = clues_.value_of(cell)) cells.push_back(*value);
    }
    for (const auto& [path, value] : clues_.constants()) {
      // A plain constant that is called NOBODY is rather an answer than a cell.
      const bool is_nobody = value.contains("member") && contains_one_of(path, "noone nobody");
      if (says_empty(last_part(path)) || is_nobody) add(value, Support::Written);
    }
    const bool has_table_of_lines = has_value(cells, 7) && has_value(cells, 8);
    for (const Json& value : cells) {
      if (!looks_blank(value) || (value.is_number() && has_table_of_lines)) continue;
      if (only_in_first_cell_ && value == *only_in_first_cell_ &&
          std::ranges::count(cells, value) == 1)
        continue;
      add(value, Support::Written);
      if (value.is_string()) doubt_unfilled_characters(value);
      // In C, {0} fills an array of characters too.
      if (value == 0 && clues_.boards().empty()) add(std::string(1, '\0'), Support::Written);
    }
    for (const Json& numbered : numberings()) {
      const auto start = std::search(cells.begin(), cells.end(), numbered.begin(), numbered.end());
      // A table of lines starts with the rows too, but goes on with the first column.
      const bool is_table =
          cells.end() - start > 10 && start[9] == numbered[0] && start[10] == numbered[3];
      if (start != cells.end() && !is_table) add(numbered, Support::Written);
    }
  }

  void add_supposed(const FunctionOutline& function) {
    const std::optional<ByPlayer<int>> factors = marks_from_totals(clues_.values_in(function));
    for (const Expression& cell : clues_.outline().cells) {
      // A product needs an empty cell that is not zero.
      if (factors && cell.literal > 0 && cell.literal < factors->x)
        add(cell.literal, Support::Written);
    }
    const bool has_evidence = !found.empty();
    const auto is_on_a_page = [&](const std::string& path) {
      return clues_.holds_elements(function, path);
    };
    if (std::ranges::any_of(function.reached.uses, is_on_a_page)) add("", Support::Supposed);
    for (const Json& value : clues_.values_in(function)) {
      if (is_grey(text_in(value)) || (looks_blank(value) && !(value.is_number() && has_evidence)))
        add(value, Support::Supposed);
    }
    // A check that compares the cells with just one word has that for the empty ones. A colour such
    // as #ff0 is rather for the line that has won.
    std::set<Json> texts;
    for (const Json& value : clues_.values_in(function)) {
      if (value.is_string() &&
          std::ranges::count(function.returned, value, &Expression::literal) == 0 &&
          !is_an_announcement(value))
        texts.insert(value);
    }
    if (texts.size() == 1 && !has_any(text_in(*texts.begin()), " #"))
      add(*texts.begin(), Support::Supposed);
    if (!has_evidence) {
      for (const Json& value : {Json(" "), Json(), Json(0), Json("")})
        add(value, Support::Supposed);
    }
    const bool is_unfilled = has_evidence && is_left_by_the_language(found.front().first);
    for (const Json& numbered : numberings()) {
      if (clues_.outline().numbers_its_cells)
        add(numbered, is_unfilled && numbered[0] == "1" ? Support::Written : Support::Supposed);
      // A check for a draw may compare each cell with its own number.
      const auto is_compared = [&](const Json& number) {
        return number.is_string() && has_value(function.reached.literals, number);
      };
      if (!has_evidence)
        add(numbered,
            std::ranges::all_of(numbered, is_compared) ? Support::Written : Support::Possible);
    }
  }

  std::vector<std::pair<Json, Support>> found;

 private:
  /// A new array has zeros or nulls, which no game that numbers its cells leaves there.
  bool is_left_by_the_language(const Json& empty) const {
    const auto writes_it = [&](const Expression& cell) { return clues_.value_of(cell) == empty; };
    return empty == std::string(1, '\0') ||
           (empty.is_null() && std::ranges::none_of(clues_.outline().cells, writes_it));
  }

  /// An array of characters starts with zeros, which are gone once the game has put blanks there.
  void doubt_unfilled_characters(const Json& blank) {
    if (found.size() < 2 || found.front().first != std::string(1, '\0') ||
        found.front().first == blank)
      return;
    found.front().second = Support::Supposed;
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.second; });
  }

  std::vector<Json> numberings() const {
    if (size_ != Size{}) return {};
    return {numbered_cells(1, true), numbered_cells(0, true), numbered_cells(1, false),
            numbered_cells(0, false)};
  }

  const Clues& clues_;
  Size size_;
  /// In C, `= {' '}` fills the first cell, and leaves zeros in the others.
  std::optional<Json> only_in_first_cell_;
};

}  // namespace

bool looks_blank(const Json& value) {
  constexpr std::string_view emoji_selector = "\ufe0f";
  if (value.is_null() || value == 0 || value == -1) return true;
  const std::string text = text_in(value);
  const bool is_a_name = text.find(' ') == npos;
  // Two or three characters outside ASCII are a word, and one is a sign such as ⬜.
  const std::string_view sign = trim(text);
  const bool is_a_word = sign.size() > count_characters(sign) && count_characters(sign) > 1 &&
                         !sign.ends_with(emoji_selector);
  return (is_a_name && (says_empty(text) || has_one_of(text, "undefined e n 0"))) ||
         (is_short_text(value) && !is_a_word &&
          std::ranges::none_of(text, [](char c) { return is_letter(c) || is_digit(c); }));
}

Json numbered_cells(int first, bool as_text) {
  Json cells = Json::array();
  for (int i = first; i < first + 9; ++i)
    cells.push_back(as_text ? Json(std::to_string(i)) : Json(i));
  return cells;
}

std::string text_in(const Json& value) {
  if (value.is_string()) return value;
  const bool is_member = value.contains("member") && value["member"].is_string();
  return is_member ? std::string(last_part(value["member"].get<std::string>())) : "";
}

bool is_an_announcement(const Json& value) {
  return value.is_string() &&
         (speaks_of_winning(text_in(value)) || speaks_of_a_draw(text_in(value)));
}

std::vector<std::pair<ByPlayer<Json>, Support>> possible_marks(const Clues& clues,
                                                               const FunctionOutline& function) {
  std::vector<std::pair<ByPlayer<Json>, Support>> pairs;
  const auto add = [&](Json x, Json o, Support support = Support::Seen) {
    constexpr std::size_t most = 7;
    if (o == 1) std::swap(x, o);
    const bool is_known = std::ranges::any_of(pairs, [&](const auto& each) {
      return std::set{each.first.x, each.first.o} == std::set{x, o};
    });
    if (x != o && !x.is_null() && !o.is_null() && !is_known && pairs.size() < most) {
      pairs.emplace_back(ByPlayer<Json>{x, o}, support);
    }
  };
  const std::vector<Json> own = clues.values_in(function);
  const std::vector<Json>& all = clues.values();
  const auto spelled = [&](std::string_view word) {
    std::set<Json> found;
    for (const Json& value : all) {
      if (lower_case(trim(text_in(value))) == word) found.insert(value);
    }
    return found;
  };
  for (const auto& [first, second] : player_words) {
    for (const auto& [x_path, x] : clues.constants()) {
      for (const auto& [o_path, o] : clues.constants()) {
        if (player_word(x_path) == first && player_word(o_path) == second) add(x, o);
      }
    }
    // The digits of a board that numbers its cells are no players.
    if (first == "1" && !spelled("5").empty()) continue;
    for (const Json& x : spelled(first)) {
      for (const Json& o : spelled(second)) {
        const auto is_capital = [](const Json& mark) {
          return lower_case(text_in(mark)) != text_in(mark);
        };
        const bool are_alike = x.type() == o.type() && is_capital(x) == is_capital(o);
        if (are_alike || spelled(first).size() + spelled(second).size() == 2) add(x, o);
      }
    }
  }
  for (const auto& [x_path, x] : clues.constants()) {
    for (const auto& [o_path, o] : clues.constants()) {
      if (name_both_players(x_path, o_path) && !clues.changes(x_path)) add(x, o);
    }
  }
  // A zero that only the check has is a slip for the letter.
  const bool has_letter = !spelled("o").empty();
  const bool is_a_cells_number =
      has_letter && (!spelled("5").empty() || has_value(own, "O") || has_value(own, "o"));
  if (!is_a_cells_number &&
      std::ranges::count(all, Json("0")) > (has_letter ? std::ranges::count(own, Json("0")) : 0)) {
    for (const Json& x : spelled("x")) add(x, "0", has_letter ? Support::Written : Support::Seen);
  }
  std::vector<Json> others;
  for (const Json& value : own) {
    const bool is_a_member = value.contains("member") && !looks_blank(value);
    if ((is_a_member || (is_short_text(value) && !is_blank(text_in(value)))) &&
        !has_value(others, value))
      others.push_back(value);
  }
  if (pairs.empty() && others.size() >= 2) add(others[0], others[1]);
  if (const std::vector<Json> members = members_beside_a_blank(all, own); members.size() == 2)
    add(members[0], members[1]);
  const bool has_text_marks = !pairs.empty() && pairs.front().first.x.is_string();
  // A check that compares cells with the letters, and does not just return them, has them for
  // marks.
  const auto compares_with = [&](const Json& mark) {
    return std::ranges::count(own, mark) >
           std::ranges::count(function.returned, mark, &Expression::literal);
  };
  const bool rules_numbers_out = has_text_marks && compares_with(pairs.front().first.x);
  for (const int other : {2, -1})
    add(1, other, rules_numbers_out ? Support::Supposed : Support::Seen);
  std::vector<Json> returned;
  for (const Expression& each : function.returned) {
    if (each.literal.is_number() && each.literal > 0 && !has_value(returned, each.literal))
      returned.push_back(each.literal);
  }
  if (returned.size() == 2 && !has_text_marks) add(returned[0], returned[1]);
  std::vector<Json> placed;
  for (const Expression& cell : clues.outline().cells) {
    if (cell.literal.is_number() && cell.literal > 0 && !has_value(placed, cell.literal))
      placed.push_back(cell.literal);
  }
  // A check that adds its lines up needs marks such as 1 and 4.
  if (placed.size() == 2)
    add(placed[0], placed[1], rules_numbers_out ? Support::Written : Support::Seen);
  // A total may be the very mistake, so the rest of the file must have those marks too.
  const auto is_elsewhere = [&](int mark) {
    return std::ranges::count(all, Json(mark)) > std::ranges::count(own, Json(mark));
  };
  if (const auto totals = marks_from_totals(own);
      totals && is_elsewhere(totals->x) && is_elsewhere(totals->o))
    add(totals->x, totals->o, Support::Written);
  add(1, 0, rules_numbers_out ? Support::Supposed : Support::Seen);
  add("X", "O", has_text_marks ? Support::Supposed : Support::Seen);
  return pairs;
}

std::vector<std::pair<Json, Support>> possible_empties(const Clues& clues, Size size,
                                                       const FunctionOutline& function,
                                                       const SeenBoard* own) {
  EmptiesFinder finder(clues, size);
  if (own != nullptr) {
    finder.add_seen(*own);
  } else {
    for (const SeenBoard& board : clues.boards()) finder.add_seen(board);
  }
  finder.add_written();
  finder.add_supposed(function);
  return finder.found;
}

}  // namespace oxo
