// What may stand around a grid: a title, a frame, coordinates.
#include <algorithm>

#include "core/words.hpp"
#include "grid/text_forms.hpp"
#include "symbols.hpp"
#include "text/numbers.hpp"

namespace oxo {
namespace {

/// Numbers are themselves, and letters are far above them.
std::optional<int> label_value(std::string_view label) {
  if (label.size() == 1 && is_letter(label[0])) return 1'000'000 + (label[0] | 0x20);
  return is_digits(label) && label.size() <= 4 ? parse_number(label) : std::nullopt;
}

bool counts_on(const std::vector<int>& values) {
  if (values.size() < 2) return false;
  const int step = values[1] > values[0] ? 1 : -1;
  for (std::size_t i = 1; i < values.size(); ++i) {
    // Go boards have no column I, and narrow ones show only a number's last digit.
    const bool skips_i = values[i - 1] == *label_value("h") && values[i] == *label_value("j");
    const bool wraps = values[i - 1] == 9 && values[i] == 0;
    if (values[i] != values[i - 1] + step && !skips_i && !wraps) return false;
  }
  return true;
}

/// Returns the column of the first label, if there were any.
std::optional<std::size_t> remove_column_labels(Pieces& lines) {
  const auto is_content = [](const Piece& line) { return !is_rule(line.text); };
  const auto first = std::find_if(lines.begin(), lines.end(), is_content);
  std::optional<std::size_t> column;
  std::string_view header;
  if (lines.size() > 2 && first != lines.end() && is_column_labels(*first)) {
    header = first->text;
    column = header.find_first_not_of(" \t|,;");
    // In Markdown the rule under the header goes with it.
    const bool ruled = first + 1 != lines.end() && has(first[1].text, '|') && has(header, '|') &&
                       is_rule(first[1].text) && first[1].text.find("--") != npos;
    lines.erase(first, first + (ruled ? 2 : 1));
  }
  const auto last = std::find_if(lines.rbegin(), lines.rend(), is_content);
  if (lines.size() > 2 && last != lines.rend() && is_column_labels(*last) &&
      (header.empty() || trim(header) == trim(last->text))) {
    column = last->text.find_first_not_of(" \t|,;");
    lines.erase(std::next(last).base());
  }
  return column;
}

bool remove_row_labels(Pieces& lines, std::size_t first_column) {
  std::vector<int> values;
  std::size_t cut = 0;
  Pieces shortened = lines;
  for (Piece& line : shortened) {
    if (is_rule(line.text) || has_only(line.text, "| \t")) continue;
    const Piece rest = line.part(line.text.find_first_not_of(" |"));
    const std::size_t digits = rest.text.find_first_not_of("0123456789");
    const std::string_view label = rest.text.substr(0, std::max<std::size_t>(digits, 1));
    const auto value = label_value(label);
    if (!value) return false;
    values.push_back(*value);
    std::size_t end = label.data() + label.size() - line.text.data();
    if (end < line.text.size() && has(":),;\t", line.text[end])) ++end;
    cut = std::max(cut, end);
    const Pieces parts = words(line.part(end), " \t|");
    if (!parts.empty() && parts.back().text == label && has_any(line.text, "XxOo.")) {
      line.text = line.text.substr(
          0, line.text.find_last_not_of(' ', parts.back().text.data() - line.text.data() - 1) + 1);
    }
  }
  if (!counts_on(values)) return false;
  // Up to the first cell, or to the bar before it.
  std::size_t next = npos;
  bool barred = false;
  for (const Piece& line : shortened) {
    if (is_rule(line.text)) continue;
    next = std::min(next, line.text.find_first_not_of(' ', cut));
    barred = barred || has(line.text.substr(std::min(cut, line.text.size())), '|');
  }
  if (barred && next <= cut + 1 &&
      std::all_of(shortened.begin(), shortened.end(), [&](const Piece& line) {
        return is_rule(line.text) || line.part(next).text.starts_with('|');
      })) {
    cut = next;
  } else if (!barred && first_column > cut && first_column <= next) {
    cut = first_column;
  }
  for (Piece& line : shortened) line = line.part(cut);
  std::erase_if(shortened, [&](const Piece& line) { return barred && is_blank(line.text); });
  lines = std::move(shortened);
  return true;
}

/// Lines of dashes above, below or between rows that have no bars. They are longer than the rows.
void remove_long_rules(Pieces& lines) {
  std::size_t longest_row = 0;
  for (const Piece& line : lines) {
    if (has(line.text, '|')) return;
    if (!is_rule(line.text))
      longest_row =
          std::max(longest_row, words(line).size() > 1 ? words(line).size() : line.text.size());
  }
  std::erase_if(lines, [&](const Piece& line) {
    return longest_row > 0 && is_rule(line.text) && !has_any(trim(line.text), " \t") &&
           (trim(line.text).size() > longest_row + 1 || has(line.text, '='));
  });
}

/// A title above or a remark below. It differs in length from the row beside it, or has spaces.
bool remove_prose(Pieces& lines, const ReadOptions& options) {
  const std::size_t before = lines.size();
  const auto is_remark = [&](const Piece& line, const Piece& neighbour) {
    return is_prose(line.text, options) && !has(line.text, '|') && !is_column_labels(line) &&
           (has(trim(line.text), ' ') || line.text.size() != neighbour.text.size());
  };
  std::size_t titles = 0;
  while (titles + 1 < lines.size() && is_remark(lines[titles], lines[titles + 1])) ++titles;
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(titles));
  while (lines.size() > 1 && is_remark(lines.back(), lines[lines.size() - 2])) lines.pop_back();
  return lines.size() < before;
}

/// Where spaces are the empty cells, only the labels above show where the columns are. Nothing
/// unless every mark stands under one.
std::optional<Attempt> read_under_labels(const Pieces& lines, const Context& context) {
  if (lines.size() < 3 || has_any(lines[0].text, "|,;\t") || !is_column_labels(lines[0]))
    return std::nullopt;
  const Pieces labels = words(lines[0]);
  const auto right_end = [](const Piece& word, const Piece& line) {
    return word.place.column - line.place.column + count_characters(word.text);
  };
  Cells cells;
  bool has_gap = false;
  for (const Piece& line : std::span(lines).subspan(1)) {
    const Pieces marks = words(line);
    auto mark = marks.begin();
    if (mark != marks.end() && label_value(mark->text) &&
        right_end(*mark, line) < right_end(labels[0], lines[0]) && !has_any(mark->text, "XxOo"))
      ++mark;
    cells.start_row(line.place);
    for (const Piece& label : labels) {
      const bool under =
          mark != marks.end() && right_end(*mark, line) == right_end(label, lines[0]);
      cells.add(under ? *mark++ : line.part(0, 0));
      has_gap |= !under;
    }
    if (mark != marks.end() ||
        shows_empty_cells(
            line.part(std::min(right_end(labels[0], lines[0]) - 1, line.text.size())).text,
            context.options))
      return std::nullopt;
  }
  return has_gap && labels.size() > 1 ? std::optional(to_board(cells, context)) : std::nullopt;
}

Attempt read_grid(Pieces lines, const Context& context) {
  remove_long_rules(lines);
  if (lines.size() == 1) return read_line(lines[0], context);
  if (auto aligned = read_under_labels(lines, context)) return std::move(*aligned);
  Attempt as_it_is = read_rows(lines, context, true);
  const bool has_letters = std::any_of(
      lines.begin(), lines.end(), [](const Piece& line) { return has_any(line.text, "XxOo."); });
  // Among numbers, a row may be 0 1 2 by chance.
  if (as_it_is.board && (!has_letters || as_it_is.board->size() == context.options.size)) {
    if (!context.options.size || as_it_is.board->size() == context.options.size) return as_it_is;
  }

  const auto first_column = remove_column_labels(lines);
  Pieces unlabelled = lines;
  if (remove_row_labels(unlabelled, first_column.value_or(0))) {
    Attempt attempt = read_rows(unlabelled, context, true);
    if (as_it_is.board && !has_letters) return as_it_is;
    if (attempt.board || has_letters) return attempt;
  }
  if (!first_column) return as_it_is;
  Attempt attempt = read_rows(lines, context, true);
  const bool fits = attempt.board && (has_letters || attempt.board->size() == context.options.size);
  if (fits && !has_letters)
    attempt.notes.push_back(say("took a row that counts up for the columns' numbers"));
  return fits || !as_it_is.whole || has_letters ? attempt : as_it_is;
}

}  // namespace

bool is_column_labels(Piece line) {
  const Pieces labels = words(line, " \t|,;");
  std::vector<int> values;
  for (const Piece& label : labels) {
    const std::size_t length = labels.size() == 1 ? 1 : label.text.size();
    for (std::size_t i = 0; i < label.text.size(); i += length) {
      const auto value = label_value(label.text.substr(i, length));
      if (!value || values.size() > max_side) return false;
      values.push_back(*value);
    }
  }
  return counts_on(values) && values[1] > values[0];
}

Attempt read_block(Pieces lines, const Context& context) {
  if (!lines.empty() && lower_case(lines[0].text.substr(0, 99)).find("row,col") != npos &&
      !context.options.moves) {
    return refusal(lines[0].place, say("this is a record of moves: add --moves"), true);
  }
  const bool skipped = remove_prose(lines, context.options);
  if (std::any_of(lines.begin(), lines.end(), [&](const Piece& line) {
        return has(line.text, '|') || shows_empty_cells(line.text, context.options);
      })) {
    std::erase_if(lines,
                  [&](const Piece& line) { return has_only(line.text, " ") && lines.size() > 1; });
  }
  if (lines.empty()) return refusal({}, say("no board in the input"));
  Attempt attempt = read_grid(std::move(lines), context);
  if (skipped && attempt.board) attempt.notes.push_back(say("skipped the text beside the board"));
  return attempt;
}

}  // namespace oxo
