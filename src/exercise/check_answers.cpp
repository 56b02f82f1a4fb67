// The answers of an exercise with checks, as `answer`, `audit`, `suite` and a command have them.
#include <algorithm>

#include "exercise/exercise.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

Answer plain_answer(const Wanted& wanted) {
  const Json& value = wanted.value;
  if (value.is_boolean()) {
    return {Answer::Type::Boolean, wanted.text()};
  }
  if (value.is_null()) return {Answer::Type::Null, "null"};
  if (value.is_number()) return {Answer::Type::Number, wanted.text()};
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  const bool needs_quotes = text.empty() || trim(text) != printable(text);
  return {Answer::Type::Text, needs_quotes ? wanted.text() : text};
}

Answer answer_of(const std::vector<Check>& checks, Outcome outcome) {
  std::vector<std::pair<std::string, Answer>> parts;
  for (const Check& check : checks) {
    if (!check.wanted(outcome, Mark::X).is_asked()) continue;
    if (check.is_asked_about_each_player()) {
      for (const Mark player : x_and_o) {
        parts.emplace_back(check.name + '(' + symbol(player) + ')',
                           plain_answer(check.wanted(outcome, player)));
      }
    } else {
      parts.emplace_back(check.name, plain_answer(check.answer(outcome)));
    }
  }
  if (parts.empty()) return {Answer::Type::Error, "not asked"};
  if (checks.size() == 1 && parts.size() == 1) return parts[0].second;
  const auto named = [](const auto& part) { return part.first + '=' + part.second.text; };
  return {Answer::Type::Text, joined(parts, " ", named)};
}

}  // namespace

void Exercise::set_checks(std::vector<Check> all) {
  checks = std::move(all);
  illegal_boards = false;
  for (const Outcome outcome : all_outcomes) {
    answers[static_cast<std::size_t>(outcome)] =
        is_legal(outcome) ? answer_of(checks, outcome) : Answer{Answer::Type::Error, "invalid"};
  }
}

}  // namespace oxo
