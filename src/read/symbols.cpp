#include "symbols.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "text/numbers.hpp"

namespace oxo {
namespace {

/// "-1", "2.0" and "1.000e+00" too.
std::optional<int> whole_number(std::string_view text) {
  if (text.ends_with("e+00")) text.remove_suffix(4);
  if (text.size() > 1 && text[0] == '+') text.remove_prefix(1);
  const std::size_t point = text.find('.');
  if (point != npos && !has_only(text.substr(point + 1), "0")) return std::nullopt;
  return parse_number(text.substr(0, point));
}

Role role_of_character(char32_t c) {
  const auto among = [c](std::u32string_view list) { return list.find(c) != npos; };
  if (among(U"Xx×✕✖✗✘❌❎╳ХхΧχ⨯🇽")) return Role::X;
  if (among(U"Oo○◯〇⭕ОоΟο🅾🇴ㅇ")) return Role::O;
  if (among(U"._-b·•∙⋅・⬜⬛□◻◼◽◾▫▪⚪➖")) return Role::Empty;
  if (among(U"*#+~eEBnN■🟦🔲🔳")) return Role::LikelyEmpty;
  return c >= '0' && c <= '9' ? Role::Number : Role::Unknown;
}

/// Of Player.X, Cell::Empty, PLAYER_O and :x, the last part counts.
Role role_of_name(std::string_view symbol) {
  const std::size_t cut = symbol.find_last_of(".:_");
  const bool qualified =
      cut != npos && (symbol[cut] == ':' || !has_only(symbol.substr(0, cut), "XxOob._-0"));
  if (cut != npos && !qualified && !(cut == 0 && symbol.size() > 4)) return Role::Unknown;
  const std::string word = ' ' + lower_case(symbol.substr(cut + 1)) + ' ';
  const auto among = [&](std::string_view list) {
    return !has(trim(word), ' ') && list.find(word) != npos;
  };
  if (among(" x cross playerx ")) return Role::X;
  if (among(" o nought naught circle playero ")) return Role::O;
  if (among(" none null nil nullptr nullopt nothing undefined nan empty blank free \\0 "))
    return Role::Empty;
  return Role::Unknown;
}

std::optional<Mark> given_mark(std::string_view symbol, const std::array<std::string, 3>& marks) {
  constexpr std::array<Mark, 3> order = {Mark::X, Mark::O, Mark::Empty};
  for (std::size_t i = 0; i < 3; ++i) {
    if (symbol == trim(marks[i])) return order[i];
  }
  const auto number = whole_number(symbol);
  for (std::size_t i = 0; i < 3; ++i) {
    if (lower_case(symbol) == lower_case(marks[i]) ||
        (number && number == whole_number(marks[i]))) {
      return order[i];
    }
  }
  return std::nullopt;
}

/// Empty cells that show the key to press: 1 to 9 in reading order, from 0, or as on a keypad.
bool numbers_its_cells(const Cells& cells, const std::vector<Role>& roles) {
  const auto all_match = [&](auto number_of) {
    for (std::size_t id = 0; id < roles.size(); ++id) {
      const Cells::Symbol& symbol = cells.symbols[id];
      if (roles[id] == Role::X || roles[id] == Role::O) continue;
      if (symbol.count > 1 ||
          whole_number(symbol.text) != number_of(static_cast<int>(symbol.first_index))) {
        return false;
      }
    }
    return true;
  };
  return all_match([](int i) { return i + 1; }) || all_match([](int i) { return i; }) ||
         (cells.ids.size() == 9 && all_match([](int i) { return 7 - i / 3 * 3 + i % 3; }));
}

class Interpretation {
 public:
  Interpretation(const Cells& cells, const Context& context) : cells_(cells), context_(context) {
    meanings.conventions = context.conventions;
    meanings.marks.reserve(cells.symbols.size());
    roles_.reserve(cells.symbols.size());
    for (const Cells::Symbol& symbol : cells.symbols) {
      const Role role = roles_.emplace_back(role_of(symbol.text, context.options));
      meanings.marks.push_back(role == Role::X ? Mark::X : role == Role::O ? Mark::O : Mark::Empty);
      counts_[static_cast<std::size_t>(role)] += symbol.count;
      if (role == Role::Unknown) refuse_unknown(symbol);
    }
    if (meanings.error || context.options.marks) return;
    note_empty_cells();
    if (count(Role::Number) == 0) return;
    const bool has_letters = count(Role::X) + count(Role::O) > 0;
    const bool lone_zero =
        count(Role::Number) == 1 && count_of_number(0) == 1 && count(Role::O) == 0;
    if (!lone_zero && numbers_its_cells(cells, roles_)) return;
    has_letters || count_of_number(0) == count(Role::Number) ? read_zero() : read_numbers();
  }

  Meanings meanings;

 private:
  std::size_t count(Role role) const { return counts_[static_cast<std::size_t>(role)]; }
  std::size_t other_empties() const {
    return count(Role::Blank) + count(Role::Empty) + count(Role::LikelyEmpty);
  }
  std::size_t count_of_number(int number) const {
    std::size_t total = 0;
    each_number([&](std::size_t id, int value) {
      total += value == number ? cells_.symbols[id].count : 0;
    });
    return total;
  }

  template <class Visit>
  void each_number(Visit visit) const {
    for (std::size_t id = 0; id < roles_.size(); ++id) {
      if (roles_[id] == Role::Number) visit(id, *whole_number(cells_.symbols[id].text));
    }
  }

  void refuse(const Cells::Symbol& symbol, std::string message) {
    if (!meanings.error)
      meanings.error = {symbol.first.line, symbol.first.column, std::move(message)};
  }

  void refuse_unknown(const Cells::Symbol& symbol) {
    refuse(symbol, context_.options.marks
                       ? say("{0} is none of the three symbols of --marks", in_quotes(symbol.text))
                       : say("{0} is not X, O or an empty cell; --marks names other symbols",
                             in_quotes(symbol.text)));
  }

  void note_empty_cells() {
    const Cells::Symbol* earlier = nullptr;
    for (std::size_t id = 0; id < roles_.size(); ++id) {
      const Role role = roles_[id];
      if (role != Role::Blank && role != Role::Empty && role != Role::LikelyEmpty) continue;
      const Cells::Symbol& symbol = cells_.symbols[id];
      if (earlier != nullptr && lower_case(earlier->text) != lower_case(symbol.text)) {
        // Beside a sure sign for an empty cell, another is more likely a mark or a slip.
        const auto doubtful = [&](const Cells::Symbol& each) {
          return role_of(each.text, context_.options) == Role::LikelyEmpty || each.text == "b" ||
                 count_characters(each.text) < each.text.size();
        };
        if (doubtful(symbol) || doubtful(*earlier)) {
          return refuse_unknown(earlier->count < symbol.count ? *earlier : symbol);
        }
        meanings.notes.push_back(say("read both {0} and {1} as empty cells",
                                     in_quotes(earlier->text), in_quotes(symbol.text)));
      } else if (role == Role::LikelyEmpty) {
        meanings.notes.push_back(
            say("read {0} as an empty cell; --marks changes that", in_quotes(symbol.text)));
      }
      earlier = &symbol;
    }
  }

  /// Beside letters, 0 is the only number that can stand for something.
  void read_zero() {
    const std::size_t zeros = count_of_number(0);
    const std::size_t crosses = count(Role::X);
    std::optional<Mark> zero = context_.conventions.zero;
    const bool clash = count(Role::O) > 0 && other_empties() > 0;
    if (count(Role::O) > 0 || (other_empties() == 0 && crosses == 0 && !zero)) {
      zero = Mark::Empty;
    } else if (other_empties() > 0) {
      zero = Mark::O;
    } else if (!zero && (crosses == 1 || (crosses <= zeros + 1 && zeros <= crosses + 1))) {
      zero = crosses == 1 ? Mark::Empty : Mark::O;
      meanings.notes.push_back(crosses == 1 ? say("read 0 as an empty cell; --marks changes that")
                                            : say("read 0 as O; --marks changes that"));
    }
    each_number([&](std::size_t id, int value) {
      if (value != 0 || clash) return refuse_unknown(cells_.symbols[id]);
      if (!zero)
        return refuse(cells_.symbols[id],
                      say("0 may be O or an empty cell: say which with --marks"));
      meanings.marks[id] = *zero;
    });
    if (count(Role::X) + count(Role::O) > 0) meanings.conventions.zero = zero;
  }

  void note_usual(std::string note) {
    meanings.notes.push_back(std::move(note));
    ++meanings.usual_notes;
  }

  void read_numbers() {
    int& number_for_o = meanings.conventions.number_for_o;
    each_number([&](std::size_t id, int value) {
      if (value < -1 || value > 2) return refuse_unknown(cells_.symbols[id]);
      const bool is_o = value == 2 || value == -1;
      if (is_o && number_for_o == 0) number_for_o = value;
      if ((is_o && value != number_for_o) || (value == 0 && other_empties() > 0)) {
        return refuse(
            cells_.symbols[id],
            say("it is not clear which numbers are X, O and an empty cell: say so with --marks"));
      }
      meanings.marks[id] = is_o ? Mark::O : value == 1 ? Mark::X : Mark::Empty;
    });
    if (count_of_number(-1) > 0) {
      note_usual(say("read 1 as X, -1 as O and 0 as empty; --marks changes that"));
    } else if (number_for_o == 0 && count_of_number(1) > 1) {
      note_usual(say("read 1 as X and 0 as empty; --marks changes that"));
    }
  }

  const Cells& cells_;
  const Context& context_;
  std::vector<Role> roles_;
  std::array<std::size_t, 7> counts_{};
};

}  // namespace

Role role_of(std::string_view symbol, const ReadOptions& options) {
  if (options.marks) {
    auto mark = given_mark(symbol, *options.marks);
    if (!mark && options.plain_marks_too) mark = given_mark(symbol, {"X", "O", "."});
    if (mark == Mark::Empty) return symbol.empty() ? Role::Blank : Role::Empty;
    return !mark ? Role::Unknown : mark == Mark::X ? Role::X : Role::O;
  }
  if (symbol.empty()) return Role::Blank;
  std::string_view rest = symbol;
  const char32_t first = take_character(rest);
  if (rest.empty()) return role_of_character(first);
  return whole_number(symbol) ? Role::Number : role_of_name(symbol);
}

bool is_one_cell(std::string_view text, const ReadOptions& options) {
  if (count_characters(text) <= 1) return true;
  if (text.size() <= 5 && (lower_case(text) == "true" || lower_case(text) == "false")) return true;
  // "010" is a row, as are " X " and "   ".
  if (trim(text) != text || (is_digits(text) && !options.marks)) return false;
  if (options.marks && is_digits(text)) {
    return std::find(options.marks->begin(), options.marks->end(), text) != options.marks->end();
  }
  return role_of(text, options) != Role::Unknown;
}

bool shows_empty_cells(std::string_view text, const ReadOptions& options) {
  if (options.marks) return !is_blank((*options.marks)[2]);
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool passes = c < 0x80 && has(" \t|,;XxOo012", static_cast<char>(c));
    if (!passes && role_of_character(c) > Role::O) return true;
  }
  return false;
}

bool is_prose(std::string_view line, const ReadOptions& options) {
  for (const Piece& word : words({line.substr(0, 1000)}, " \t|,;/")) {
    if (role_of(word.text, options) != Role::Unknown) continue;
    int letters = 0;
    for (std::string_view rest = word.text; !rest.empty();) {
      const std::string_view before = rest;
      const char32_t c = take_character(rest);
      const Role role = role_of(before.substr(0, before.size() - rest.size()), options);
      if (role != Role::Unknown && role != Role::LikelyEmpty) continue;
      // One character of Korean, Chinese or Japanese says as much as two letters.
      letters += c >= 0x3040 && c <= 0xD7A3 ? 2
                 : c < 0x80                 ? is_letter(static_cast<char>(c))
                                            : c < 0x800;
    }
    if (letters >= 3) return true;
  }
  return false;
}

Meanings work_out_symbols(const Cells& cells, const Context& context) {
  return std::move(Interpretation(cells, context).meanings);
}

}  // namespace oxo
