#include "report/assumption.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

/// JSON's strings are TOML's too, as long as nothing is written as half a pair of surrogates.
std::string toml_value(const Json& value) {
  if (value.is_null()) return "{ null = true }";
  if (value.is_array()) return '[' + joined(value, ", ", toml_value) + ']';
  if (value.is_object())
    return "{ " + value.begin().key() + " = " + toml_value(value.front()) + " }";
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string line(std::string_view key, const Json& value) {
  return std::string(key) + " = " + toml_value(value) + '\n';
}

std::string rules_table(const Exercise& exercise) {
  const Rules& rules = exercise.rules;
  return "\n[rules]\n" + line("size", to_string(exercise.largest)) + line("k", rules.k) +
         line("first", rules.first == First::X   ? "x"
                       : rules.first == First::O ? "o"
                                                 : "any") +
         (rules.gravity ? line("gravity", true) : "") + (rules.exact ? line("exact", true) : "");
}

std::string board_table(const Layout& layout) {
  return "\n[board]\n" +
         line("shape", Layout::shape_names[static_cast<std::size_t>(layout.shape)]) +
         line("x", layout.marks.x) + line("o", layout.marks.o) + line("empty", layout.empty) +
         (layout.unused ? line("unused", *layout.unused) : "") +
         (layout.keys.empty() ? "" : line("keys", layout.keys)) +
         (layout.by_columns ? line("order", "columns") : "") +
         (layout.bottom_up ? line("bottom-up", true) : "") +
         (layout.numpy ? line("numpy", true) : "");
}

std::string slot_value(const Slot& slot) {
  if (slot.role == Slot::Role::Constant) return "{ value = " + toml_value(slot.constant) + " }";
  if (slot.role == Slot::Role::OneCell) return "{ cell = " + toml_value(slot.constant) + " }";
  return toml_value(Slot::role_names[static_cast<std::size_t>(slot.role)]);
}

std::string wanted_value(const Wanted& wanted) {
  if (wanted.kind == Wanted::Kind::Value) return toml_value(wanted.value);
  return "{ truthy = " + toml_value(wanted.kind == Wanted::Kind::Truthy) +
         (wanted.value.is_boolean() ? "" : ", like = " + toml_value(wanted.value)) + " }";
}

std::string answer_lines(const Check& check) {
  const auto answer = [&](std::string_view key, Outcome outcome) -> std::string {
    const Wanted& wanted = check.answer(outcome);
    if (!wanted.is_asked()) return "";
    return "answers." + std::string(key) + " = " + wanted_value(wanted) + '\n';
  };
  if (check.is_asked_about_each_player())
    return answer("won", Outcome::XWon) + answer("not-won", Outcome::OWon);
  return answer("x-won", Outcome::XWon) + answer("o-won", Outcome::OWon) +
         answer("draw", Outcome::Draw) +
         (check.answer(Outcome::XNext) == check.answer(Outcome::ONext)
              ? answer("ongoing", Outcome::XNext)
              : answer("x-next", Outcome::XNext) + answer("o-next", Outcome::ONext));
}

std::string check_table(const Check& check) {
  std::vector<std::string> arguments;
  std::string variables;
  for (const Slot& slot : check.slots) {
    if (slot.variable.empty()) arguments.push_back(slot_value(slot));
    if (!slot.variable.empty())
      variables += "variables." + toml_value(slot.variable) + " = " + slot_value(slot) + '\n';
  }
  const auto unless_empty = [](std::string_view key, const std::string& text) {
    return text.empty() ? "" : line(key, text);
  };
  return "\n[[checks]]\n" + unless_empty("class", check.owner) + line("name", check.name) +
         (check.or_else.empty() ? "" : line("or-else", check.or_else)) +
         (check.constructor_arguments.empty() ? ""
                                              : line("constructor", check.constructor_arguments)) +
         "arguments = [" + joined(arguments, ", ") + "]\n" + variables +
         (check.players ? line("players", Json::array({check.players->x, check.players->o})) : "") +
         (check.counts_from ? line("counts-from", *check.counts_from) : "") +
         unless_empty("answer-in", check.answer_variable) +
         unless_empty("answer-part", check.answer_part) + answer_lines(check);
}

}  // namespace

std::string exercise_toml(const Exercise& exercise) {
  return line("version", 1) + line("title", exercise.title) + rules_table(exercise) +
         board_table(exercise.layout) + joined(exercise.checks, "", check_table);
}

}  // namespace oxo
