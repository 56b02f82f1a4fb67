#include "report/suite.hpp"
#include "report/test_code.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// In these, {0} is the test's name, {1} its comment, {2} the board, {3} the result, {4} the
/// expected value or the error's text, and {5} the error's type.
struct Framework {
  std::string_view value_test;
  std::string_view error_test;
};

constexpr Framework pytest = {
    "\n\ndef test_{0}():\n    # {1}\n    board = {2}\n    assert {3} == {4}\n",
    "\n\ndef test_{0}():\n    # {1}\n    board = {2}\n    with pytest.raises({5}) as error:\n"
    "        {3}\n    assert str(error.value) == {4}\n"};

constexpr Framework junit = {
    "\n  // {1}\n  @Test\n  void test_{0}() throws Exception {\n    var board = {2};\n    "
    "assertEquals({4}, {3});\n  }\n",
    "\n  // {1}\n  @Test\n  void test_{0}() {\n    var board = {2};\n"
    "    var error = assertThrows({5}.class, () -> {3});\n    assertEquals({4}, "
    "error.getMessage());\n  }\n"};

constexpr Framework googletest = {
    "\n// {1}\nTEST(Suite, test_{0}) {\n  auto board = {2};\n  EXPECT_EQ({3}, {4});\n}\n",
    "\n// {1}\nTEST(Suite, test_{0}) {\n  auto board = {2};\n  try {\n    {3};\n    FAIL();\n"
    "  } catch (const {5}& error) {\n    EXPECT_STREQ(error.what(), {4});\n  }\n}\n"};

std::string identifier(const std::string& name, std::size_t number) {
  std::string text = (number < 10 ? "0" : "") + std::to_string(number) + '_';
  for (const char c : lower_case(name.substr(0, name.find(" (")))) {
    const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (kept || text.back() != '_') text += kept ? c : '_';
  }
  return text.substr(0, text.find_last_not_of('_') + 1);
}

}  // namespace

std::string test_file(const Exercise& exercise, Language language, NewTests tests,
                      const std::string& module) {
  const CodeWriter writer(exercise, language);
  const Framework& framework = language == Language::Python ? pytest
                               : language == Language::Java ? junit
                                                            : googletest;
  std::string body;
  for (const NewTest& test : tests) {
    const Outcome outcome = test.test_case.outcome;
    const bool thrown = writer.is_thrown(outcome);
    const auto [actual, expected] =
        thrown ? CodeWriter::Comparison{writer.call("board"),
                                        string_literal(exercise.answer(outcome).text)}
               : writer.comparison(writer.call("board"), outcome);
    body += code(thrown ? framework.error_test : framework.value_test,
                 identifier(test.name, &test - tests.data() + 1),
                 test.catches.empty() ? test.name + '.' : "Fails code that " + test.catches + '.',
                 writer.board(test.test_case.board), actual, expected, writer.error_type());
  }
  if (language == Language::Python) {
    const EntryPoint& entry = exercise.entry_points.at(language);
    const std::string error = writer.error_type();
    // Any other exception may be built in or the solution's own.
    if (error != "Exception" && error != "ValueError")
      body = code("import {0}\n\n{1} = vars({0}).get(\"{1}\") or {1}\n{2}", module, error, body);
    return code("{0}from {1} import {2}\n{3}",
                body.find("pytest.raises") != std::string::npos ? "import pytest\n\n" : "", module,
                entry.owner.empty() ? entry.name : entry.owner, body);
  }
  if (language == Language::Java) {
    return code(
        "import static org.junit.jupiter.api.Assertions.*;\n\nimport "
        "org.junit.jupiter.api.Test;\n\nclass SuiteTest {{0}}\n",
        body);
  }
  return code(
      "#include <bits/stdc++.h>\n#include <gtest/gtest.h>\nusing namespace std;\n\n"
      "#define main solution_main\n#include \"{0}.cpp\"\n#undef main\n{1}",
      module, body);
}

}  // namespace oxo
