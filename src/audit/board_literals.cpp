#include "board_literals.hpp"

#include <algorithm>

#include "exercise/json.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

/// A capture that is a value, with the nearest ones inside it.
struct Literal {
  const Capture* capture = nullptr;
  std::vector<Literal> items;

  bool is_list() const { return capture->name == "list" || capture->name == "arguments"; }
};

/// Takes the literal at the front of `rest`, which is sorted from the outside in.
Literal take_literal(std::span<const Capture* const>& rest, int depth = 0) {
  constexpr int deepest = 100;
  Literal literal{rest.front()};
  rest = rest.subspan(1);
  while (!rest.empty() && rest.front()->start < literal.capture->end()) {
    if (!literal.is_list() || depth == deepest) {
      rest = rest.subspan(1);
      continue;
    }
    Literal item = take_literal(rest, depth + 1);
    // The brackets of "XO ".toCharArray() are no row.
    if (item.capture->name != "arguments" || !item.items.empty())
      literal.items.push_back(std::move(item));
  }
  return literal;
}

class LiteralReader {
 public:
  LiteralReader(const Exercise& exercise, const ReadOptions& options)
      : exercise_(exercise), options_(options), marks_(options.marks.value_or(exercise.marks())) {}

  void add_boards_in(const Literal& literal) {
    const bool only_wraps = literal.capture->name == "arguments" && literal.items.size() == 1;
    if (!only_wraps && add(value_of(literal), literal)) return;
    // Rows may stand among other arguments, as in check("XOO", "X  ", "X  ", "win").
    for (auto item = literal.items.begin(); item != literal.items.end();) {
      const std::size_t width = width_as_a_row(*item);
      const auto end = std::find_if(item + 1, literal.items.end(), [&](const Literal& other) {
        return width == 0 || width_as_a_row(other) != width;
      });
      const Literal rows{literal.capture, {item, end - item > 1 ? end : item}};
      if (rows.items.empty() || !add(value_of(rows), *item))
        std::for_each(item, end, [&](const Literal& each) { add_boards_in(each); });
      item = end;
    }
  }

  std::vector<BoardLiteral> boards;

 private:
  /// 0 unless it is text that holds nothing but marks.
  std::size_t width_as_a_row(const Literal& literal) const {
    if (literal.capture->name != "string") return 0;
    const std::string text = text_of_literal(literal.capture->text);
    return has_only(text, "XOxo. " + marks_[0] + marks_[1] + marks_[2]) ? count_characters(text)
                                                                        : 0;
  }

  /// Null if it is computed.
  Json cell_of(const Capture& capture) const {
    if (capture.name == "string") return text_of_literal(capture.text);
    if (const auto number = parse_number(capture.text)) return *number;
    if (capture.name != "name") return {};
    const std::string name = lower_case(capture.text.substr(capture.text.rfind('.') + 1));
    if (name == "x" || name == "o") return marks_[name == "x" ? 0 : 1];
    return name == "empty" || name == "none" || name == "null" ? Json(marks_[2]) : Json();
  }

  /// Null unless it is one value, a list of them, or a list of rows of cells.
  Json value_of(const Literal& literal, int depth = 0) const {
    if (!literal.is_list()) return cell_of(*literal.capture);
    Json values = Json::array();
    for (const Literal& item : literal.items) {
      const Json value = depth < 2 ? value_of(item, depth + 1) : Json();
      const bool is_a_row_within_a_row = depth == 1 && item.capture->name == "string" &&
                                         count_characters(value.get<std::string>()) > 1 &&
                                         std::ranges::count(marks_, value.get<std::string>()) == 0;
      if (value.is_null() || is_a_row_within_a_row ||
          (!values.empty() && value.is_array() != values[0].is_array()))
        return {};
      values.push_back(value);
    }
    return values;
  }

  bool add(const Json& value, const Literal& place) {
    const bool is_list_of_lists = value.is_array() && !value.empty() && value[0].is_array();
    if (options_.moves ? !is_list_of_lists : !value.is_string() && !value.is_array()) return false;
    const std::vector<Reading> read =
        read_boards(value.is_string() ? value.get<std::string>() : json_text(value), options_);
    if (read.size() != 1 || !read[0].board || read[0].illegal_move) return false;
    // Where the size is free, a mark or a pair of numbers would pass for a board.
    constexpr std::size_t fewest_cells = 3;
    const Board& board = *read[0].board;
    if (board.size().cells() < std::min(fewest_cells, exercise_.largest.cells()) ||
        exercise_.size_error({board, exercise_.rules.k}))
      return false;
    boards.push_back({board, place.capture->start, place.capture->line});
    return true;
  }

  const Exercise& exercise_;
  const ReadOptions& options_;
  /// X, O and an empty cell.
  std::array<std::string, 3> marks_;
};

}  // namespace

std::string text_of_literal(std::string_view literal) {
  literal.remove_prefix(std::min(literal.find_first_of("\"'`"), literal.size()));
  const std::size_t quotes =
      literal.size() >= 6 && (literal.starts_with(R"(""")") || literal.starts_with("'''")) ? 3 : 1;
  if (literal.size() < 2 * quotes) return "";
  return replace_all(std::string(literal.substr(quotes, literal.size() - 2 * quotes)), "\\n", "\n");
}

std::vector<BoardLiteral> board_literals(const Exercise& exercise,
                                         std::span<const Capture> captures,
                                         const ReadOptions& options) {
  constexpr std::array<std::string_view, 6> kinds = {"list",   "arguments", "string",
                                                     "number", "name",      "computed"};
  std::vector<const Capture*> values;
  for (const Capture& capture : captures) {
    if (std::ranges::count(kinds, capture.name) > 0) values.push_back(&capture);
  }
  std::ranges::stable_sort(values, [](const Capture* a, const Capture* b) {
    return a->start != b->start ? a->start < b->start : a->end() > b->end();
  });
  LiteralReader reader(exercise, options);
  for (std::span<const Capture* const> rest = values; !rest.empty();)
    reader.add_boards_in(take_literal(rest));
  return std::move(reader.boards);
}

}  // namespace oxo
