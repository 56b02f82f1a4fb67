// The notations of moves.
#include "moves/moves.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "read/size.hpp"
#include "symbols.hpp"
#include "text/numbers.hpp"

namespace oxo {
namespace {

/// A number too large for any board stays off it.
std::optional<int> coordinate(std::string_view text) {
  if (!is_digits(text.substr(text.starts_with('-') ? 1 : 0))) return std::nullopt;
  return text.size() > 6 ? 999'999 : parse_number(text);
}

class MoveList {
 public:
  MoveList(TextPosition place, const Context& context)
      : place_(place), context_(context), options_(context.options) {}

  void add_pair(Piece first, Piece second, std::string text) {
    auto row = coordinate(trim(first.text));
    auto column = coordinate(trim(second.text));
    if (!row || !column) return fail(row ? second : first);
    if (options_.by_columns) std::swap(row, column);
    const int base = options_.base.value_or(0);
    add(options_.bottom_up ? height() - 1 - (*row - base) : *row - base, *column - base,
        std::move(text));
  }

  /// For the move that was added last.
  void take_player_of(const Value& record) {
    for (const Value& item : record.items) {
      if (item.key != "player" && item.key != "mark" && item.key != "symbol") continue;
      const Role role = role_of(item.text, options_);
      if (role != Role::X && role != Role::O) {
        ignored_key_ = item.key;
      } else if (!moves_.empty()) {
        moves_.back().player = role == Role::X ? Mark::X : Mark::O;
      }
    }
  }

  /// "h8i9", "4453" or "d". With `whole_number`, "10" is one column.
  void add_word(Piece word, bool whole_number) {
    const int base = options_.base.value_or(1);
    while (!word.text.empty() && !error_) {
      const char c = word.text[0];
      const std::size_t digits =
          std::min(word.text.find_first_not_of("0123456789", 1), word.text.size());
      const std::string_view text = word.text.substr(0, is_letter(c) || whole_number ? digits : 1);
      // In "X4 O4" the letters are the players.
      const bool is_column =
          is_letter(c) && (c | 0x20) - 'a' < options_.size.value_or(Size{}).width;
      if (is_letter(c) && text.size() > 1 && (is_column || !has("XxOo", c))) {
        add(height() - 1 - (*coordinate(text.substr(1)) - base), (c | 0x20) - 'a',
            std::string(text));
      } else if (!is_digit(c) && !is_column) {
        fail(word);
      } else if (!options_.moves->gravity) {
        fail(word, say("{0} names only a column, which needs --gravity or --game connect4",
                       in_quotes(text)));
      } else {
        add(std::nullopt, is_letter(c) ? (c | 0x20) - 'a' : *coordinate(text) - base,
            std::string(text));
      }
      word = word.part(text.size());
    }
  }

  void fail(Piece piece, std::string message = "") {
    if (message.empty()) message = say("{0} is not a move", in_quotes(piece.text));
    if (!error_) error_ = refusal(piece.place, std::move(message), true);
  }

  Attempt finish() const {
    if (!options_.size)
      return refusal(place_, say("a list of moves does not show the board's size: add --size"),
                     true);
    if (error_) return *error_;
    Attempt attempt = play(moves_, *options_.size, place_, context_);
    if (!ignored_key_.empty()) {
      attempt.notes.push_back(say("ignored {0}, which is not X or O; --marks names other symbols",
                                  in_quotes(ignored_key_)));
    }
    // The usual sign of counting from the wrong number.
    if (attempt.illegal_move && attempt.illegal_move->cells.empty() && !options_.base) {
      attempt.notes.push_back(
          say("pairs count from 0 and other moves from 1; --base changes that"));
      ++attempt.usual_notes;
    }
    return attempt;
  }

 private:
  int height() const { return options_.size.value_or(Size{}).height; }

  void add(std::optional<int> row, int column, std::string text) {
    // One more than fills the board is enough to show the first illegal move.
    if (moves_.size() <= options_.size.value_or(Size{}).cells())
      moves_.push_back({row, column, std::move(text)});
  }

  TextPosition place_;
  const Context& context_;
  const ReadOptions& options_;
  std::vector<Move> moves_;
  std::string ignored_key_;
  std::optional<Attempt> error_;
};

}  // namespace

std::optional<std::pair<const Value*, const Value*>> named_cell(const Value& record) {
  std::pair<const Value*, const Value*> cell{};
  for (const Value& item : record.items) {
    if (item.key == "row") cell.first = &item;
    if (item.key == "col" || item.key == "column") cell.second = &item;
  }
  return cell.first != nullptr && cell.second != nullptr ? std::optional(cell) : std::nullopt;
}

Attempt read_moves(Piece text, const Context& context) {
  MoveList list(text.place, context);
  Pieces groups = words(text, " \t;\n");
  if (groups.empty()) return list.finish();
  const bool paired = std::all_of(groups.begin(), groups.end(), [&](const Piece& group) {
    const Pieces parts = split(group, ",");
    return parts.size() == 2 && coordinate(parts[0].text) && coordinate(parts[1].text);
  });
  if (paired && (groups.size() > 1 || !context.options.moves->gravity)) {
    for (const Piece& group : groups)
      list.add_pair(split(group, ",")[0], split(group, ",")[1], std::string(group.text));
    // One pair may be one line of a game.
    Attempt attempt = list.finish();
    attempt.whole = groups.size() > 1;
    return attempt;
  }
  const Pieces parts = words(text, " \t;,\n");
  for (const Piece& part : parts) {
    const bool is_move_number =
        part.text.ends_with('.') && is_digits(part.text.substr(0, part.text.size() - 1));
    const bool is_string =
        is_digits(part.text) &&
        (part.text.size() > 2 || (part.text.size() == 2 && parts.size() == 2 &&
                                  context.options.size.value_or(Size{}).width < 10));
    if (is_string && parts.size() > 1)
      list.fail(part, say("{0} is not one move", in_quotes(part.text)));
    if (!is_move_number) list.add_word(part, parts.size() > 1);
  }
  return list.finish();
}

Attempt read_moves(const Value& list, const Context& context) {
  MoveList moves(list.place, context);
  const auto piece = [](const Value& value) { return Piece{value.text, value.place}; };
  const auto add_pair = [&](const Value& pair) {
    moves.add_pair(piece(pair.items[0]), piece(pair.items[1]),
                   pair.items[0].text + ',' + pair.items[1].text);
  };
  if (list.items.size() == 2 && is_digits(list.items[0].text) && !context.options.moves->gravity) {
    add_pair(list);
    return moves.finish();
  }
  for (const Value& item : list.items) {
    if (!item.is_list()) {
      item.text.empty() ? moves.fail(piece(item)) : moves.add_word(piece(item), true);
    } else if (const auto cell = named_cell(item)) {
      moves.add_pair(piece(*cell->first), piece(*cell->second),
                     cell->first->text + ',' + cell->second->text);
      moves.take_player_of(item);
    } else if (item.items.size() == 2) {
      add_pair(item);
    } else {
      moves.fail(piece(item), say("a move in brackets needs two numbers, its row and its column"));
    }
  }
  return moves.finish();
}

Attempt read_psq(const std::vector<KeptLine>& lines, const Context& context) {
  const Piece header = lines[0].piece();
  if (!context.options.moves)
    return refusal(header.place, say("this is a record of moves: add --moves"), true);
  const Pieces heading = words(header, " ,");
  const auto size = heading.size() > 1 ? parse_size(heading[1].text) : std::nullopt;
  if (!size)
    return refusal(header.place, say("the header has no size from 1x1 to 4096x4096"), true);

  const int base = context.options.base.value_or(1);
  std::vector<Move> moves;
  std::optional<Piece> footer;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Piece line = lines[i].piece().trimmed();
    const Pieces parts = split(line, ",");
    const bool is_move = parts.size() == 3 &&
                         std::all_of(parts.begin(), parts.end(),
                                     [](const Piece& part) { return coordinate(trim(part.text)); });
    const bool is_broken_move = !is_move && !footer && !line.text.empty() && line.text != "0" &&
                                has_only(line.text, "0123456789,");
    if ((is_move && footer) || is_broken_move) {
      const Piece bad = footer.value_or(line);
      return refusal(bad.place, say("{0} is not x,y,milliseconds", in_quotes(bad.text)), true);
    }
    if (is_move) {
      moves.push_back({*coordinate(trim(parts[1].text)) - base,
                       *coordinate(trim(parts[0].text)) - base,
                       std::string(parts[0].text) + ',' + std::string(parts[1].text)});
    } else if (!footer && !line.text.empty()) {
      footer = line;
    }
  }
  if (!footer) {
    return refusal(lines.back().place, say("the record has no footer, so it is truncated"), true);
  }
  return play(moves, *size, header.place, context);
}

}  // namespace oxo
