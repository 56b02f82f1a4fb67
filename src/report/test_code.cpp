#include "report/test_code.hpp"

#include "exercise/judge_format.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

/// By Language. {0} is the call, {1} the expected value, {2} a message.
constexpr std::array<std::string_view, 5> value_checks = {
    "assert({0} == {1});\n",
    "if (!java.util.Objects.equals({0}, {1}))\n  throw new AssertionError({2});\n",
    "assert {0} == {1}\n", "if ({0} !== {1})\n  throw new Error({2});\n",
    "if ({0} != {1})\n  throw new System.Exception({2});\n"};

/// By Language. {0} is the call, {1} the type of the error, {2} its text.
constexpr std::array<std::string_view, 5> error_checks = {
    "try {\n  {0};\n  assert(false);\n} catch (const {1}& error) {\n"
    "  assert(error.what() == std::string({2}));\n}\n",
    "try {\n  {0};\n  throw new AssertionError(\"expected an error\");\n} catch ({1} error) {\n"
    "  if (!{2}.equals(error.getMessage())) throw error;\n}\n",
    "try:\n    {0}\nexcept {1} as error:\n    assert str(error) == {2}\nelse:\n"
    "    assert False, \"expected an error\"\n",
    "try {\n  {0};\n  throw new Error(\"expected an error\");\n} catch (error) {\n"
    "  if (error.message !== {2}) throw error;\n}\n",
    "try {\n  _ = {0};\n  throw new System.Exception(\"expected an error\");\n"
    "} catch ({1} error) when (error.Message == {2}) {\n}\n"};

/// By Language. {0} is a call whose result does not matter, and {1} the error that it may throw.
constexpr std::array<std::string_view, 5> calls_that_may_throw = {
    "try { {0}; } catch (const {1}&) {}\n", "try { {0}; } catch ({1} ignored) {}\n",
    "try:\n    {0}\nexcept {1}:\n    pass\n", "try { {0}; } catch {}\n",
    "try { _ = {0}; } catch ({1}) {}\n"};
constexpr std::array<std::string_view, 5> bare_calls = {"{0};\n", "{0};\n", "{0}\n", "{0};\n",
                                                        "_ = {0};\n"};

}  // namespace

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
  if (!entry_.error_type.empty()) {
    return (language_ == Language::Cpp ? "std::" : "") + entry_.error_type;
  }
  constexpr std::array<const char*, 5> any = {"std::exception", "Exception", "Exception", "Error",
                                              "System.Exception"};
  return any[static_cast<std::size_t>(language_)];
}

std::string CodeWriter::value(Outcome outcome) const {
  const Answer& answer = exercise_.answer(outcome);
  const std::string& text =
      answer.type == Answer::Type::Error ? entry_.instead_of_error : answer.text;
  if (answer.type == Answer::Type::Null) return language_ == Language::Python ? "None" : text;
  if (!entry_.enum_type.empty()) return entry_.enum_type + '.' + member_name(text, language_);
  if (answer.type == Answer::Type::Boolean && language_ == Language::Python) {
    return text == "true" ? "True" : "False";
  }
  if (answer.type <= Answer::Type::Boolean) return text;
  return code(language_ == Language::Cpp ? "std::string({0})" : "{0}", string_literal(text));
}

std::string pasteable_test(const Exercise& exercise, Language language,
                           const Counterexample& example) {
  const CodeWriter writer(exercise, language);
  const auto slot = static_cast<std::size_t>(language);
  std::string text;
  const auto call_on = [&](const Board& board) {
    if (language != Language::Cpp) return writer.call(writer.board(board));
    // The function may take a reference, and a macro would split the literal at its commas.
    text += code(text.empty() ? "auto board = {0};\n" : "board = {0};\n", writer.board(board));
    return writer.call("board");
  };
  const bool may_throw = writer.is_thrown(Outcome::Impossible) && exercise.illegal_boards;
  for (const TestInput& before : example.after) {
    const std::string call = call_on(before.board);
    text += code((may_throw ? calls_that_may_throw : bare_calls)[slot], call, writer.error_type());
  }
  const Outcome outcome = example.test_case.outcome;
  const std::string call = call_on(example.test_case.board);
  if (writer.is_thrown(outcome)) {
    return text + code(error_checks[slot], call, writer.error_type(),
                       string_literal(exercise.answer(outcome).text));
  }
  const std::string expected = writer.value(outcome);
  return text + code(value_checks[slot], call, expected, string_literal("expected " + expected));
}

std::pair<std::string, std::string> input_and_output(const Exercise& exercise,
                                                     const Counterexample& example) {
  std::vector<const TestInput*> cases;
  cases.reserve(example.after.size() + 1);
  for (const TestInput& before : example.after) cases.push_back(&before);
  cases.push_back(&example.test_case);
  std::string output;
  for (const TestInput* given : cases)
    output += exercise.answer(*exercise.outcome_of(*given)).text + '\n';
  return {judge_input(exercise, cases), output};
}

}  // namespace oxo
