#include "checks_table.hpp"

#include "exercise/calls.hpp"
#include "exercise/path.hpp"
#include "function_table.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

/// Turns the file's way to write a value into the drivers'. Nothing if it is no value.
std::optional<Json> as_value(const Json& written) {
  if (written.is_array()) {
    Json list = Json::array();
    for (const Json& item : written) {
      const std::optional<Json> value = as_value(item);
      if (!value) return std::nullopt;
      list.push_back(*value);
    }
    return std::optional<Json>(std::in_place, list);
  }
  if (written == Json{{"null", true}}) return std::optional<Json>(std::in_place);
  const bool is_named = written.size() == 1 && written.front().is_string() &&
                        (written.contains("member") || written.contains("object"));
  if (written.is_null() || (written.is_object() && !is_named)) return std::nullopt;
  return std::optional<Json>(std::in_place, written);
}

Json value_from(const TomlSection& section, std::string_view key, const Json& written) {
  const std::optional<Json> value = as_value(written);
  if (!value) {
    section.fail(
        key,
        say("must be text, a number, true, false, { null = true } or { member = \"Mark.X\" }"));
  }
  return value ? *value : Json();
}

void read_value(const TomlSection& section, std::string_view key, Json& out) {
  if (section.has(key)) out = value_from(section, key, section.json(key));
}

void read_list(const TomlSection& section, std::string_view key, Json& out) {
  read_value(section, key, out);
  if (out.is_array()) return;
  section.fail(key, say("must be a list"));
  out = Json::array();
}

/// These are pasted into source code.
void check_path(const TomlSection& section, std::string_view key, const std::string& path) {
  if (!path.empty() && !is_path(path) && !is_digits(path)) {
    section.fail(key, say("must be a name, or several with dots between them"));
  }
}

void read_path(const TomlSection& section, std::string_view key, std::string& out) {
  section.read(key, out);
  check_path(section, key, out);
}

void read_layout(const TomlSection& board, Size size, Layout& layout) {
  board.allow_only({"shape", "x", "o", "empty", "order", "bottom-up", "unused", "keys", "numpy"});
  board.choose("shape", layout.shape, Layout::shape_names);
  board.choose("order", layout.by_columns, {"rows", "columns"});
  board.read("bottom-up", layout.bottom_up);
  board.read("numpy", layout.numpy);
  read_value(board, "x", layout.marks.x);
  read_value(board, "o", layout.marks.o);
  read_value(board, "empty", layout.empty);
  read_list(board, "keys", layout.keys);
  if (board.has("unused")) read_value(board, "unused", layout.unused.emplace());

  const std::string one_for_each =
      say("must have one item for each of the {0} cells", size.cells());
  const bool is_dictionary = layout.shape == Layout::Shape::Dictionary;
  if (layout.empty.is_array() && layout.empty.size() != size.cells())
    board.fail("empty", one_for_each);
  if (is_dictionary && layout.keys.size() != size.cells()) board.fail("keys", one_for_each);
  if (!is_dictionary && board.has("keys")) board.fail("keys", say("is only for a dictionary"));
  if (is_dictionary && board.has("unused")) board.fail("unused", say("is not for a dictionary"));
  if (layout.numpy && layout.shape > Layout::Shape::Flat) {
    board.fail("numpy", say("is only for a nested or a flat board"));
  }
  if (layout.marks.x == layout.marks.o) board.fail("o", say("is the same as x"));
  if (layout.empty == layout.marks.x || layout.empty == layout.marks.o) {
    board.fail("empty", say("is the same as a player's mark"));
  }
}

Slot slot_from(const TomlSection& section, std::string_view key, const Json& written, Size size) {
  if (written.size() == 1 && written.contains("cell")) {
    const Json& index = written["cell"];
    if (index.is_number_integer() && index >= 0 && index < size.cells())
      return {Role::OneCell, index};
    section.fail(key, say("needs a cell from 0 to {0}", size.cells() - 1));
  }
  if (written.size() == 1 && written.contains("value")) {
    const Json value = value_from(section, key, written["value"]);
    if (value.contains("object")) check_path(section, key, value.front());
    return {Role::Constant, value};
  }
  const std::string name = written.is_string() ? written.get<std::string>() : "";
  const auto found = std::ranges::find(Slot::role_names, name);
  if (found != Slot::role_names.end()) return {static_cast<Role>(found - Slot::role_names.begin())};
  section.fail(key, say("takes only { value = ... }, { cell = ... } and {0}",
                        joined(Slot::role_names, ", ")));
  return {};
}

void read_slots(const TomlSection& table, Size size, Check& check) {
  const Json arguments = table.json("arguments");
  if (!arguments.is_null() && !arguments.is_array()) table.fail("arguments", say("must be a list"));
  for (const Json& written : arguments)
    check.slots.push_back(slot_from(table, "arguments", written, size));
  const TomlSection variables = table.section("variables");
  const Json settings = variables.exists() ? table.json("variables") : Json();
  for (const auto& setting : settings.items()) {
    check_path(variables, setting.key(), setting.key());
    if (setting.key().empty()) table.fail("variables", say("has a variable with no name"));
    check.slots.push_back(slot_from(variables, setting.key(), setting.value(), size));
    check.slots.back().variable = setting.key();
  }
  if (!check.takes_marks() && !check.takes(Role::Moves) && !check.takes(Role::XCells) &&
      !check.takes(Role::XFlags) && !check.takes(Role::PlayersCells) &&
      !check.takes(Role::PlayersBits)) {
    table.fail("arguments", say("or variables must give it the board"));
  }
  if (check.is_asked_about_each_player() &&
      (check.takes_last_move() || check.takes(Role::Mover) || check.takes(Role::NextPlayer))) {
    table.fail("arguments",
               say("has player, which is each in turn. With the last move, write mover"));
  }
}

Wanted read_wanted(const TomlSection& answers, std::string_view key) {
  if (!answers.has(key)) return {};
  const Json written = answers.json(key);
  if (!written.contains("truthy")) return {Wanted::Kind::Value, value_from(answers, key, written)};
  const TomlSection table = answers.section(key);
  table.allow_only({"truthy", "like"});
  bool is_truthy = false;
  table.read("truthy", is_truthy);
  Wanted wanted{is_truthy ? Wanted::Kind::Truthy : Wanted::Kind::Falsy, is_truthy};
  read_value(table, "like", wanted.value);
  if (counts_as_true(wanted.value) != is_truthy) table.fail("like", say("is not what truthy says"));
  return wanted;
}

void read_check_answers(const TomlSection& table, Check& check) {
  const TomlSection answers = table.section("answers");
  if (check.is_asked_about_each_player()) {
    answers.allow_only({"won", "not-won"});
    for (const std::string_view key : {"won", "not-won"}) answers.require(key);
    check.answers.fill(read_wanted(answers, "not-won"));
    check.answer(Outcome::XWon) = read_wanted(answers, "won");
    return;
  }
  answers.allow_only({"x-won", "o-won", "draw", "ongoing", "x-next", "o-next"});
  for (std::size_t i = 0; i < legal_outcome_count; ++i) {
    const auto& [own, wider] = answer_keys[i];
    check.answers[i] = read_wanted(answers, answers.has(own) ? own : wider);
  }
  if (std::ranges::none_of(check.answers, &Wanted::is_asked))
    table.fail("answers", say("is missing"));
}

Check read_check(const TomlSection& table, Size size) {
  table.allow_only({"name", "or-else", "class", "constructor", "arguments", "variables", "players",
                    "counts-from", "answer-in", "answer-part", "answers"});
  Check check;
  read_path(table, "name", check.name);
  if (check.name.empty()) table.fail("name", say("is missing"));
  Json others = Json::array();
  read_list(table, "or-else", others);
  for (const Json& other : others) {
    if (!other.is_string() || other.get<std::string>().empty())
      table.fail("or-else", say("must be a list of names"));
    if (other.is_string()) check_path(table, "or-else", check.or_else.emplace_back(other));
  }
  read_path(table, "class", check.owner);
  table.read("answer-in", check.answer_variable);
  if (check.answer_variable != printed_text) check_path(table, "answer-in", check.answer_variable);
  read_path(table, "answer-part", check.answer_part);
  read_list(table, "constructor", check.constructor_arguments);
  if (table.has("counts-from")) table.read("counts-from", check.counts_from.emplace(), 0, 1);
  if (table.has("players")) {
    Json players;
    read_list(table, "players", players);
    if (players.size() != 2) table.fail("players", say("must have two items: for X and for O"));
    check.players = {players[0], players[1]};
  }
  read_slots(table, size, check);
  read_check_answers(table, check);
  return check;
}

}  // namespace

void read_checks(const TomlSection& top, Exercise& exercise) {
  if (top.has("answers")) top.fail("answers", say("belongs in each of the [[checks]]"));
  if (exercise.smallest != exercise.largest) {
    top.section("rules").fail("smallest", say("is not for [[checks]], whose board has one size"));
  }
  read_layout(top.section("board"), exercise.largest, exercise.layout);
  std::vector<Check> checks;
  for (const TomlSection& table : top.sections("checks"))
    checks.push_back(read_check(table, exercise.largest));
  if (checks.empty() || checks.size() > most_checks) {
    return top.fail("checks", say("must be from 1 to {0} tables", most_checks));
  }
  for (const Check& check : checks) {
    if (check.takes(Role::PlayersBits) && !fits_in_bits(exercise.rules, exercise.largest))
      top.fail("checks", say("has players-bits, for which this board is too large"));
    if (exercise.rules.first == First::Any &&
        check.answer(Outcome::XNext) != check.answer(Outcome::ONext)) {
      top.fail("checks",
               say("has x-next or o-next, which have no meaning when either player may start"));
    }
  }
  exercise.set_checks(std::move(checks));
  for (const Language* language : offered_languages(top)) exercise.entry_points[language] = {};
}

}  // namespace oxo
