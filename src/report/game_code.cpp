#include "game_code.hpp"

#include "code_writer.hpp"
#include "exercise/language_file.hpp"
#include "exercise/path.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {

GameCodeWriter::GameCodeWriter(const AnswerKey& key, Bindings bindings, const std::string& module)
    : key_(key),
      bindings_(std::move(bindings)),
      templates_(language_file(*key.language(), "code.toml").value("game", Json::object())),
      scope_(module.empty() ? "" : piece("scope", {{"module", module}})) {}

std::string GameCodeWriter::piece(const std::string& name, const Variables& variables,
                                  const std::string& type) const {
  for (const Json& variant : templates_.value("variants", Json())) {
    if (variant.contains(name) && type.find(variant.value("type-has", "")) != npos) {
      return with_variables(variant.value(name, ""), variables);
    }
  }
  return with_variables(templates_.value(name, ""), variables);
}

std::string GameCodeWriter::qualified(const std::string& name) const {
  return scope_ + replace_all(name, ".", templates_.value("separator", "."));
}

Binding GameCodeWriter::binding_of(const Check& check) const {
  for (const Binding& binding : bindings_) {
    if (binding.name == check.name) return binding;
  }
  Binding binding;
  binding.how = check.owner.empty() ? "function" : "instance";
  binding.owner = check.owner;
  binding.name = check.name;
  return binding;
}

std::vector<GameCodeWriter::Place> GameCodeWriter::places_of(const Check& check) const {
  const Binding binding = binding_of(check);
  std::vector<std::string> argument_types;
  std::vector<Place> variables;
  const std::string entries = replace_all(binding.parameter_type, ";", "\n");
  for (std::string_view rest = entries; !rest.empty();) {
    const std::string entry(trim(take_line(rest)));
    const std::size_t sign = entry.find('=');
    if (sign == npos) argument_types.push_back(entry);
    if (sign != npos) variables.push_back({entry.substr(0, sign), entry.substr(sign + 1)});
  }
  Place held;
  if (!variables.empty() && first_part(variables.back().target) == "holder") {
    held = variables.back();
    variables.pop_back();
  }
  const auto place_of = [&](const std::string& path, std::size_t position) {
    for (const Place& variable : variables) {
      if (last_part(variable.target) == last_part(path)) return variable;
    }
    // A test may write it by another name, as it does a setter's variable.
    if (position < variables.size()) return variables[position];
    const bool is_field = first_part(path) == "self" || first_part(path) == "this";
    return Place{is_field ? "game" + path.substr(first_part(path).size()) : scope_ + path, ""};
  };
  argument_types.resize(std::max(argument_types.size(), check.slots.size()));
  std::vector<Place> places;
  std::size_t arguments = 0;
  for (const Slot& slot : check.slots) {
    if (!slot.variable.empty()) {
      places.push_back(place_of(slot.variable, places.size() - arguments));
    } else if (slot.role == Slot::Role::Board && !held.target.empty()) {
      places.push_back({held.target, held.type, argument_types[arguments++]});
    } else {
      places.push_back({"", argument_types[arguments++]});
    }
  }
  places.push_back(check.answer_variable.empty()
                       ? Place{"", binding.result_type}
                       : place_of(check.answer_variable, places.size() - arguments));
  return places;
}

std::string GameCodeWriter::value(const Json& given, const std::string& type, bool is_inner) const {
  const auto filled = [&](const std::string& name, Variables variables, const std::string& usual) {
    variables["type"] = type;
    const std::string text = piece(name, variables, type);
    return text.empty() ? usual : text;
  };
  const auto items = [&](const Json& list) {
    return joined(list, ", ", [&](const Json& item) { return value(item, type, true); });
  };
  if (given.is_array()) return filled(is_inner ? "row" : "list", {{"items", items(given)}}, "");
  if (given.is_string()) {
    const std::string text = given;
    const auto quoted = [&](char quote) {
      return replace_all(string_literal(text, quote), std::string(1, '\0'), "\\0");
    };
    return filled("text", {{"literal", quoted('"')}, {"character", quoted('\'')}}, quoted('"'));
  }
  if (given.is_number()) return filled("number", {{"digits", given.dump()}}, given.dump());
  if (!given.is_object()) return filled(given.dump(), {}, given.dump());
  if (given.contains("numpy")) return filled("numpy", {{"value", value(given.front(), type)}}, "");
  if (given.contains("object")) return "given_" + given.front().get<std::string>();
  if (given.contains("member")) {
    const std::string name = qualified(given.front());
    return filled("member", {{"name", name}}, name);
  }
  const auto entry = [&](const Json& pair) {
    const std::string key = pair[0].is_array() ? filled("tuple", {{"items", items(pair[0])}}, "")
                                               : value(pair[0], type, true);
    return filled("entry", {{"key", key}, {"value", value(pair[1], type, true)}}, "");
  };
  return filled("dictionary", {{"items", joined(given.front(), ", ", entry)}}, "");
}

std::string GameCodeWriter::condition(const Check& check, const Wanted& wanted, std::string result,
                                      const std::string& type) const {
  if (!check.answer_part.empty()) {
    result = piece(is_digits(check.answer_part) ? "item" : "part",
                   {{"result", result}, {"key", check.answer_part}}, type);
  }
  const char* name = wanted.kind == Wanted::Kind::Value    ? "equal"
                     : wanted.kind == Wanted::Kind::Truthy ? "truthy"
                                                           : "falsy";
  return piece(name, {{"result", result}, {"value", value(wanted.value, type)}}, type);
}

std::string GameCodeWriter::assertion(const Check& check, const Wanted& wanted,
                                      std::vector<std::string> results, const Place& answer) const {
  std::string text;
  if (!check.answer_variable.empty()) {
    for (const std::string& call : results) text += piece("statement", {{"call", call}});
    results = {answer.target};
  }
  if (check.answer_variable == printed_text)
    return text + piece("comment", {{"text", say("This should print {0}.", wanted.text())}});
  const auto holds = [&](const std::string& result) {
    const std::string one = condition(check, wanted, result, answer.type);
    return results.size() == 1 ? one : '(' + one + ')';
  };
  // Of several functions, one that sees the line is enough, and none may see a line that is not
  // there.
  const std::string word = language_file(*key_.language(), "code.toml")
                               .value("fix", Json::object())
                               .value(counts_as_true(wanted.value) ? "or" : "and", "");
  return text + piece("check", {{"condition", joined(results, ' ' + word + ' ', holds)},
                                {"message", string_literal("expected " + wanted.text())}});
}

std::string GameCodeWriter::statements(const TestCase& test_case,
                                       std::span<const Call> calls) const {
  const Exercise& exercise = key_.exercise();
  std::string text;
  // A variable can be declared only once, and a check does not change what it is given.
  const auto add_once = [&](const std::string& statement) {
    if (text.find(statement) == npos) text += statement;
  };
  const auto untyped = [&](const Json& given) { return value(given, ""); };
  for (const Call& call : calls) {
    const Check& check = *call.check;
    const Binding binding = binding_of(check);
    const std::string owner = qualified(binding.owner);
    if (binding.how == "instance" || binding.how == "property") {
      add_once(piece("new", {{"owner", owner},
                             {"arguments", joined(check.constructor_arguments, ", ", untyped)}}));
    }
    const std::vector<Place> places = places_of(check);
    const std::vector<Json> values =
        slot_values(exercise.layout, exercise.rules, test_case.board, call);
    for (const Json& each : values) {
      if (each.contains("object")) add_once(piece("object", {{"variable", untyped(each)}}));
    }
    std::vector<std::string> arguments;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto& [target, type, holder] = places[i];
      const Variables parts = {{"target", target},
                               {"variable", "cells"},
                               {"value", value(values[i], type)},
                               {"type", type}};
      if (!holder.empty()) {
        add_once(piece("holder", {{"type", holder}}) + piece("set", parts, type));
        arguments.emplace_back("holder");
      } else if (!target.empty()) {
        text += piece("set", parts, type);
      } else if (check.slots[i].role == Slot::Role::Board && has("declare")) {
        add_once(piece("declare", parts, type));
        arguments.emplace_back("cells");
      } else {
        arguments.push_back(parts.at("value"));
      }
    }
    const auto call_of = [&](const std::string& name) {
      return piece("call-" + binding.how,
                   {{"owner", owner},
                    {"name", (check.owner.empty() ? scope_ : "") + name},
                    {"arguments", joined(arguments, ", ")},
                    {"more-arguments",
                     joined(arguments, "", [](const std::string& each) { return ", " + each; })}},
                   binding.result_type);
    };
    std::vector<std::string> results = check.names();
    std::ranges::transform(results, results.begin(), call_of);
    text += assertion(check, call.wanted(test_case.outcome), results, places.back());
  }
  return text;
}

}  // namespace oxo
