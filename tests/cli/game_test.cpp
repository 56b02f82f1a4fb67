#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

std::string game_file(const std::string& name) {
  return project_path("languages/python/tests/games/" + name);
}

TEST(Game, SaysWhatItAssumedAndStartsNothing) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  const std::string marker = scratch.path() / "started";
  const std::string game = scratch.write(
      "game.py",
      edited(project_file("languages/python/tests/games/plain.py"), {{"started", marker}}));
  const Ran ran = oxo({"grade", game});
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.prose(),
              HasSubstr(R"(a list of 9, with "X" for X, "O" for O and " " for an empty cell)"));
  EXPECT_THAT(ran.prose(), HasSubstr("Only winner is checked, and not the code that calls it."));
  EXPECT_FALSE(std::filesystem::exists(marker));
}

TEST(Game, ItsTestToPasteFailsUntilTheFaultIsMended) {
  SKIP_WITHOUT("py");
  const std::string wrong = project_file("languages/python/tests/games/ten_cells.py");
  const std::string definitions = wrong.substr(0, wrong.find("while True"));
  const std::string test =
      oxo({"grade", game_file("ten_cells.py"), "--format", "json"}).json()["test"];
  EXPECT_THAT(shell("python3", definitions + test).err, HasSubstr("AssertionError"));
  EXPECT_EQ(shell("python3",
                  edited(definitions, {{"cells[6] == cells[8]", "cells[6] == cells[9]"}}) + test)
                .status,
            0);
}

TEST(FullGame, ACheckInPartsIsSavedAndTestedAsOne) {
  SKIP_WITHOUT("py");
  const std::string whole = project_file("languages/python/tests/games/split_check.py");
  const std::string right = whole.substr(0, whole.find("while True"));
  const std::string wrong = edited(right, {{"column in range(3)", "column in range(2)"}});
  const Scratch scratch;
  const std::string game = scratch.write("game.py", wrong);
  const std::string saved = scratch.path() / "saved.toml";
  const Json found = oxo({"grade", game, "--format", "json", "--save", saved}).json();
  EXPECT_EQ(oxo({"grade", saved, game, "--format", "json"}).json()["wrong"], found["wrong"]);
  const std::string test = found["test"];
  EXPECT_THAT(shell("python3", wrong + test).err, HasSubstr("AssertionError"));
  EXPECT_EQ(shell("python3", right + test).status, 0) << test;
}

TEST(Game, RefusesFlagsThatDoNotGoTogether) {
  const std::string game = shell_quoted(game_file("plain.py"));
  expect_failures({{"oxo grade leetcode " + game + " --game connect4", "--game is for a game file"},
                   {"oxo grade leetcode " + game + " --function f", "leetcode-794 has none"},
                   {"oxo answer cs50 --function minimax .../.../...", "It has winner, terminal"},
                   {"oxo grade " + game + " --save game.txt", "ends in .toml"},
                   {"oxo grade leetcode", "SOLUTION is missing"}});
}

TEST(Game, ASavedExerciseOverwritesNothing) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  const std::string mine = scratch.write("mine.toml", "# mine");
  const Ran ran = oxo({"grade", game_file("plain.py"), "--save", mine});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(shell("cat " + shell_quoted(mine)).out, "# mine");
}

TEST(Checks, AMistakeInTheFileIsNamed) {
  const std::string check = "[[checks]]\nname = 'f'\n";
  const std::string whole = check + "arguments = ['board']\nanswers.x-won = 1\n";
  const std::vector<std::pair<std::string, std::string>> files = {
      {check + "answers.x-won = 1", "must give it the board"},
      {check + "arguments = ['board', 'who']", "takes only"},
      {check + "arguments = ['board']", "checks.answers: is missing"},
      {check + "arguments = ['board', 'player']\nanswers.x-won = 1",
       "the keys here are won, not-won"},
      {check + "arguments = ['board', 'player', 'last-cell']", "write mover"},
      {whole + "variables.'a b' = 'board'", "must be a name"},
      {whole + "[board]\nshape = 'dictionary'\nkeys = [1]", "each of the 9 cells"},
      {whole + "[board]\nempty = 'X'", "the same as a player's mark"},
      {whole + "[board]\nempty = 1979-05-27", "must be text, a number"},
      {whole + "[function]\nname = 'f'", "either [function] or [program], or else [[checks]]"},
      {"checks = 3", "must be from 1 to 8 tables"}};
  const Scratch scratch;
  for (const auto& [text, cause] : files) {
    expect_failures(
        {{"oxo answer " + shell_quoted(scratch.write("e.toml", "version = 1\n" + text)) +
              " .../.../...",
          cause}});
  }
}

TEST(Checks, TheCourseHasAnAnswerForEachFunctionThatIsAsked) {
  EXPECT_EQ(oxo({"answer", "cs50", "XXX/OO./...", "X../.../...", "XOX/XOO/OXX"}).out,
            "winner=X terminal=true utility=1\nwinner=null terminal=false player=O\nwinner=null "
            "terminal=true utility=0\n");
  EXPECT_EQ(oxo({"answer", "cs50", "--function", "utility", "XX./OOO/X..", "X../.../..."}).out,
            "-1\nnot asked\n");
}

TEST(Checks, TheCoursesSuiteTellsRightCodeFromWrong) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  scratch.write("test_it.py",
                oxo({"suite", "cs50", "--format", "pytest", "--module", "tictactoe"}).out);
  for (const auto& [file, status] :
       {std::pair("course_right.py", 0), {"course_blank_line.py", 1}}) {
    const Ran ran =
        shell("cd " + shell_quoted(scratch.path()) + "; cp " + shell_quoted(game_file(file)) +
              " tictactoe.py; /usr/bin/python3 -B -m pytest -q");
    EXPECT_EQ(ran.status, status) << ran.out;
  }
}

TEST(Checks, TheTestsOfOneFunctionAreAudited) {
  const Ran ran = oxo({"audit", "cs50", "--function", "winner", "-", "--format", "json"},
                      "board,winner\nXXX/OO./...,X\n.../.../...,None\nXX./OOO/X..,X\n");
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_EQ(ran.json()["mislabelled"].size(), 1U);
  EXPECT_FALSE(ran.json()["survivors"].empty());
}

TEST(Moves, AreAnsweredAndAuditedAsTheSiteWritesThem) {
  EXPECT_EQ(oxo({"answer", "leetcode-1275", "[[0,0],[2,0],[1,1],[2,1],[2,2]]", "[[0,0],[1,1]]",
                 "XX./OOO/X.."})
                .out,
            "A\nPending\nB\n");
  EXPECT_EQ(oxo({"answer", "leetcode-1275", "[[0,0],[0,0]]"}).status, 2);
  EXPECT_EQ(oxo({"answer", "leetcode", "XXX/OO./..."}).out, "true\n");
  const Ran ran = oxo({"audit", "leetcode-1275", "-", "--format", "json"},
                      R"({"moves": [[0,0],[2,0],[1,1],[2,1],[2,2]], "expected": "B"})");
  EXPECT_EQ(ran.json()["mislabelled"].size(), 1U) << ran.err;
}

TEST(Moves, AFunctionGetsAGameOfEachBoard) {
  SKIP_WITHOUT("py");
  const std::string right = R"(class Solution:
    def tictactoe(self, moves):
        mine = {(r, c) for r, c in moves[(len(moves) - 1) % 2::2]}
        lines = [[(i, j) for j in range(3)] for i in range(3)] + [[(j, i) for j in range(3)] for i in range(3)]
        lines += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
        if any(set(line) <= mine for line in lines):
            return "BA"[len(moves) % 2]
        return "Draw" if len(moves) == 9 else "Pending"
)";
  const Ran ran = grade("leetcode-1275", "a.py", right);
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.json()["boards"], 5477);
  const Json wrong = grade("leetcode-1275", "a.py", edited(right, {{"== 9", "== 10"}})).json();
  EXPECT_EQ(wrong["wrong"], 16);
  EXPECT_EQ(shell("python3", right + wrong["test"].get<std::string>()).status, 0) << wrong["test"];
}

}  // namespace
}  // namespace oxo::testing
