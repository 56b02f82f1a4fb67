#include "report/test_code.hpp"

#include "exercise/judge_format.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {

std::string string_literal(std::string_view text, char quote) {
  std::string literal(1, quote);
  for (const char c : text) {
    if (c == quote || c == '\\') literal += '\\';
    literal += c;
  }
  return literal + quote;
}

CodeWriter::CodeWriter(const Exercise& exercise, Language language)
    : exercise_(exercise), language_(language), entry_(exercise.entry_points.at(language)) {}

std::string CodeWriter::board(const Board& given) const {
  const Shape shape = exercise_.shape;
  const bool script = language_ == Language::Python || language_ == Language::JavaScript;
  std::vector<std::string> rows = rows_of(exercise_, given, shape == Shape::Numbers ? ", " : "");
  if (shape == Shape::String) {
    return code(language_ == Language::Cpp ? "std::string({0})" : "{0}",
                string_literal(joined(rows, "")));
  }
  for (std::string& row : rows) {
    if (shape == Shape::Characters) {
      std::vector<std::string> cells;
      for (const char cell : row) cells.push_back(string_literal({&cell, 1}, '\''));
      row = joined(cells, ", ");
    }
    row = shape == Shape::Strings ? string_literal(row)
          : script                ? '[' + row + ']'
                                  : '{' + row + '}';
  }
  if (script) return '[' + joined(rows, ", ") + ']';
  const std::string cell = shape == Shape::Numbers ? "int" : "char";
  const bool strings = shape == Shape::Strings;
  const std::string type =
      language_ == Language::Cpp
          ? (strings ? "std::vector<std::string>" : "std::vector<std::vector<" + cell + ">>")
      : language_ == Language::Java ? (strings ? "new String[] " : "new " + cell + "[][] ")
                                    : (strings ? "new string[] " : "new " + cell + "[,] ");
  return type + '{' + joined(rows, ", ") + '}';
}

std::string CodeWriter::call(const std::string& argument) const {
  const bool needs_class = language_ == Language::Java || language_ == Language::CSharp;
  const std::string owner = entry_.owner.empty() && needs_class ? "Solution" : entry_.owner;
  const bool says_new = language_ != Language::Cpp && language_ != Language::Python;
  const std::string_view pattern =
      owner.empty()        ? "{1}({2})"
      : entry_.is_property ? "new {0}({2}).{1}"
      : entry_.is_static   ? (language_ == Language::Cpp ? "{0}::{1}({2})" : "{0}.{1}({2})")
      : says_new           ? "new {0}().{1}({2})"
                           : "{0}().{1}({2})";
  return code(pattern, owner, entry_.name, argument);
}

bool CodeWriter::is_thrown(Outcome outcome) const {
  return exercise_.answer(outcome).type == Answer::Type::Error && entry_.instead_of_error.empty();
}

std::string CodeWriter::error_type() const {
  if (!entry_.error_type.empty()) return entry_.error_type;
  constexpr std::array<const char*, 5> any = {"std::exception", "Throwable", "Exception", "Error",
                                              "System.Exception"};
  return any[static_cast<std::size_t>(language_)];
}

CodeWriter::Comparison CodeWriter::comparison(const std::string& result, Outcome outcome) const {
  const Answer& answer = exercise_.answer(outcome);
  const bool replaced = answer.type == Answer::Type::Error;
  std::string text = replaced ? entry_.instead_of_error : answer.text;
  // By Language, each pattern turns whatever type the grader accepts into one that compares.
  const auto converted = [&](const std::array<std::string_view, 5>& patterns) {
    const std::string_view pattern = patterns[static_cast<std::size_t>(language_)];
    return pattern.empty() ? result : code(pattern, result);
  };
  const bool python = language_ == Language::Python;
  if (answer.type == Answer::Type::Null) return {result, python ? "None" : text};
  if (answer.type == Answer::Type::Boolean) {
    return {converted({"static_cast<long long>({0})"}), !python          ? text
                                                        : text == "true" ? "True"
                                                                         : "False"};
  }
  if (answer.type == Answer::Type::Number) {
    return {converted({"static_cast<long long>({0})", "((Number) (Object) {0}).longValue()"}),
            language_ == Language::Java ? text + 'L' : text};
  }
  if (!entry_.enum_type.empty()) {
    return {converted({"", R"(((Enum<?>) {0}).name().replace("_", "").toLowerCase())", "", "",
                       R"({0}.ToString().Replace("_", "").ToLower())"}),
            string_literal(lower_case(member_name(text, Language::CSharp)))};
  }
  const bool may_be_character = text.size() == 1;
  text = code(language_ == Language::Cpp ? "std::string({0})" : "{0}", string_literal(text));
  if (!may_be_character) return {result, text};
  return {converted({"(std::string() += {0})", "String.valueOf((Object) {0})", "", "",
                     "System.Convert.ToString({0})"}),
          text};
}

}  // namespace oxo
