// Exercises with too many boards to try them all.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

int marks_in(const Json& example) {
  const std::string board = example["board"];
  return static_cast<int>(std::count(board.begin(), board.end(), 'X') +
                          std::count(board.begin(), board.end(), 'O'));
}

TEST(FullSample, RightOnKattis) {
  const Ran right = grade("kattis", "a.cpp", solution("kattis.cpp"), {});
  EXPECT_EQ(right.status, 0) << right.out;
  EXPECT_THAT(right.out, HasSubstr("This is a sample"));
}

TEST(FullSample, Kattis) {
  const Json json =
      grade("kattis", "a.cpp", solution("kattis.cpp", {{"error = error ||", "//"}})).json();
  EXPECT_EQ(json["exhaustive"], false);
  EXPECT_THAT(json["faults"][0], HasSubstr("one last move"));
  EXPECT_EQ(json["counterexample"]["expected"], "ERROR");
  EXPECT_TRUE(json["counterexample"].contains("k"));
}

TEST(FullSample, TheLargestSizeIsTried) {
  const Json json =
      grade("kattis", "a.cpp",
            solution("kattis.cpp", {{"vector<string> b", "assert(n < 1000); vector<string> b"}}))
          .json();
  EXPECT_GE(json["crashed"], 3);
}

TEST(FullSample, KattisPromisesNoMoreThan1000) {
  EXPECT_EQ(grade("kattis", "a.cpp", solution("kattis-1000.cpp")).status, 0);
}

TEST(Sample, ALargeFixedSizeIsReallyTried) {
  SKIP_WITHOUT("py");
  const std::string exercise = project_path("tests/data/exercises/big51.toml");
  EXPECT_GT(grade(exercise, "a.py", solution("lazy.py")).json()["wrong"], 1000);
}

TEST(FullSample, TopCoder) {
  SKIP_WITHOUT("py");
  EXPECT_EQ(grade("topcoder", "a.py", solution("topcoder.py")).json()["wrong"], 0);
  EXPECT_EQ(
      oxo({"grade", "topcoder", "--process=shared", "--", "oxo", "answer", "topcoder"}).status, 0);
  const Json json =
      grade("topcoder", "a.py", solution("topcoder.py", {{", (1, -1))", ")"}})).json();
  EXPECT_EQ(json["faults"], Json({"Your code behaves as if it never sees rising diagonals (/)."}));
  EXPECT_EQ(marks_in(json["counterexample"]), 9);
}

TEST(Sample, ACounterexampleIsShrunk) {
  SKIP_WITHOUT("py");
  const std::string source =
      solution("topcoder.py",
               {{"        windows = {",
                 "        if board[-1].count('X') >= 8: return 'DRAW'\n        windows = {"}});
  const Json example = grade("topcoder", "a.py", source).json()["counterexample"];
  // The eight, and as few of O's as keep the verdict.
  EXPECT_LE(marks_in(example), 16);
  EXPECT_LT(example["board"].get<std::string>().size(), 100U);
}

TEST(Sample, ATeachersConnectFour) {
  SKIP_WITHOUT("py");
  const std::string exercise = project_path("examples/connect-four.toml");
  EXPECT_EQ(grade(exercise, "a.py", solution("connect-four.py")).json()["wrong"], 0);
  const std::vector<std::pair<Edits, std::string>> faults = {
      {{{"0 <= c + 3", "0 < c + 3"}}, "on the left edge"},
      {{{"for r in range(6)", "for r in range(1, 6)"}}, "on the top edge"},
      {{{"    for r in", "    if 0 not in board[0]: return -1\n    for r in"}},
       "a win on the last move a draw"}};
  for (const auto& [edits, words] : faults) {
    const Json json = grade(exercise, "a.py", solution("connect-four.py", edits)).json();
    EXPECT_THAT(json["faults"].dump(), HasSubstr(words));
  }
}

TEST(FullExerciseFile, ATeachersTicTacToe) {
  const std::string exercise = project_path("examples/tic-tac-toe.toml");
  EXPECT_EQ(oxo({"answer", exercise, "XXXOO....", "OO......."}).out, "X\nimpossible\n");
  const Json json =
      grade(
          exercise, "a.cpp",
          R"(string winner(vector<vector<char>>& b) { return b[2][2] == 'O' ? "impossible" : "none"; })")
          .json();
  EXPECT_EQ(json["exercise"], "tic-tac-toe");
  EXPECT_EQ(json["counterexample"]["board"], ".../.../.O.");
}

TEST(ExerciseFile, ItsOwnSymbolsAreReadAsWellAsThePlainForm) {
  const Scratch scratch;
  const std::string start =
      "version = 1\nfunction.name = 'f'\nanswers = {x-won = 1, o-won = 2, draw = 3, ongoing = 4, "
      "invalid = 5}\n";
  const std::string numbers =
      scratch.write("n.toml", start + "board = {shape = 'numbers', x = 2, o = 1}");
  const std::string letters =
      scratch.write("l.toml", start + "board = {x = 'R', o = 'Y', empty = ' '}");
  EXPECT_EQ(oxo({"answer", numbers, "[[2,2,2],[1,1,0],[0,0,0]]", "XXX/OO./..."}).out, "1\n1\n");
  EXPECT_EQ(oxo({"answer", letters, "RRR/YY /   ", "XXXOO...."}).out, "1\n1\n");
  const Json audit =
      oxo({"audit", numbers, "-", "--format=json"}, "board,expected\n222110000,1\n").json();
  EXPECT_EQ(audit["tests"], 1);
  EXPECT_TRUE(audit["mislabelled"].empty());
}

TEST(ExerciseFile, AnErrorIsNotTheSameAsItsText) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  const std::string exercise = scratch.write(
      "e.toml",
      "version = 1\nfunction.name = 'f'\n"
      "answers = {x-won = 'A', o-won = 'A', draw = 'A', ongoing = 'A', invalid = {error = 'A'}}");
  EXPECT_EQ(grade(exercise, "a.py", "def f(b): return 'A'").json()["wrong"], 19683 - 5478);
}

TEST(ExerciseFile, AnAnswerMayBeNull) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  const std::string exercise = scratch.write(
      "e.toml",
      "version = 1\nfunction.name = 'f'\nboard.illegal = false\n"
      "answers = {x-won = 'X', o-won = 'O', draw = {null = true}, ongoing = {null = true}}");
  EXPECT_EQ(grade(exercise, "a.py", "def f(b): pass").json()["wrong"], 626 + 316);
  EXPECT_EQ(grade(exercise, "a.py", "def f(b): return 'X'").json()["test"],
            "assert f([\"...\", \"...\", \"...\"]) == None\n");
  EXPECT_EQ(oxo({"audit", exercise, "-"}, oxo({"suite", exercise, "--format=json"}).out).status, 0);
}

TEST(ExerciseFile, AMistakeIsReportedWithItsLineAndKey) {
  const std::vector<std::pair<Edits, std::string>> mistakes = {
      {{{"version = 1", "version = 2"}}, ":2:11: version: is 2, but this oxo reads up to 1"},
      {{{"version = 1", ""}}, "version: is missing"},
      {{{"gravity", "gravty"}}, ":8:10: rules.gravty: unknown key"},
      {{{"k = 4", "k = \"4\""}}, ":7:5: rules.k: must be a whole number"},
      {{{"k = 4", "k = 4\nlargest-graded = '8x6'"}}, ":8:18: rules.largest-graded: must be from"},
      {{{"7x6", "7 by 6"}}, ":6:8: rules.size"},
      {{{"\"winner\"", "\"a()\""}}, ":11:8: function.name: must be a name"},
      {{{"o = 2", "o = 1"}}, "board.x: is the same as another symbol"},
      {{{"draw = -1", ""}}, "answers.draw: is missing"},
      {{{"draw = -1", "draw = \"tie\""}}, "answers.draw: has another type"},
      {{{"[rules]", "[rules"}}, ":5:7: "},
      {{{"k = 4", "k = é"}}, ":7:5: "},
      {{{"[rules]", "[!rules]"}}, ":5:2: "}};
  for (const auto& [edits, message] : mistakes) {
    const Scratch scratch;
    const std::string file =
        scratch.write("a.toml", edited(project_file("examples/connect-four.toml"), edits));
    expect_failures({{"oxo suite " + file, message}});
  }
}

}  // namespace
}  // namespace oxo::testing
