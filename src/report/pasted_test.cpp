// The test that ends a report.
#include <utility>

#include "exercise/judge_format.hpp"
#include "report/test_code.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

struct Syntax {
  /// {0} and {1} are the two sides.
  std::string_view equal;
  std::string_view either;
  /// {0} is the condition, and {1} a message.
  std::string_view check;
  /// {0} is a call.
  std::string_view keep_answer;
  std::string_view drop_answer;
  /// {0} is the text that the error must have.
  std::string_view has_text;
  /// {0} is the statements, {1} the type of the error, and {2} the condition on it.
  std::string_view catching;
  std::string_view no_error;
  /// {0} is a call whose result does not matter, and {1} the error that it may throw.
  std::string_view ignoring;
};

/// By Language.
constexpr std::array<Syntax, 5> syntaxes = {{
    {"{0} == {1}", " || ", "assert({0});\n", "auto answer = {0};\n", "{0};\n",
     "error.what() == std::string({0})",
     "try {\n{0}} catch (const {1}& error) {\n    assert({2});\n}\n", "assert(false);\n",
     "try { {0}; } catch (const {1}&) {}\n"},
    {"java.util.Objects.equals({0}, {1})", " || ",
     "if (!({0}))\n  throw new AssertionError({1});\n", "var answer = {0};\n", "{0};\n",
     "{0}.equals(error.getMessage())",
     "try {\n{0}} catch ({1} error) {\n    if (!({2})) throw error;\n}\n",
     "throw new AssertionError(\"expected an error\");\n", "try { {0}; } catch ({1} ignored) {}\n"},
    {"{0} == {1}", " or ", "assert {0}\n", "answer = {0}\n", "{0}\n", "str(error) == {0}",
     "try:\n{0}except {1} as error:\n    assert {2}\n", "assert False, \"expected an error\"\n",
     "try:\n    {0}\nexcept {1}:\n    pass\n"},
    {"{0} === {1}", " || ", "if (!({0}))\n  throw new Error({1});\n", "const answer = {0};\n",
     "{0};\n", "error.message === {0}",
     "try {\n{0}} catch (error) {\n    if (!({2})) throw error;\n}\n",
     "throw new Error(\"expected an error\");\n", "try { {0}; } catch {}\n"},
    {"{0} == {1}", " || ", "if (!({0}))\n  throw new System.Exception({1});\n",
     "var answer = {0};\n", "_ = {0};\n", "error.Message == {0}",
     "try {\n{0}} catch ({1} error) when ({2}) {\n}\n",
     "throw new System.Exception(\"expected an error\");\n", "try { _ = {0}; } catch ({1}) {}\n"},
}};

/// One for each different answer that is right, starting with the board's own.
std::vector<Outcome> right_answers(const AnswerKey& key, const TestCase& test_case) {
  const Exercise& exercise = key.exercise();
  std::vector<Outcome> right = {test_case.outcome};
  for (const Outcome outcome : all_outcomes) {
    const auto is_same = [&](Outcome other) {
      return key.text(other) == key.text(outcome) &&
             exercise.answer(other).type == exercise.answer(outcome).type;
    };
    if ((is_legal(outcome) || exercise.illegal_boards) && key.accepts(test_case, outcome) &&
        std::none_of(right.begin(), right.end(), is_same)) {
      right.push_back(outcome);
    }
  }
  return right;
}

}  // namespace

std::string pasteable_test(const Exercise& exercise, Language language,
                           const Counterexample& example) {
  const CodeWriter writer(exercise, language);
  const Syntax& syntax = syntaxes[static_cast<std::size_t>(language)];
  const bool any_error_will_do = exercise.entry_points.at(language).error_type.empty();
  const bool may_throw = std::any_of(all_outcomes.begin(), all_outcomes.end(), [&](Outcome each) {
    return writer.is_thrown(each) && (is_legal(each) || exercise.illegal_boards);
  });
  // The exception that the exercise names may be a standard one or the solution's own.
  std::string text =
      language == Language::Cpp && !any_error_will_do ? "using namespace std;\n" : "";
  std::string_view assignment = "auto board = {0};\n";
  const auto call_on = [&](const Board& board) {
    if (language != Language::Cpp) return writer.call(writer.board(board));
    // The function may take a reference, and a macro would split the literal at its commas.
    text += code(std::exchange(assignment, "board = {0};\n"), writer.board(board));
    return writer.call("board");
  };
  for (const TestInput& before : example.after) {
    const std::string call = call_on(before.board);
    text += code(may_throw ? syntax.ignoring : syntax.drop_answer, call, writer.error_type());
  }
  const std::string call = call_on(example.test_case.board);

  std::vector<Outcome> values;
  std::vector<std::string> errors;
  // JavaScript can throw the text itself.
  const std::string_view has_text = language == Language::JavaScript && any_error_will_do
                                        ? "(error.message ?? String(error)) === {0}"
                                        : syntax.has_text;
  for (const Outcome outcome : right_answers(AnswerKey(exercise, language), example.test_case)) {
    const Answer& answer = exercise.answer(outcome);
    if (writer.is_thrown(outcome)) {
      errors.push_back(code(has_text, string_literal(answer.text)));
    } else {
      // The other comparisons may not survive a null.
      values.insert(answer.type == Answer::Type::Null ? values.begin() : values.end(), outcome);
    }
  }
  std::string statements = code(syntax.drop_answer, call) + std::string(syntax.no_error);
  if (!values.empty()) {
    const std::string result = values.size() > 1 ? "answer" : call;
    const auto is_equal = [&](Outcome outcome) {
      const auto [actual, expected] = writer.comparison(result, outcome);
      return code(syntax.equal, actual, expected);
    };
    statements = (values.size() > 1 ? code(syntax.keep_answer, call) : "") +
                 code(syntax.check, joined(values, syntax.either, is_equal),
                      string_literal("expected " + writer.comparison(result, values[0]).expected));
  }
  if (errors.empty()) return text + statements;
  statements.pop_back();
  return text + code(syntax.catching, "    " + replace_all(statements, "\n", "\n    ") + '\n',
                     writer.error_type(), joined(errors, syntax.either));
}

std::pair<std::string, std::string> input_and_output(const Exercise& exercise,
                                                     const Counterexample& example) {
  const AnswerKey key(exercise);
  std::vector<const TestInput*> inputs;
  inputs.reserve(example.after.size() + 1);
  for (const TestInput& before : example.after) inputs.push_back(&before);
  inputs.push_back(&example.test_case);
  std::string output;
  for (const TestInput* given : inputs) {
    const TestCase test_case = *make_test_case(exercise, *given);
    const std::string& own = key.text(test_case.outcome);
    const std::string& other = key.text(Outcome::Impossible);
    const bool has_two = own != other && key.accepts(test_case, Outcome::Impossible);
    output += (has_two ? say("{0} (or: {1})", own, other) : own) + '\n';
  }
  return {printable(judge_input(exercise, inputs), true), output};
}

}  // namespace oxo
