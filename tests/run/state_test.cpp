// State counts as the site counts it.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

TEST(State, RightOnlyThanksToLeftoverState) {
  SKIP_WITHOUT("py");
  // A plain loop would find this wrong on one board.
  const std::string source =
      solution("programmers.py", {{"#GLOBALS", "calls = []"},
                                  {"#START", "calls.append(1)\n    if len(calls) == 1: return 0"}});
  const Json json = grade("programmers", "a.py", source).json();
  EXPECT_EQ(json["wrong"], 5478);
  EXPECT_EQ(json["counterexample"]["board"], ".../.../...");
  EXPECT_EQ(json["faults"], Json({"Your code behaves as if it always answers 0."}));
}

/// Each counter is a file's extension, and a function that returns how often it has been called.
void expect_fresh(const std::vector<std::pair<std::string, std::string>>& counters) {
  const Scratch scratch;
  const std::string always_one = scratch.write("one.toml", R"(version = 1
    process = "fresh"
    rules = { size = "3x1", k = 2 }
    function.name = "f"
    answers = { x-won = 1, o-won = 1, draw = 1, ongoing = 1, invalid = 1 })");
  for (const auto& [extension, source] : counters) {
    if (is_skipped(extension)) continue;
    EXPECT_EQ(grade(always_one, "a." + extension, source, {}).out, "Right on all 27 boards.\n")
        << source;
  }
}

TEST(FullState, EveryHidingPlaceIsFreshForEachBoard) {
  expect_fresh(
      {{"py", "def f(b, seen=[]):\n seen.append(b)\n return len(seen)"},
       {"py", "import math as m\ndef f(b):\n m.n = getattr(m, 'n', 0) + 1\n return m.n"},
       {"py", "import sys\ndef f(b):\n sys.argv.append(b)\n return len(sys.argv) - 1"},
       {"py",
        "import os\ndef f(b):\n os.environ['N'] = os.getenv('N', '') + '.'\n return "
        "len(os.getenv('N'))"},
       {"py", "n = sum(range(999999)) * 0\ndef f(b):\n global n\n n += 1\n return n"},
       {"py", "n = [[sum(range(999999)) * 0]]\ndef f(b):\n n[0][0] += 1\n return n[0][0]"},
       {"py", "n = iter(range(1, sum(range(999999))))\ndef f(b): return next(n)"},
       {"py", "sum(range(999999))\nclass C: n = 0\ndef f(b):\n C.n += 1\n return C.n"},
       {"py", "sum(range(999999))\ndef f(b):\n f.n = getattr(f, 'n', 0) + 1\n return f.n"},
       {"js", "const f = (b) => (b[0][0] == 'X' ? (globalThis.n = (globalThis.n ?? 0) + 1) : 1);"},
       {"js", "const f = () => (Array.prototype.n = ([].n ?? 0) + 1);"},
       {"js", "const fs = require('fs'), f = () => (fs.n = (fs.n ?? 0) + 1);"},
       {"js", "const f = () => (Math.max.n = (Math.max.n ?? 0) + 1);"},
       {"js", "let n = 0; export default () => ++n;"}});
}

TEST(FullState, EveryHidingPlaceOfACompiledLanguageIsFreshForEachBoard) {
  expect_fresh(
      {{"java",
        "class A { interface M { int[] n = {0}; } int f(String[] b) { return ++M.n[0]; } }"},
       {"java", "class A { enum E { A; int n; } int f(String[] b) { return ++E.A.n; } }"},
       {"java",
        R"(class A { int f(String[] b) { return System.setProperty("n", "") == null ? 1 : 2; } })"},
       {"cs", "class A { static int N { get; set; } int f(string[] b) => ++N; }"},
       {"cs", "class A { class B<T> { public static int n; } int f(string[] b) => ++B<int>.n; }"},
       {"cpp",
        "int f(std::vector<std::string>) { static int* n = new int(); return ++*n; } // include"}});
}

TEST(FullState, AStaticLocalOnLeetCodeIsShownWithOneEarlierBoard) {
  const std::string source =
      solution("leetcode.cpp", {{"//START", "static bool ever; x = ever |= x;"}});
  const Ran ran = grade("leetcode", "a.cpp", source, {});
  EXPECT_THAT(ran.prose(), HasSubstr("keeps state from one board to the next"));
  EXPECT_THAT(ran.prose(), HasSubstr("first given 1 board: .../.OO/XXX"));
  EXPECT_THAT(ran.out, HasSubstr("Solution().validTicTacToe(board);\nauto board2 = "));
}

TEST(FullState, FindsTheShortestSequenceWhenItTakesSeveralBoards) {
  SKIP_WITHOUT("py");
  const std::string source = solution(
      "baekjoon.py",
      {{"#GLOBALS", "seen = 0"},
       {"#START", "seen += 1\n    if seen > 3 and cells == '....OOXXX': cells = '.' * 9"}});
  const Json json = grade("baekjoon", "a.py", source).json();
  EXPECT_EQ(json["wrong"], 1);
  EXPECT_EQ(json["counterexample"]["board"], ".../.OO/XXX");
  EXPECT_EQ(json["counterexample"]["after"].size(), 3U);
}

TEST(State, ASharedProcessMustAlsoGetItsFirstBoardRight) {
  SKIP_WITHOUT("py");
  const std::string source = solution(
      "exercism.py", {{"def", "calls = []\ndef"},
                      {"#START", "calls.append(1)\n    if x and len(calls) == 1: return 'draw'"}});
  const Json json = grade("exercism", "a.py", source).json();
  EXPECT_EQ(json["leftover_state"], true);
  EXPECT_EQ(json["counterexample"]["got"], "draw");
  // Every legal board that X has won, and every board on which O moved after that.
  EXPECT_GT(json["wrong"], 626);
  EXPECT_FALSE(json["counterexample"].contains("after"));
}

TEST(State, RandomAnswersAreCalledUnsteadyAndNotExplained) {
  SKIP_WITHOUT("js");
  const Json json =
      grade("leetcode", "a.js", "var validTicTacToe = () => Math.random() < 0.5;").json();
  EXPECT_GT(json["wrong"], 5000);
  EXPECT_TRUE(json["faults"].empty());
  EXPECT_EQ(json["unsteady"], true);
  EXPECT_EQ(json["leftover_state"], false);
}

}  // namespace
}  // namespace oxo::testing
