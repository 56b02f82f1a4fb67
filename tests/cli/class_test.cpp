#include <cmath>

#include "support/play_out.hpp"
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

const char* const constant_zero = "def solution(board):\n    return 0\n";

std::string right_student() { return project_file("examples/class/ana/solution.py"); }

Ran run_among(const Files& files, const std::string& script) {
  const Scratch scratch;
  for (const auto& [name, text] : files) scratch.write(name, text);
  return shell("cd " + shell_quoted(scratch.path()) + '\n' + script);
}

std::map<std::string, Json> rows_of(const Ran& ran) {
  std::map<std::string, Json> rows;
  for (const std::string& line : split(ran.out, '\n')) {
    const Json row = Json::parse(line);
    rows[row.at("file")] = row;
  }
  return rows;
}

class Class : public ::testing::Test {
  void SetUp() override { SKIP_WITHOUT("py"); }
};
using FullClass = Class;

TEST_F(Class, EverySubmissionGetsARowAndEveryOtherFileANote) {
  const Ran ran = run_among(
      {{"c/ana/src/game.py", "from lines import solution as s\ndef solution(b): return s(b)"},
       {"c/ana/src/lines.txt", ""},
       {"c/ana/src/test_game.py", "def test_it(): pass"},
       {"c/ana/node_modules/a.js", "function solution() {}"},
       {"c/ben/essay.pdf", ""},
       {"c/helper.py", "ANSWER = 0"},
       {"c/imports.py", "import helper\ndef solution(b): return ("},
       {"c/zero.py", constant_zero},
       {"c/misnamed.py", "def solve(b): return 0"},

       {"c/flood.py", "def solution(b):\n  while True: print('x' * 999)"},
       {"c/hang.py", "def solution(b):\n  while True: pass"},
       {"c/other.ts", "function solution() {}"},
       {"c/.DS_Store", ""}},
      "oxo grade programmers c --format json --time-limit 0.05");
  EXPECT_EQ(ran.status, 1) << ran.err;
  auto rows = rows_of(ran);
  EXPECT_EQ(rows.size(), 8) << ran.out;
  for (const auto& [file, kind] : Files{{"c/ana/src/game.py", "load"},
                                        {"c/ben", "entry-point"},
                                        {"c/misnamed.py", "entry-point"},
                                        {"c/other.ts", "entry-point"},
                                        {"c/imports.py", "compile"}}) {
    EXPECT_EQ(rows[file]["error"]["kind"], kind) << file;
  }
  EXPECT_EQ(rows["c/zero.py"]["wrong"], 5478);
  EXPECT_EQ(rows["c/flood.py"]["bug"], "prints too much");
  EXPECT_EQ(rows["c/hang.py"]["bug"], "hangs");
  for (const auto& [file, row] : rows) EXPECT_EQ(row.at("score"), 0) << file;
  for (const char* file :
       {"lines.txt", "test_game.py", "node_modules", "essay.pdf", "helper.py", ".DS_Store"})
    EXPECT_THAT(ran.err, HasSubstr(file + std::string(", because")));
}

TEST_F(Class, TheMarkFollowsItsFormulaFromTotalsThatGamesPlayedOutConfirm) {
  const Ran ran = oxo({"grade", "programmers", project_path("examples/class"), "--format", "json"});
  auto rows = rows_of(ran);
  EXPECT_EQ(rows[project_path("examples/class/ana/solution.py")]["score"], 1);
  const Json ben = rows[project_path("examples/class/ben/solution.py")];
  const std::vector<State> states = play_out({3, 3}, {.first = First::O});
  for (const State state : {State::XWon, State::OWon, State::Draw, State::Ongoing})
    EXPECT_EQ(ben["totals"][std::string(name(state))]["boards"], std::ranges::count(states, state));
  double shares = 0;
  int wrong = 0;
  for (const Json& total : ben["totals"]) {
    shares += total["right"].get<double>() / total["boards"].get<double>();
    wrong += total["boards"].get<int>() - total["right"].get<int>();
  }
  ASSERT_EQ(ben["totals"].size(), 8);
  EXPECT_EQ(ben["wrong"], wrong);
  EXPECT_NEAR(ben["score"], (shares / 8 - 0.5) / 0.5, 0.0001);
}

TEST_F(Class, OneWrongBoardCostsFullMarksAndNoConstantEarnsAny) {
  const Ran ran = run_among(
      {{"a.py",
        edited(right_student(),
               {{"    lead =", "    if board == ['O..', '...', '...']: return 0\n    lead ="}})},
       {"b.py", "def solution(board): return 1"}},
      "oxo grade programmers a.py b.py --format json");
  EXPECT_EQ(rows_of(ran)["a.py"]["score"], 0.99);
  EXPECT_EQ(rows_of(ran)["b.py"]["score"], 0);
}

TEST_F(Class, NoStudentHidesBehindASectionOrADraftOrGetsTwoRowsForOneFile) {
  const Files files = {{"c/section/ana/a.py", "def solution(b): return ("},
                       {"c/section/ben/b.py", "def solve(b): pass"},
                       {"c/section/cy/c.zip", ""},
                       {"c/bin/a.py", "def solution(b)\n  return 1"},
                       {"c/bin/old.py", constant_zero}};
  auto rows = rows_of(run_among(files, "oxo grade programmers c --format json"));
  EXPECT_EQ(rows.size(), 5);
  EXPECT_EQ(rows["c/section/ben/b.py"]["error"]["kind"], "entry-point");
  EXPECT_EQ(rows["c/bin/a.py"]["error"]["kind"], "compile");
  EXPECT_THAT(run_among(files, "oxo grade programmers c/section/ben ./c/section/ben/b.py").out,
              HasSubstr("Submissions: 1."));
}

TEST_F(Class, AMissingCompilerLeavesNoMarkAndTheOthersGoOn) {
  const Ran ran = run_among({{"c/a.java", "class Solution {}"}, {"c/b.py", constant_zero}},
                            "mkdir bin; ln -s \"$(command -v oxo)\" \"$(python3 -c 'import sys; "
                            "print(sys.executable)')\" bin\n"
                            "[ -e bin/python3 ] || mv bin/python* bin/python3\n"
                            "PATH=$PWD/bin oxo grade programmers c --format json");
  EXPECT_EQ(ran.status, 2);
  auto rows = rows_of(ran);
  EXPECT_EQ(rows["c/a.java"]["error"]["kind"], "toolchain");
  EXPECT_EQ(rows["c/a.java"].at("score"), nullptr);
  EXPECT_EQ(rows["c/b.py"]["wrong"], 5478);
  EXPECT_THAT(ran.err, HasSubstr("c/a.java has no mark: javac is not installed"));
}

TEST_F(Class, NamesStayTextInASpreadsheetAndOnATerminal) {
  const Files files = {{"=1+1,.py", "("}, {"\x1b[2J.py", "("}, {"김.py", "("}};
  EXPECT_THAT(run_among(files, "oxo grade programmers *.py --format csv").out,
              HasSubstr("\n\"'=1+1,.py\",0,error,"));
  const Ran table = run_among(files, "oxo grade programmers *.py");
  EXPECT_THAT(table.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(table.out, HasSubstr("\n=1+1,.py      0%"));
  EXPECT_THAT(table.out, HasSubstr("\n김.py         0%"));
}

TEST_F(Class, ASolutionThatKillsItsGraderSparesTheOthersAndLeavesNothing) {
  const Ran ran = run_among(
      {{"a.py", "import os\nos.kill(os.getppid(), 9)\ndef solution(b): pass"},
       {"b.py", constant_zero}},
      "mkdir tmp; TMPDIR=$PWD/tmp oxo grade programmers a.py b.py --format json; rmdir tmp");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(rows_of(ran)["a.py"].at("score"), nullptr);
  EXPECT_EQ(rows_of(ran)["b.py"]["wrong"], 5478);
}

TEST_F(Class, AnInterruptionPrintsWhatIsDoneAndLeavesNothing) {
  const Ran ran = run_among(
      {{"a.py", "("},
       {"b.py",
        "import os, time\nopen(os.environ['STARTED'], 'w')\ndef solution(b): time.sleep(99)"},
       {"c.py", "("}},
      "mkdir tmp; STARTED=$PWD/started TMPDIR=$PWD/tmp oxo grade programmers ?.py --jobs 1 &\n"
      "until [ -e started ]; do sleep 0.02; done; kill $!; wait $!; echo \"status $?\"; rmdir tmp");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("Submissions: 1."));
  EXPECT_THAT(ran.out, HasSubstr("status 143"));
}

TEST_F(Class, WhatCannotBeDoneIsRefused) {
  expect_failures({{"oxo grade programmers /no/a.py /no/b.py", "cannot read /no/a.py"},
                   {"oxo grade programmers /dev/null /dev/zero", "found no submission"},
                   {"oxo grade programmers a.py b.py --format gradescope", "of one submission"},
                   {"oxo grade programmers a.py --points 5", "--points needs"},
                   {"oxo grade baekjoon --format csv -- cat", "needs an exercise, and files"},
                   {"oxo grade /", "name its exercise first"}});
}

Ran autograde(Files files) {
  for (const std::string name : {"setup.sh", "run_autograder"})
    files.emplace_back("source/" + name, project_file("examples/gradescope/" + name));
  return run_among(files,
                   "mkdir results; cp \"$(command -v oxo)\" source; cp source/run_autograder .; "
                   "export AUTOGRADER=$PWD; cd /\n"
                   "bash $AUTOGRADER/source/setup.sh >&2 && bash $AUTOGRADER/run_autograder && cat "
                   "$AUTOGRADER/results/results.json");
}

TEST_F(Class, TheExampleAutograderWritesGradescopesResults) {
  const Json right =
      autograde({{"submission/solution.py", right_student()}, {"submission/notes.md", ""}}).json();
  EXPECT_EQ(right["score"], 100);
  EXPECT_EQ(right["tests"][0]["max_score"], 100);
  EXPECT_EQ(right["tests"][0]["status"], "passed");
  EXPECT_THAT(right["tests"][0]["output"].get<std::string>(), HasSubstr("Right on all 19,683"));

  for (const auto& [files, words] : std::vector<std::pair<Files, std::string>>{
           {{{"submission/solution.py", "("}}, "does not compile"},
           {{{"submission/essay.pdf", ""}}, "holds no solution"},
           {{{"submission/a.py", right_student()}, {"submission/b.py", constant_zero}},
            "there are several"}}) {
    const Json test = autograde(files).json()["tests"][0];
    EXPECT_EQ(test["score"], 0);
    EXPECT_EQ(test["status"], "failed");
    EXPECT_THAT(test["output"].get<std::string>(), HasSubstr(words));
  }
}

TEST_F(FullClass, OneBugGetsOneMarkInEveryLanguageAndIsCountedOnce) {
  Files files;
  for (const std::string extension : {"cpp", "cs", "java", "js", "py"}) {
    if (!is_skipped(extension))
      files.emplace_back(extension + "/a." + extension,
                         solution("programmers." + extension, column_bug(extension)));
  }
  const Ran ran = run_among(
      files,
      "oxo grade programmers * | tee report; grep -oE '[0-9]+% +703' report | sort -u | wc -l");
  EXPECT_THAT(ran.out, ::testing::EndsWith("\n1\n"));
  EXPECT_THAT(ran.out, HasSubstr("each:\n " + std::to_string(files.size()) + "  "));
}

TEST_F(FullClass, NoStudentsFileCompletesAnothers) {
  SKIP_WITHOUT("java");
  const std::string uses = "class Solution { int solution(String[] b) { return Lines.COUNT; } }";
  const Ran ran =
      run_among({{"a.java", uses}, {"b.java", uses + "class Lines { static int COUNT; }"}},
                "oxo grade programmers a.java ./b.java --format json");
  EXPECT_EQ(rows_of(ran)["a.java"]["error"]["kind"], "compile");
  EXPECT_EQ(rows_of(ran)["./b.java"]["wrong"], 5478);
}

TEST_F(FullClass, ABraceThatIsNeverClosedIsACompileErrorAndNoMissingEntryPoint) {
  const Ran ran =
      run_among({{"a.c", "int solution(const char* b[], size_t n) { if (n) { return 1; }"},
                 {"b.cpp", "int solution(vector<string> b) { if (true) { return 1; }"}},
                "oxo grade programmers a.c b.cpp --format json");
  for (const char* file : {"a.c", "b.cpp"})
    EXPECT_THAT(rows_of(ran)[file]["error"].dump(),
                ::testing::ContainsRegex("compile.*before a brace"));
}

TEST_F(Class, SaysInEveryFormatThatAFunctionIsMisnamed) {
  for (const std::string format : {"text", "csv", "json", "gradescope"}) {
    const Ran ran = run_among({{"c/a.py", "def Solution(board):\n    return 1\n"}},
                              "oxo grade programmers c --format " + format);
    EXPECT_THAT(ran.out + ran.err, HasSubstr("needs it to be called solution")) << format;
  }
}

}  // namespace
}  // namespace oxo::testing
