// Code that oxo calls right passes every test that oxo prints.
#include "report/test_code.hpp"
#include "support/solutions.hpp"
#include "text/say.hpp"

namespace oxo::testing {
namespace {

struct Pasting {
  std::string language;
  std::string file;
  /// A class {3}, whose `f` has the type {0} and the body {1}, and whose `run` tries the test {2}.
  std::string program;
  std::string command;
};

/// A right or a wrong way to answer, and the answers of the exercise file that it is held to.
struct Way {
  std::string type;
  std::string body;
  std::string answers;
  bool right = true;
  std::string entry;
};

/// X leads by three and has a line, so both `extra-move` and `invalid` are right.
Counterexample with_two_answers(const Exercise& exercise) {
  return {.test_case = *make_test_case(exercise, {*Board::from_plain("XXX/.../...")})};
}

std::string answers_of(const std::string& usual, const std::string& extra_move,
                       const std::string& invalid) {
  return say(
      "x-won = {0}\no-won = {0}\ndraw = {0}\nongoing = {0}\nextra-move = {1}\ninvalid = {2}\n",
      usual, extra_move, invalid);
}

const std::string two_errors = answers_of("'w'", "{error = 'twice'}", "{error = 'never'}");
const std::string error_or_text = answers_of("'w'", "{error = 'twice'}", "'N'");
const std::string two_numbers = answers_of("0", "2", "1");
const std::string number_or_null = answers_of("0", "2", "{null = true}");
const std::string two_members = answers_of("'w'", "'went twice'", "'no game'");

/// Each way gets a class of its own, so that one build serves them all.
void expect_verdicts(const Pasting& pasting, const std::string& whole,
                     const std::vector<Way>& ways) {
  std::string classes;
  std::string runs;
  std::string expected;
  for (const Way& way : ways) {
    const std::string owner = "W" + std::to_string(&way - ways.data());
    const Exercise exercise =
        parse_exercise(say("version = 1\n[answers]\n{0}invalid-fits-any-line = true\n"
                           "[function.{1}]\nname = 'f'\nclass = '{2}'\n{3}",
                           way.answers, pasting.language, owner, way.entry))
            .value();
    std::string test = pasteable_test(AnswerKey(exercise, find_language(pasting.language)), {},
                                      with_two_answers(exercise));
    if (pasting.language == "python") test = "exec(" + Json(test).dump() + ')';
    classes += say(pasting.program, way.type, way.body, test, owner);
    runs += owner + (pasting.language == "cpp" ? "::run();" : ".run();");
    expected += way.right ? '1' : '0';
  }
  const Scratch scratch;
  const std::string source = say(whole, classes, runs);
  scratch.write(pasting.file, source);
  const Ran ran = shell("cd " + scratch.path().string() + " && " + pasting.command);
  EXPECT_EQ(ran.out, expected) << ran.err << source;
}

TEST(PastedTest, InPython) {
  SKIP_WITHOUT("py");
  expect_verdicts({"python", "a.py",
                   "class {3}:\n  def f(self, b): {1}\n  def run():\n    try: {2}; print(end='1')\n"
                   "    except Exception: print(end='0')\n",
                   "python3 a.py"},
                  "class Mine(ValueError): pass\n{0}{1}",
                  {{"", "raise ValueError('twice')", two_errors},
                   {"", "raise Mine('never')", two_errors, true, "error = 'ValueError'"},
                   {"", "raise TypeError('never')", two_errors, false, "error = 'ValueError'"},
                   {"", "raise ValueError('other')", two_errors, false},
                   {"", "return 'never'", two_errors, false},
                   {"", "return 'N'", error_or_text},
                   {"", "raise Mine('twice')", error_or_text},
                   {"", "return 'w'", error_or_text, false},
                   {"", "return True", two_numbers},
                   {"", "return 0", two_numbers, false},
                   {"", "pass", number_or_null}});
}

TEST(PastedTest, InJavaScript) {
  SKIP_WITHOUT("js");
  expect_verdicts(
      {"javascript", "a.js",
       "class {3} { f(b) { {1} } static run() { try { {2} say('1'); } catch { say('0'); } } }\n",
       "node a.js"},
      "const say = (text) => process.stdout.write(text);\n{0}{1}",
      {{"", "throw new Error('twice')", two_errors},
       {"", "throw 'never'", two_errors},
       {"", "throw 'never'", two_errors, false, "error = 'Error'"},
       {"", "return 'never'", two_errors, false},
       {"", "return 'N'", error_or_text},
       {"", "return 1", two_numbers},
       {"", "return true", two_numbers, false},
       {"", "return null", number_or_null},
       {"", "return", number_or_null, false}});
}

TEST(PastedTest, InCpp) {
  expect_verdicts(
      {"cpp", "a.cpp",
       "struct {3} { {0} f(std::vector<std::string>&) { {1}; }\n"
       "static void run() { try { {2} putchar('1'); } catch (...) { putchar('0'); } } };\n",
       "g++ a.cpp && ./a.out"},
      "#include <cstdio>\n#include <stdexcept>\n#include <vector>\n"
      "#define assert(holds) if (!(holds)) throw 0\nenum class Number { Zero, One };\n"
      "struct Mine : std::logic_error { using logic_error::logic_error; };\n{0}int main() { {1} }",
      {{"int", "throw std::runtime_error(\"twice\")", two_errors},
       {"int", "throw Mine(\"never\")", two_errors, true, "error = 'Mine'"},
       {"int", "throw std::range_error(\"never\")", two_errors, true, "error = 'range_error'"},
       {"int", "return 0", two_errors, false},
       {"char", "return 'N'", error_or_text},
       {"const char*", "return \"no game\"", two_members},
       {"bool", "return true", two_numbers},
       {"Number", "return Number::One", two_numbers},
       {"Number", "return Number::Zero", two_numbers, false}});
}

/// Java and C# differ only in these words.
std::vector<Way> ways_with_types(const std::string& error, const std::string& maybe_number) {
  return {{"int", "throw new " + error + "(\"twice\")", two_errors},
          {"int", "throw new " + error + "(\"never\")", two_errors},
          {"int", "throw new " + error + "(\"other\")", two_errors, false},
          {"int", "return 0", two_errors, false},
          {"char", "return 'N'", error_or_text},
          {"long", "return 1", two_numbers},
          {"long", "return 0", two_numbers, false},
          {maybe_number, "return null", number_or_null},
          {maybe_number, "return 2", number_or_null},
          {"Mine", "return Mine.no_Game", two_members, true, "enum = 'State'"},
          {"Mine", "return Mine.W", two_members, false, "enum = 'State'"}};
}

TEST(PastedTest, InJava) {
  SKIP_WITHOUT("java");
  expect_verdicts({"java", "A.java",
                   "class {3} { {0} f(String[] b) { {1}; }\nstatic void run() { try { {2} "
                   "System.out.print(1); } catch (Throwable e) { System.out.print(0); } } }\n",
                   "java A.java"},
                  "class A { public static void main(String[] a) { {1} } }\n"
                  "enum Mine { W, no_Game }\n{0}",
                  ways_with_types("Error", "Integer"));
}

TEST(FullPastedTest, InCSharp) {
  SKIP_WITHOUT("cs");
  // oxo knows where the SDK is, so it builds the program, and reports what that prints.
  expect_verdicts(
      {"csharp", "a.cs",
       "class {3} { {0} f(string[] b) { {1}; }\npublic static void run() { try { {2} "
       "Console.Write(1); } catch { Console.Write(0); } } }\n",
       "printf '%s\\n' 'version = 1' 'rules = {size = \"1x1\", k = 1}' 'program.boards = \"one\"' "
       "'answers = {x-won = 1, o-won = 1, draw = 1, ongoing = 1, invalid = 1}' > e.toml; "
       "oxo grade e.toml a.cs | grep -m1 Got: | tr -dc 01"},
      "class A { static void Main() { {1} } }\nenum Mine { W, no_Game }\n{0}",
      ways_with_types("Exception", "int?"));
}

TEST(PastedTest, PassesOnceTheCodeIsMendedInEitherWay) {
  SKIP_WITHOUT("py");
  const std::string mended = solution("exercism-lines-first.py");
  const std::string wrong =
      edited(mended, {{R"("X" in owners and xs != os + 1 or "O" in owners and xs != os)",
                       "len(set(owners)) == 2"}});
  const std::string test = grade("exercism", "a.py", wrong).json()["test"];
  EXPECT_EQ(grade("exercism", "a.py", mended).status, 0);
  EXPECT_EQ(shell("python3", mended + test).status, 0) << test;
  EXPECT_EQ(shell("python3", solution("exercism.py") + test).status, 0) << test;
  EXPECT_EQ(shell("python3", wrong + test).status, 1) << test;
}

TEST(PastedTest, AnOutputNamesBothAnswers) {
  const Exercise exercise = parse_exercise("version = 1\nprogram.boards = 'one'\n[answers]\n" +
                                           two_members + "invalid-fits-any-line = true")
                                .value();
  EXPECT_EQ(input_and_output(exercise, with_two_answers(exercise)).second,
            "went twice (or: no game)\n");
}

}  // namespace
}  // namespace oxo::testing
