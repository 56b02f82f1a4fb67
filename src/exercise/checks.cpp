#include "exercise/checks.hpp"

#include <algorithm>
#include <set>

#include "text/joined.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

Json bool_as_number(const Json& value) { return value.is_boolean() ? Json(value ? 1 : 0) : value; }

/// A drawing of the board has no word with more than the two marks' letters in it.
bool has_a_word(std::string_view line) {
  std::set<char> letters;
  for (const char c : line) {
    if (is_letter(c) || (c & 0x80) != 0) letters.insert(c);
  }
  return letters.size() > 2 &&
         (std::ranges::count_if(letters, is_letter) > 2 || !has_any(line, "|\xe2"));
}

/// The printed lines that say something, each once: a winner with two lines may be announced twice.
std::string announcement_in(std::string_view text) {
  // With no line end after it, the second announcement starts on the last line of the first.
  text = text.substr(0, (std::string(text) + std::string(text)).find(text, 1));
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    // A driver cuts a long text short, so the last line may be only the start of another.
    const auto repeats = [&](std::string_view earlier) {
      return earlier == line || (text.empty() && earlier.starts_with(line));
    };
    if (has_a_word(line) && std::ranges::none_of(lines, repeats)) lines.push_back(line);
  }
  return joined(lines, " ");
}

}  // namespace

bool counts_as_true(const Json& value) {
  return !value.is_null() && value != false && value != 0 && value != Json("") &&
         value != Json::array();
}

Result Result::part(const std::string& key) const {
  Json found;
  if (value.is_array()) {
    const std::size_t place = parse_number<std::size_t>(key).value_or(value.size());
    if (place < value.size()) found = value[place];
  } else if (value.contains("dictionary")) {
    for (const Json& entry : value["dictionary"]) {
      if (entry.size() == 2 && entry.front() == key) found = entry.back();
    }
  }
  return {found, counts_as_true(found)};
}

bool Wanted::accepts(const Result& result, bool loosely) const {
  switch (kind) {
    case Kind::NotAsked: return true;
    case Kind::Truthy: return result.is_truthy;
    case Kind::Falsy: return !result.is_truthy;
    case Kind::Value: break;
  }
  return loosely ? bool_as_number(value) == bool_as_number(result.value) : value == result.value;
}

std::string Wanted::text() const { return value_text(value); }

std::string value_text(const Json& value) {
  if (value.is_string()) return in_quotes(value.get<std::string>());
  if (value.is_array()) return '[' + joined(value, ", ", value_text) + ']';
  if (!value.is_object() || value.empty()) return value.dump();
  const Json& inner = value.front();
  if (inner.is_string()) return printable(inner.get<std::string>());
  if (!value.contains("dictionary")) return value_text(inner);
  const auto entry_text = [](const Json& entry) { return joined(entry, ": ", value_text); };
  return '{' + joined(inner, ", ", entry_text) + '}';
}

std::vector<std::string> Check::names() const {
  std::vector<std::string> all = or_else;
  all.insert(all.begin(), name);
  return all;
}

bool Check::takes(Slot::Role role) const {
  return std::ranges::count(slots, role, &Slot::role) > 0;
}

bool Check::takes_last_move() const {
  return takes(Slot::Role::LastCell) || takes(Slot::Role::LastRow) ||
         takes(Slot::Role::LastColumn) || takes(Slot::Role::LastMove);
}

Result Check::answer_from(Result result) const {
  if (!answer_part.empty()) result = result.part(answer_part);
  if (answer_variable == printed_text && result.value.is_string()) {
    result.value = announcement_in(result.value.get<std::string>());
    result.is_truthy = counts_as_true(result.value);
  }
  // No game gives JavaScript's two ways to say nothing two meanings.
  if (result.value.is_object() && result.value == Json{{"member", "undefined"}}) result.value = {};
  return result;
}

Wanted Check::wanted(Outcome outcome, Mark player) const {
  if (!is_asked_about_each_player()) return is_legal(outcome) ? answer(outcome) : Wanted();
  const bool has_line = outcome == won_by(player) || outcome == Outcome::Impossible;
  return answer(has_line ? Outcome::XWon : Outcome::OWon);
}

}  // namespace oxo
