// Grids with bars. A line of dashes may be a rule or a row of empty cells, and a bar at the side
// may be a frame or the edge of an empty cell; the known size settles what the drawing leaves open.
#include <algorithm>

#include "core/words.hpp"
#include "grid/text_forms.hpp"
#include "symbols.hpp"

namespace oxo {
namespace {

struct DrawnLine {
  Piece whole;
  Pieces fields;
  /// Made of dashes or underscores alone.
  bool ruled = false;
  /// Rules that come before it.
  int band = 0;

  bool empty() const { return has_only(whole.text, "| \t_"); }
};
using DrawnLines = std::vector<DrawnLine>;

Attempt unclear(const Pieces& lines) {
  return refusal(lines[0].place, say("the drawing can be read in more than one size: add --size"),
                 lines.size() > 1);
}

/// Whether a line of "-|-|-" or "___|___|___" could be a row, as it is drawn.
bool could_be_row(const DrawnLine& line) {
  return std::all_of(line.fields.begin(), line.fields.end(), [](const Piece& field) {
    return trim(field.text).size() <= 1 ? !has_any(field.text, ":=") : has_only(field.text, "_");
  });
}

/// Without a frame's fields, or nothing if it is not clear whether there is a frame.
std::optional<std::pair<bool, bool>> find_frame(const DrawnLines& rows, const Pieces& lines,
                                                const Context& context) {
  bool left = true;
  bool right = true;
  bool shows_empties = false;
  for (const DrawnLine& row : rows) {
    left = left && is_blank(row.fields.front().text);
    right = right && is_blank(row.fields.back().text);
    shows_empties |= !row.ruled && !has(row.whole.text, '_') &&
                     shows_empty_cells(row.whole.text, context.options);
  }
  if (shows_empties) return std::pair(left, right);
  const std::size_t count = rows[0].fields.size();
  const std::size_t first_bar = rows[0].fields.front().text.size();
  const bool holds_a_row = count == 3 && rows[0].fields[1].text.size() > 3;
  const bool at_margin = first_bar == 0 && (count > 3 || holds_a_row);
  if (context.has_width(count - 1) && ((left && at_margin) || (right && !left)))
    return std::pair(left, !left);
  if (!left || !right) return std::pair(left && at_margin, false);
  if (at_margin || holds_a_row) return std::pair(true, true);
  for (const Piece& line : lines) {
    if (!is_rule(line.text) || context.has_width(count)) continue;
    const bool framed = line.text.find_first_not_of(' ') >= first_bar;
    return std::pair(framed, framed);
  }
  if (context.has_width(count)) return std::pair(false, false);
  if (context.has_width(count - 2)) return std::pair(true, true);
  return std::nullopt;
}

/// A line for each band between rules, if no band has marks on two lines.
std::optional<DrawnLines> one_for_each_band(const DrawnLines& lines) {
  DrawnLines rows;
  for (const DrawnLine& line : lines) {
    if (rows.empty() || rows.back().band != line.band) {
      rows.push_back(line);
    } else if (!line.empty()) {
      if (!rows.back().empty()) return std::nullopt;
      rows.back() = line;
    }
  }
  return rows;
}

/// Which lines are the rows, or nothing if that is not clear.
std::optional<DrawnLines> choose_rows(const DrawnLines& barred, bool known_height,
                                      const Context& context, std::vector<std::string>& notes) {
  DrawnLines unruled;
  DrawnLines with_doubtful;
  bool alternate = barred.size() >= 5;
  for (std::size_t i = 0; i < barred.size(); ++i) {
    if (!barred[i].ruled) unruled.push_back(barred[i]);
    if (!barred[i].ruled || could_be_row(barred[i])) with_doubtful.push_back(barred[i]);
    alternate = alternate && barred[i].ruled == (i % 2 == 1);
  }
  // The same sign for an empty cell in the other rows speaks for a row.
  const bool dashes_are_cells =
      std::any_of(unruled.begin(), unruled.end(),
                  [](const DrawnLine& line) { return has_any(line.whole.text, "-_"); });
  auto bands = one_for_each_band(unruled);
  const bool blank_header = unruled.size() > 2 && unruled[0].empty() &&
                            unruled[1].band == unruled[0].band + 1 &&
                            unruled[2].band == unruled[1].band;
  const bool markdown = unruled.size() + 1 == barred.size() && unruled.size() > 1 &&
                        barred[1].ruled && !dashes_are_cells;
  if (known_height) {
    if (context.has_height(with_doubtful.size())) return with_doubtful;
    if (context.has_height(unruled.size()) && (alternate || markdown)) return unruled;
    if (blank_header && context.has_height(unruled.size() - 1)) {
      notes.push_back(
          say("took the blank first row for a header, since {0} rows remain", unruled.size() - 1));
      return DrawnLines(unruled.begin() + 1, unruled.end());
    }
    if (bands && context.has_height(bands->size())) return bands;
  }
  if (blank_header ||
      (markdown && could_be_row(barred[1]) && unruled.size() == unruled[0].fields.size()))
    return std::nullopt;
  if (bands && bands->size() > 1 && unruled.size() >= 2 * bands->size() &&
      !unruled[1].whole.text.empty() && unruled[1].band == unruled[0].band) {
    return bands;
  }
  if (!alternate || dashes_are_cells) return with_doubtful;
  const bool square = unruled.size() == unruled[0].fields.size();
  return with_doubtful.size() == unruled.size() || square ? std::optional(unruled) : std::nullopt;
}

}  // namespace

Attempt read_drawing(const Pieces& lines, const Context& context) {
  DrawnLines barred;
  DrawnLines plain;
  int band = 0;
  for (const Piece& line : lines) {
    const bool ruled = is_rule(line.text);
    if (has(line.text, '|')) {
      barred.push_back({line, split(line, "|"), ruled, band});
      if (!ruled || could_be_row(barred.back())) plain.push_back(barred.back());
    } else if (!ruled && !is_blank(line.text)) {
      return refusal(line.place, say("this line has no | though the other rows have"), true);
    }
    if (ruled) ++band;
  }
  if (plain.empty()) return refusal(lines[0].place, say("a frame with no cells in it"));
  const auto frame = find_frame(plain, lines, context);
  if (!frame) return unclear(lines);
  for (DrawnLine& line : barred) {
    if (frame->second && line.fields.size() > 1) line.fields.pop_back();
    if (frame->first && line.fields.size() > 1) line.fields.erase(line.fields.begin());
  }

  const std::size_t width =
      plain[0].fields.size() - (frame->first ? 1 : 0) - (frame->second ? 1 : 0);
  std::vector<std::string> notes;
  const auto rows = choose_rows(barred, context.has_width(width) || width == 1, context, notes);
  if (!rows || rows->empty()) return unclear(lines);
  if (width == 1) {
    // Only a frame: the rows inside it are written in some other way.
    Pieces inner;
    bool padded = true;
    for (const DrawnLine& row : *rows) {
      if (row.fields.size() > 1)
        return refusal(row.whole.place, say("this row has more | than the first"), true);
      const std::string_view text = inner.emplace_back(row.fields[0]).text;
      padded = padded && text.size() > 2 && text.starts_with(' ') && text.ends_with(' ') &&
               !context.has_width(text.size());
    }
    for (Piece& row : inner) row = padded ? row.part(1, row.text.size() - 2) : row;
    return read_rows(inner, context, false);
  }

  Cells cells;
  for (const DrawnLine& row : *rows) {
    cells.start_row(row.whole.place);
    for (const Piece& field : row.fields) {
      // Underscores may be the floor under a cell.
      const Pieces inner =
          words(field, context.options.marks && !has_only(field.text, "_") ? " \t" : " \t_");
      const bool is_floor = has(field.text, '_') && inner.size() <= 1 && !context.options.marks;
      cells.add(!is_floor ? field : inner.empty() ? field.part(0, 0) : inner[0]);
    }
  }
  Attempt attempt = to_board(cells, context);
  attempt.notes.insert(attempt.notes.end(), notes.begin(), notes.end());
  return attempt;
}

}  // namespace oxo
