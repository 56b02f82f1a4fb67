#include "exercise/answer_key.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

const std::string any_error = "an error";

/// Whether `word` stands in `text`, and is no part of a longer word.
bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word_character(text[at - 1])) &&
        (end == text.size() || !is_word_character(text[end]))) {
      return true;
    }
  }
  return false;
}

std::string member_name(std::string_view answer, Language::EnumMembers style) {
  std::string member;
  bool starts_word = true;
  for (const char c : lower_case(answer)) {
    const bool upper =
        (starts_word || style == Language::EnumMembers::Upper) && c >= 'a' && c <= 'z';
    starts_word = !is_word_character(c);
    if (!starts_word) member += upper ? static_cast<char>(c - 'a' + 'A') : c;
    if (starts_word && style == Language::EnumMembers::Upper) member += '_';
  }
  return member;
}

Reply failure(Reply::Kind kind, std::string_view text) {
  return {.kind = kind, .text = printable(text)};
}

}  // namespace

AnswerKey::AnswerKey(const Exercise& exercise, const Language* language)
    : exercise_(&exercise), language_(language) {
  if (exercise.entry_points.contains(language)) {
    entry_ = exercise.entry_points.at(language);
  }
  for (const Outcome outcome : all_outcomes) {
    canonical_[static_cast<std::size_t>(outcome)] =
        *std::find_if(all_outcomes.begin(), all_outcomes.end(), [&](Outcome other) {
          return text(other) == text(outcome) && is_thrown(other) == is_thrown(outcome);
        });
  }
}

bool AnswerKey::is_thrown(Outcome outcome) const {
  return language_ != nullptr && exercise_->answer(outcome).type == Answer::Type::Error &&
         entry_.instead_of_error.empty();
}

const std::string& AnswerKey::text(Outcome outcome) const {
  const Answer& answer = exercise_->answer(outcome);
  if (answer.type != Answer::Type::Error) return answer.text;
  if (!entry_.instead_of_error.empty()) return entry_.instead_of_error;
  return entry_.error_match == EntryPoint::ErrorMatch::Any ? any_error : answer.text;
}

std::string AnswerKey::shown(Outcome outcome) const {
  const bool is_any_error = exercise_->answer(outcome).type == Answer::Type::Error &&
                            entry_.instead_of_error.empty() &&
                            entry_.error_match == EntryPoint::ErrorMatch::Any;
  return is_any_error ? say("an error") : text(outcome);
}

std::string AnswerKey::quoted(Outcome outcome) const {
  const bool bare = exercise_->answer(outcome).type <= Answer::Type::Null;
  return bare || (calls_checks() && text(outcome).starts_with('"')) ? text(outcome)
                                                                    : in_quotes(shown(outcome));
}

Reply AnswerKey::reply(Outcome outcome) const {
  return {Reply::Kind::Answer, canonical(outcome), shown(outcome)};
}

bool AnswerKey::accepts(const TestCase& test_case, Outcome given) const {
  if (canonical(given) == canonical(test_case.outcome)) return true;
  return exercise_->impossible_if_line && test_case.has_line && !is_legal(test_case.outcome) &&
         canonical(given) == canonical(Outcome::Impossible);
}

template <class Matches>
std::optional<Reply> AnswerKey::find(Matches matches) const {
  for (const Outcome outcome : all_outcomes) {
    if (!exercise_->can_ask(outcome)) break;
    Answer::Type type = exercise_->answer(outcome).type;
    if (type == Answer::Type::Error && !entry_.instead_of_error.empty()) type = Answer::Type::Text;
    if (matches(type, text(outcome))) return reply(outcome);
  }
  return std::nullopt;
}

Reply AnswerKey::read_output(std::string_view output) const {
  const std::string_view answer = trim(output);
  if (auto found = find([&](Answer::Type, const std::string& text) { return text == answer; })) {
    return *found;
  }
  Reply reply =
      failure(Reply::Kind::Unreadable, answer.empty() ? say("no output") : in_quotes(answer));
  reply.has_extra_text = find([&](Answer::Type, const std::string& text) {
                           return has_word(answer, text);
                         }).has_value();
  return reply;
}

Reply AnswerKey::read_value(std::string_view tag, std::string_view value) const {
  const bool loose = language_ != nullptr && language_->bool_equals_int;
  const std::string_view as_number = value == "true" ? "1" : value == "false" ? "0" : value;
  const auto found = find([&](Answer::Type type, const std::string& text) {
    switch (type) {
      case Answer::Type::Number:
        return (tag == "int" || (loose && tag == "bool")) && text == as_number;
      case Answer::Type::Boolean:
        return (tag == "bool" || (loose && tag == "int")) &&
               as_number == (text == "true" ? "1" : "0");
      case Answer::Type::Null: return tag == "other" && (value == "null" || value == "None");
      case Answer::Type::Text:
        return entry_.enum_type.empty() ? tag == "text" && text == value
                                        : tag == "member" && letters_of(text) == letters_of(value);
      case Answer::Type::Error: break;
    }
    return false;
  });
  if (found) return *found;
  const std::string shown = tag == "text" ? in_quotes(value) : std::string(value);
  // Without a word on its type, it would look just like the right answer.
  const bool looks_right = find([&](Answer::Type, const std::string& text) {
                             return lower_case(text) == lower_case(value);
                           }).has_value();
  const bool wants_text =
      exercise_->answer(Outcome::XWon).type == Answer::Type::Text && entry_.enum_type.empty();
  return failure(Reply::Kind::Unreadable, !looks_right || (tag == "text") == wants_text ? shown
                                          : wants_text ? say("{0} (not as a string)", shown)
                                                       : say("{0} (as a string)", shown));
}

Reply AnswerKey::read_thrown(const Record& record) const {
  const std::string_view types = record.fields[0];
  const std::string_view message = record.fields[1];
  const bool right_type =
      entry_.error_type.empty() ||
      (' ' + std::string(types) + ' ').find(' ' + entry_.error_type + ' ') != std::string::npos;
  using Match = EntryPoint::ErrorMatch;
  const Match match = entry_.error_match;
  const auto found = find([&](Answer::Type type, const std::string& text) {
    const bool right_text = match == Match::Any || text == message ||
                            (match == Match::Contains && message.find(text) != npos);
    return type == Answer::Type::Error && right_type && right_text;
  });
  const std::string_view own_type = types.substr(0, types.find(' '));
  if (found && match == Match::ExactType && own_type != entry_.error_type) {
    return failure(Reply::Kind::Unreadable,
                   say("{0} (the site's tests want exactly {1}, and no subclass)", own_type,
                       entry_.error_type));
  }
  if (found) return *found;
  if (own_type == entry_.error_type) {
    return failure(Reply::Kind::Unreadable,
                   say("{0}({1}), but the exercise has no error with that text", own_type,
                       in_quotes(message)));
  }
  const bool memory = own_type == "MemoryError" || own_type == "std::bad_alloc" ||
                      own_type.starts_with("OutOfMemory");
  Reply reply =
      failure(memory ? Reply::Kind::OutOfMemory : Reply::Kind::Crash, describe_thrown(record));
  reply.line = record.line();
  return reply;
}

Reply AnswerKey::read_record(const Record& record) const {
  if (record.tag == "output") return read_output(record.fields[0]);
  if (record.tag == "thrown") return read_thrown(record);
  if (record.tag == "exit") {
    const std::string text = say("exit with status {0}", record.fields[0]);
    const std::string_view line = record.fields[1];
    return failure(Reply::Kind::Crash, line.empty() ? text : say("{0} (line {1})", text, line));
  }
  if (record.tag == "signal") return failure(Reply::Kind::Crash, record.fields[0]);
  return read_value(record.tag, record.fields[0]);
}

std::optional<Outcome> second_answer(const AnswerKey& key, const TestCase& test_case) {
  for (const Outcome outcome : all_outcomes) {
    if (key.canonical(outcome) != key.canonical(test_case.outcome) &&
        key.accepts(test_case, outcome))
      return outcome;
  }
  return std::nullopt;
}

std::string letters_of(std::string_view text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char c) { return !is_word_character(c); });
  return letters;
}

std::string enum_member(const AnswerKey& key, Outcome outcome) {
  return member_name(key.text(outcome), key.language()->enum_members);
}

std::string enum_members(const AnswerKey& key) {
  const Exercise& exercise = key.exercise();
  std::string members;
  for (const Outcome outcome : all_outcomes) {
    const Answer& answer = exercise.answer(outcome);
    const bool thrown = answer.type == Answer::Type::Error && key.text(outcome) == answer.text;
    if (key.canonical(outcome) == outcome && !thrown && answer.type != Answer::Type::Null) {
      members += enum_member(key, outcome) + ',';
    }
  }
  return members;
}

}  // namespace oxo
