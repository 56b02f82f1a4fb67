// What must hold in each of the five languages.
#include <map>

#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

using ByLanguage = std::map<std::string, std::string>;

class EachLanguage : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { SKIP_WITHOUT(GetParam()); }

  static std::string file(const std::string& stem) { return stem + '.' + GetParam(); }
  static std::string marker(const std::string& name) {
    return (GetParam() == "py" ? "#" : "//") + name;
  }

  /// The Programmers solution, with these statements at the start of its function.
  static std::string starting_with(const ByLanguage& statements) {
    return solution(file("programmers"), {{marker("START"), statements.at(GetParam())}});
  }

  /// The count of marks is a global, and nothing resets it.
  static std::string with_global_lead() {
    const ByLanguage globals = {{"cpp", "int& lead = *new int();"},
                                {"java", "static int lead;"},
                                {"cs", "static int lead;"},
                                {"py", "lead = 0"},
                                {"js", ""}};
    const ByLanguage locals = {{"py", "lead = 0"}, {"js", "let lead = 0;"}};
    const ByLanguage instead = {{"py", "global lead"},
                                {"js", "if (typeof lead == 'undefined') lead = 0;"}};
    const bool script = locals.contains(GetParam());
    return solution(file("programmers"), {{script ? locals.at(GetParam()) : "int lead = 0;",
                                           script ? instead.at(GetParam()) : ""},
                                          {marker("GLOBALS"), globals.at(GetParam())}});
  }
};

using Slow = EachLanguage;
using WithClasses = EachLanguage;

TEST_P(EachLanguage, ExplainsTheColumnBugInACp949File) {
  const std::string source =
      shell("iconv -f UTF-8 -t CP949", solution(file("programmers"), column_bug(GetParam()))).out;
  const Ran ran = grade("programmers", file("풀이 1"), source);
  const Json json = ran.json();
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(json["boards"], 19683);
  EXPECT_EQ(json["wrong"], 703);
  EXPECT_EQ(json["counterexample"],
            Json({{"board", ".../..X/OXO"}, {"expected", "1"}, {"got", "0"}}));
  EXPECT_EQ(json["faults"],
            Json({"Your code behaves as if it never sees O's columns.",
                  "Your code behaves as if it takes O at both ends of a row for a win."}));
}

TEST_P(Slow, AGlobalThatIsNeverResetIsNoBugInAFreshProcess) {
  const Ran ran = grade("programmers", file("a"), "\xEF\xBB\xBF" + with_global_lead(), {});
  EXPECT_EQ(ran.out, "Right on all 19,683 boards.\n") << ran.err;
  EXPECT_THAT(ran.err, Not(HasSubstr("real process")));
  EXPECT_EQ(ran.status, 0);
}

TEST_P(Slow, TheSameGlobalIsABugInASharedProcess) {
  const Json json =
      grade("programmers", file("a"), with_global_lead(), {"--format=json", "--process=shared"})
          .json();
  EXPECT_EQ(json["leftover_state"], true);
  EXPECT_EQ(json["counterexample"]["after"].size(), 1U);
  EXPECT_TRUE(json["faults"].empty());
}

TEST_P(Slow, AProgramWithGlobalsAnExitAndTrailingSpace) {
  const std::string source = solution(file("codeforces"), {{"marks == 9", "marks >= 8"}});
  const Ran ran = grade("codeforces", file("a"), source);
  const Json json = ran.json();
  EXPECT_THAT(ran.err, Not(HasSubstr("real process")));
  // Of the 390 legal boards with eight marks, 168 are won.
  EXPECT_EQ(json["wrong"], 222);
  EXPECT_EQ(json["counterexample"]["got"], "draw");
  EXPECT_EQ(json["faults"],
            Json({"Your code behaves as if it calls a draw while one cell is free."}));
}

TEST_P(EachLanguage, PinsACrashAnExitAndAHangToTheirBoards) {
  const std::string source = starting_with(
      {{"cpp", R"(if (board[0] + board[1] == "XXXOOO") board.at(3);
          if (board[0] + board[1] == "OOOXXX") exit(0);
          for (volatile bool stuck = board[0] + board[1] + board[2] == "O........"; stuck;) {})"},
       {"java", R"(if ((rows[0] + rows[1]).equals("XXXOOO")) rows[3] = "";
          if ((rows[0] + rows[1]).equals("OOOXXX")) System.exit(0);
          while (String.join("", rows).equals("O........")) {})"},
       {"cs", R"(if (board[0] + board[1] == "XXXOOO") board[3] = "";
          if (board[0] + board[1] == "OOOXXX") System.Environment.Exit(0);
          while (string.Concat(board) == "O........") {})"},
       {"js", R"(if (board[0] + board[1] == 'XXXOOO') board[3][0];
          if (board[0] + board[1] == 'OOOXXX') process.exit();
          while (board.join('') == 'O........');)"},
       {"py",
        "if board[:2] == ['XXX', 'OOO']: board[3]\n    if board[:2] == ['OOO', 'XXX']: exit()\n"
        "    while ''.join(board) == 'O........': pass"}});
  const Json json =
      grade("programmers", file("a"), source, {"--format=json", "--time-limit=1"}).json();
  EXPECT_EQ(json["exhaustive"], true);
  EXPECT_EQ(json["wrong"], 55);
  EXPECT_EQ(json["crashed"], 54);
  EXPECT_EQ(json["timed_out"], 1);
  EXPECT_EQ(json["counterexample"]["board"], "O../.../...");
  EXPECT_EQ(json["kinds"][1]["example"]["board"], "OOO/XXX/...");
}

TEST_P(EachLanguage, ACompileErrorHasTheUsersNameAndLine) {
  const std::string source = solution(file("programmers"), {{marker("START"), "lead = = 1;"}});
  const std::string before = source.substr(0, source.find("= = 1"));
  const std::string line = std::to_string(std::count(before.begin(), before.end(), '\n') + 1);
  const std::string place = GetParam() == "py" ? "\", line " : GetParam() == "cs" ? "(" : ":";
  const Ran ran = grade("programmers", file("mine"), source);
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("does not compile"));
  EXPECT_THAT(ran.err, HasSubstr(file("mine") + place + line));
}

TEST_P(EachLanguage, AMissingEntryPointIsNoCompileError) {
  const std::string source = solution(file("programmers"));
  const Ran ran = grade("programmers", file("a"), shell("sed 's/solution(/solve(/'", source).out);
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("has no entry point"));
}

TEST_P(EachLanguage, AMissingCompilerGetsTheCommandThatInstallsIt) {
  const Ran ran = shell("env -u DOTNET_ROOT HOME=/none PATH=/none $(which oxo) grade programmers " +
                        project_path(solution_path(file("programmers"))));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("sudo apt-get install"));
}

TEST_P(Slow, TheTestToPasteFailsUntilTheBugIsMended) {
  const std::vector<std::string> flags = {"--format=json", "--process=shared"};
  const std::string test =
      grade("programmers", file("a"), solution(file("programmers"), column_bug(GetParam())), flags)
          .json()["test"];
  // The test runs within the solution, when that is given a board with one O.
  const ByLanguage callers = {
      {"cpp", "if (board[0] + board[1] + board[2] == \"O........\") {\n" + test + '}'},
      {"java", "if (String.join(\"\", rows).equals(\"O........\")) {\n" + test + '}'},
      {"cs", "if (string.Concat(board) == \"O........\") {\n" + test + '}'},
      {"js", "if (board.join('') == 'O........') {\n" + test + '}'},
      {"py", "if ''.join(board) == 'O........': " + test}};
  const std::string right = starting_with(callers);
  EXPECT_EQ(grade("programmers", file("a"), right, flags).status, 0);
  EXPECT_EQ(grade("programmers", file("a"), edited(right, column_bug(GetParam())), flags)
                .json()["crashed"],
            1);
}

TEST_P(WithClasses, ARenamedOrNestedClassIsGradedWithANote) {
  const std::string source = solution(file("programmers"));
  const std::string renamed = shell("sed 's/\\bSolution\\b/틱택토/g'", source).out;
  const std::vector<std::string> flags = {"--process=shared"};
  const Ran ran = grade("programmers", file("a"), renamed, flags);
  EXPECT_EQ(ran.out, "Right on all 19,683 boards.\n") << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("graded 틱택토, though the site needs it to be called Solution"));

  const std::string method = std::string("public int solution(") +
                             (GetParam() == "cs" ? "s" : "S") + "tring[] b) { return 0; }";
  EXPECT_THAT(
      grade("programmers", file("a"),
            "class A { class Solution { " + method + " } class B { " + method + " } }", flags)
          .out,
      HasSubstr("always answers 0"));
  EXPECT_THAT(grade("programmers", file("a"),
                    "class A { " + method + " } class B { " + method + " }", flags)
                  .err,
              HasSubstr("has no entry point"));
}

const auto by_extension = [](const auto& each) { return each.param; };
using ::testing::Values;
INSTANTIATE_TEST_SUITE_P(Grade, EachLanguage, Values("java", "py", "js"), by_extension);
INSTANTIATE_TEST_SUITE_P(FullGrade, EachLanguage, Values("cpp", "cs"), by_extension);
INSTANTIATE_TEST_SUITE_P(FullGrade, WithClasses, Values("java", "cs"), by_extension);
INSTANTIATE_TEST_SUITE_P(Grade, Slow, Values("py"), by_extension);
INSTANTIATE_TEST_SUITE_P(FullGrade, Slow, Values("cpp", "cs", "java", "js"), by_extension);

}  // namespace
}  // namespace oxo::testing
