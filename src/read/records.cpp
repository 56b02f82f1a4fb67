#include "records.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "grid/text_forms.hpp"
#include "moves/moves.hpp"
#include "symbols.hpp"

namespace oxo {
namespace {

Attempts just(Attempt attempt) {
  Attempts attempts;
  attempts.push_back(std::move(attempt));
  return attempts;
}

bool any_board(const Attempts& attempts) {
  return std::any_of(attempts.begin(), attempts.end(),
                     [](const Attempt& each) { return each.board; });
}

/// With no board to stand for it, the record's own text is all that shows what it was.
void keep_unreadable(Attempt& attempt, std::string_view text, const ReadOptions& options) {
  if (options.keep_fields && !attempt.board && !attempt.columns)
    attempt.fields = {std::string(trim(text))};
}

Pieces lines_of(Piece text) {
  Pieces lines;
  for (TextPosition place = text.place; !text.text.empty(); place = {place.line + 1, 1}) {
    lines.push_back({take_line(text.text), place});
  }
  return lines;
}

/// A board in given marks that would otherwise be taken for punctuation, such as ",;,/;,;/,,,".
std::optional<Attempt> read_punctuation_marks(Piece text, const Context& context) {
  if (!context.options.marks) return std::nullopt;
  const auto& [x, o, empty] = *context.options.marks;
  const std::string marks = x + o + empty;
  const bool confusing = has_any(marks, ",;|/\\\"'[{(=") || has(x + o, ' ');
  if (marks.size() != 3 || !confusing || !has_only(text.text, marks + '/')) return std::nullopt;
  Cells cells;
  for (const Piece& row : has(marks, '/') ? Pieces{text} : split(text, "/")) {
    cells.start_row(row.place);
    cells.add_characters(row);
  }
  Attempt attempt = to_board(cells, context);
  return attempt.board ? std::optional(std::move(attempt)) : std::nullopt;
}

Attempt read_plain_text(Piece text, const Context& context) {
  if (context.options.moves) return read_moves(text, context);
  return has_any(text.text, "\n\r") ? read_block(lines_of(text), context)
                                    : read_line(text, context);
}

/// An empty list or a list of one stands for one cell, as in [X][ ][O].
const Value* as_cell(const Value& value) {
  if (!value.is_list()) return &value;
  if (value.items.empty()) return &value;
  return value.items.size() == 1 && !value.has_keys() ? as_cell(value.items[0]) : nullptr;
}

bool is_cell(const Value& value, const ReadOptions& options) {
  const Value* cell = as_cell(value);
  if (cell == nullptr) return false;
  return is_one_cell(cell->text, options) ||
         (cell->kind == Value::Kind::Word && is_digits(cell->text) && cell->text.size() == 2);
}

void add_row(Cells& cells, const Value& row) {
  cells.start_row(row.place);
  if (!row.is_list()) return cells.add_characters({row.text, row.place});
  for (const Value& item : row.items) {
    const Value* cell = as_cell(item);
    cells.add({cell == nullptr ? "[...]" : std::string_view(cell->text), item.place});
  }
}

class ValueReader {
 public:
  explicit ValueReader(const Context& context) : context_(context), options_(context.options) {}

  Attempts read(const Value& value) const {
    if (!value.is_list()) return just(read_leaf(value));
    if (value.items.empty() && !options_.moves)
      return just(refusal(value.place, say("an empty list")));
    if (value.has_keys()) return read_keyed(value);
    if (options_.moves) return read_games(value);
    const auto& items = value.items;
    if (items.size() == 1) return read(items[0]);

    const auto cell_count = std::count_if(
        items.begin(), items.end(), [&](const Value& item) { return is_cell(item, options_); });
    const auto lists = std::count_if(items.begin(), items.end(),
                                     [](const Value& item) { return as_cell(item) == nullptr; });
    Cells cells;
    if (lists == 0 && 2 * cell_count > std::ssize(items)) {
      add_row(cells, value);
      return just(to_board(cells, context_));
    }
    if (auto boards = has_known_shape(value) ? std::nullopt : read_each(value))
      return std::move(*boards);
    if (lists > 0) {
      for (const Value& row : items) add_row(cells, row);
      return just(to_board(cells, context_));
    }
    return just(read_strings(value));
  }

 private:
  Attempt read_leaf(const Value& value) const {
    if (auto marked = read_punctuation_marks({value.text, value.place}, context_))
      return std::move(*marked);
    std::string storage;
    std::string_view text = normalise(value.text, storage);
    while (text.starts_with('\n')) text.remove_prefix(1);
    const bool is_nested = value.kind == Value::Kind::String && trim(text).starts_with('[');
    Attempt attempt = is_nested ? read_one({text, value.place}, context_)
                                : read_plain_text({text, value.place}, context_);
    // The lines of a string are not lines of the input.
    if (attempt.error.line > value.place.line)
      attempt.error = {value.place.line, value.place.column, attempt.error.message};
    attempt.line = value.place.line;
    keep_unreadable(attempt, value.text, options_);
    return attempt;
  }

  /// In a string every character is meant, so rows of one length are read as they stand.
  Attempt read_strings(const Value& list) const {
    Pieces rows;
    Cells cells;
    for (const Value& item : list.items) {
      const Value& row = *as_cell(item);
      rows.push_back(
          {std::string_view(row.text).substr(0, row.text.find_last_not_of("\r\n") + 1), row.place});
      cells.start_row(row.place);
      cells.add_characters(rows.back());
    }
    Attempt as_written = to_board(cells, context_);
    const bool fits = as_written.board && as_written.board->size() == options_.size;
    const bool spaced = std::any_of(rows.begin(), rows.end(), [&](const Piece& row) {
      return has_any(row.text, "|,") ||
             (has(row.text, ' ') && shows_empty_cells(row.text, options_));
    });
    if (fits || (as_written.board && !spaced)) return as_written;
    Attempt drawn = read_rows(rows, context_, false);
    return drawn.board || as_written.board ? drawn : as_written;
  }

  /// Then no item can be a board, and finding that out item by item would take most of the time.
  bool has_known_shape(const Value& list) const {
    const auto is_row = [&](const Value& row) {
      if (!row.is_list())
        return context_.has_width(row.text.size()) && has_only(row.text, "XOxo._- 012");
      return context_.has_width(row.items.size()) && !row.has_keys() &&
             std::all_of(row.items.begin(), row.items.end(), [&](const Value& item) {
               return !item.is_list() && is_cell(item, options_);
             });
    };
    return context_.has_height(list.items.size()) &&
           std::all_of(list.items.begin(), list.items.end(), is_row);
  }

  /// The items as boards, if one of the first few is a whole board.
  std::optional<Attempts> read_each(const Value& list) const {
    Attempts all;
    std::size_t wholes = 0;
    for (const Value& item : list.items) {
      for (Attempt& attempt : read(item)) {
        wholes += attempt.whole && (item.is_list() || attempt.board) ? 1 : 0;
        attempt.whole = true;
        all.push_back(std::move(attempt));
      }
      if (wholes == 0 && all.size() == 8) break;
    }
    if (wholes == 0) return std::nullopt;
    // A board with its label or its expected answer: ("XO..X...O", 1).
    const bool is_tuple = wholes == 1 && all.size() == list.items.size() && any_board(all) &&
                          std::all_of(list.items.begin(), list.items.end(), [&](const Value& item) {
                            return all[&item - list.items.data()].board || is_label(item);
                          });
    if (!is_tuple) return all;
    std::erase_if(all, [](const Attempt& attempt) { return !attempt.board; });
    all[0].notes.push_back(say("ignored the values beside the board"));
    return all;
  }

  bool is_label(const Value& item) const {
    return item.kind == Value::Kind::Word
               ? item.text.size() < 6 || is_prose(item.text, options_)
               : !item.is_list() && item.text.size() < 8 && !has(item.text, '.');
  }

  Attempts read_games(const Value& list) const {
    const auto is_move = [&](const Value& item) {
      if (named_cell(item)) return true;
      if (!item.is_list())
        return item.text.size() <= 2 || (item.text.size() == 3 && !is_digits(item.text));
      return item.items.size() == 2 && !item.has_keys() && !item.items[0].is_list() &&
             !item.items[1].is_list();
    };
    if (list.items.empty() || std::all_of(list.items.begin(), list.items.end(), is_move)) {
      return just(read_moves(list, context_));
    }
    const auto pairs = std::count_if(list.items.begin(), list.items.end(), is_move);
    if (2 * pairs > std::ssize(list.items)) return just(read_moves(list, context_));
    Attempts all;
    for (const Value& item : list.items) {
      for (Attempt& attempt : read(item)) all.push_back(std::move(attempt));
    }
    return all;
  }

  static const Value* find_key(const Value& record, std::string_view name) {
    for (const Value& item : record.items) {
      if (!item.key.empty() && item.key.size() == name.size() &&
          lower_case(item.key) == lower_case(name))
        return &item;
    }
    for (const Value& item : record.items) {
      const bool leads = name.starts_with(item.key + '.');
      const Value* found = item.key.empty()
                               ? nullptr
                               : find_key(item, leads ? name.substr(item.key.size() + 1) : name);
      if (found != nullptr) return found;
    }
    return nullptr;
  }

  Attempts find_board(const Value& record) const {
    const std::string& wanted =
        options_.column.empty() ? context_.conventions.key : options_.column;
    if (const Value* item = wanted.empty() ? nullptr : find_key(record, wanted)) return read(*item);

    std::vector<std::pair<const Value*, Attempts>> found;
    const Value* named = nullptr;
    for (const Value& item : record.items) {
      const bool holds_records = !item.items.empty() && item.items[0].has_keys();
      if (!wanted.empty() && !holds_records) continue;
      if (item.key == options_.label && !item.key.empty()) continue;
      Attempts attempts = read(item);
      const bool has_the_name = names_a_board(item.key, options_);
      if (named == nullptr && has_the_name) named = &item;
      if (any_board(attempts)) found.emplace_back(&item, std::move(attempts));
    }
    if (found.size() > 1 && named != nullptr) {
      const auto unnamed = [&](const auto& each) {
        return !names_a_board(each.first->key, options_);
      };
      if (!std::all_of(found.begin(), found.end(), unnamed)) std::erase_if(found, unnamed);
    }
    if (found.size() > 1) {
      return just(refusal(record.place,
                          say("both {0} and {1} could be the board: choose with --column",
                              in_quotes(found[0].first->key), in_quotes(found[1].first->key)),
                          true));
    }
    const bool bad_board =
        named != nullptr && lower_case(named->key) == (options_.moves ? "moves" : "board");
    if (found.empty() || (bad_board && found[0].first != named)) {
      if (named != nullptr) return read(*named);
      if (auto cells = wanted.empty() ? read_cell_keys(record) : std::nullopt)
        return just(std::move(*cells));
      return just(refusal(record.place,
                          wanted.empty()
                              ? say("no value of this record is a board; --column names its key")
                              : say("this record has no {0}", in_quotes(wanted)),
                          true));
    }
    Attempts& attempts = found[0].second;
    if (attempts.size() == 1 && attempts[0].conventions.key.empty())
      attempts[0].conventions.key = found[0].first->key;
    return std::move(attempts);
  }

  /// A table's row as a record, with a key for each cell.
  std::optional<Attempt> read_cell_keys(const Value& record) const {
    std::vector<std::string> names;
    Pieces values;
    for (const Value& item : record.items) {
      if (item.is_list() || names_no_cell(item.key, options_) || !is_one_cell(item.text, options_))
        continue;
      names.push_back(item.key);
      values.push_back({item.text, item.place});
    }
    const std::vector<std::size_t> order = order_by_names(names, options_);
    Cells cells;
    cells.start_row(record.place);
    for (std::size_t i = 0; i < values.size(); ++i) cells.add(values[order.empty() ? i : order[i]]);
    Attempt attempt = to_board(cells, context_);
    if (!attempt.whole || options_.moves) return std::nullopt;
    attempt.notes.push_back(
        order.empty() ? say("took the record's values for cells, in the order in which they stand")
                      : note_on_order());
    return attempt;
  }

  Attempts read_keyed(const Value& record) const {
    Attempts attempts = find_board(record);
    if (attempts.size() > 1) return attempts;
    Attempt& attempt = attempts[0];
    attempt.whole = true;
    attempt.line = record.place.line;
    const bool is_wrapper =
        std::any_of(record.items.begin(), record.items.end(), [](const Value& item) {
          return !item.items.empty() && item.items[0].key.empty() && item.items[0].has_keys();
        });
    if (is_wrapper && attempt.columns) return attempts;
    if (const Value* label = options_.label.empty() ? nullptr : find_key(record, options_.label)) {
      attempt.label = label->text;
      attempt.labelled = true;
    }
    if (!options_.keep_fields) return attempts;
    Columns columns;
    attempt.fields.clear();
    for (const Value& item : record.items) {
      if (item.key == attempt.conventions.key) columns.first_of_board = columns.names.size();
      columns.names.push_back(item.key);
      attempt.fields.push_back(item.text);
    }
    attempt.columns = std::make_shared<const Columns>(std::move(columns));
    return attempts;
  }

  const Context& context_;
  const ReadOptions& options_;
};

/// The text without brackets that only point at one cell, as in X (O) X, if it has no others.
std::optional<std::string> without_highlights(std::string_view text) {
  std::string plain(text);
  for (std::size_t i = 0; i + 2 < plain.size(); ++i) {
    if (has("[(", plain[i]) && has("])", plain[i + 2])) plain[i] = plain[i + 2] = ' ';
  }
  return looks_like_literal(plain) ? std::nullopt : std::optional(plain);
}

Attempts read_any_form(Piece text, const Context& context) {
  if (auto marked = read_punctuation_marks(text, context)) return just(std::move(*marked));
  if (!looks_like_literal(text.text)) return just(read_plain_text(text, context));
  const Literal literal = parse_literal(text, context.options.keep_fields);
  if (literal.error) {
    const bool is_code = has_any(text.text, "[{") && !has_any(trim(text.text).substr(0, 1), "]})");
    Attempts attempts = just(read_plain_text(text, context));
    if (attempts[0].board || (!is_code && has(text.text, '\n'))) return attempts;
    return just(
        refusal({literal.error->line, literal.error->column}, literal.error->message, is_code));
  }
  Attempts attempts = ValueReader(context).read(literal.value);
  if (!any_board(attempts) && !has_any(text.text, "\"{") && has(text.text, '\n')) {
    const auto plain = without_highlights(text.text);
    Attempt drawn = read_plain_text({plain ? *plain : text.text, text.place}, context);
    if (drawn.board) return just(std::move(drawn));
  }
  if (attempts[0].board && !context.options.by_columns && text.text.find("matrix(c(") != npos &&
      text.text.find("byrow") == npos) {
    attempts[0].notes.push_back(
        say("read the cells row by row, though R fills a matrix as --order columns does"));
  }
  const bool harmless =
      literal.ignored == "as const" || literal.ignored.starts_with(".toCharArray");
  if (!literal.ignored.empty() && !harmless && attempts[0].board) {
    attempts[0].notes.push_back(say("ignored {0} after the board", in_quotes(literal.ignored)));
  }
  return attempts;
}

}  // namespace

Attempts read_record(Piece text, const Context& context) {
  Attempts attempts = read_any_form(text, context);
  if (attempts.size() == 1) keep_unreadable(attempts[0], text.text, context.options);
  return attempts;
}

Attempt read_one(Piece text, const Context& context) {
  Attempts attempts = read_record(text, context);
  if (attempts.size() == 1) return std::move(attempts[0]);
  return refusal(text.place, say("several boards stand where one belongs"), true);
}

}  // namespace oxo
