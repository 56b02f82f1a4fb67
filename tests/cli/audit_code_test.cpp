// Suites that are kept as code, held against the same boards in a table.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

Ran audit_of(const std::string& exercise, const std::string& name, const std::string& text) {
  const Scratch scratch;
  return oxo({"audit", exercise, scratch.write(name, text), "--format", "json"});
}

class AuditOfCode : public ::testing::TestWithParam<std::string> {};

/// Each file has the table's six boards, a skipped test, a test whose board is computed, and boards
/// that are commented out or never used.
TEST_P(AuditOfCode, FindsTheHolesOfTheTableAndProposesTestsThatCloseThem) {
  const std::string name = "suite." + GetParam();
  const std::string code = project_file("tests/data/test-code/" + name);
  const Json table =
      audit_of("exercism", "a.csv", project_file("tests/data/test-code/boards.csv")).json();
  ASSERT_EQ(table["mislabelled"], Json::array());
  const Ran ran = audit_of("exercism", name, code);
  ASSERT_EQ(ran.status, 1) << ran.err;
  const Json audit = ran.json();
  for (const char* field : {"tests", "survivors", "add"})
    EXPECT_EQ(audit[field], table[field]) << field;
  EXPECT_EQ(audit["answers_checked"], false);
  EXPECT_EQ(audit["skipped"], 1);
  EXPECT_THAT(ran.err, HasSubstr("counted as if they ran"));
  ASSERT_EQ(audit["without_board"].size(), 1) << audit["without_board"];
  EXPECT_THAT(audit["without_board"][0]["name"].get<std::string>(), HasSubstr("computed"));

  const Ran again = audit_of("exercism", name,
                             edited(code, {{"ADD\n", '\n' + audit["code"].get<std::string>()}}));
  EXPECT_EQ(again.status, 0) << again.out;
}
INSTANTIATE_TEST_SUITE_P(Languages, AuditOfCode,
                         ::testing::Values("cs", "go", "java", "js", "py", "ts"),
                         [](const auto& each) { return each.param; });

TEST(FullAuditOfOwnCode, FindsEveryBoardAndNoHole) {
  for (const auto& [exercise, format, file] :
       std::vector<std::array<std::string, 3>>{{"exercism", "pytest", "a.py"},
                                               {"programmers", "junit", "a.java"},
                                               {"leetcode", "gtest", "a.cpp"},
                                               {"leetcode-1275", "pytest", "a.py"},
                                               {"cs50", "pytest", "a.py"}}) {
    const Ran ran = audit_of(exercise, file, oxo({"suite", exercise, "--format", format}).out);
    ASSERT_EQ(ran.status, 0) << exercise << ran.out << ran.err;
    EXPECT_EQ(ran.json()["tests"],
              split(oxo({"suite", exercise, "--format", "json"}).out, '\n').size())
        << exercise;
  }
}

TEST(AuditOfOwnCode, TheTestsForAFileInCCloseItsHoles) {
  const std::string code =
      "void test_a(void) { const char* board[] = {\"O..\", \"...\", \"...\"}; "
      "assert(solution(board, 3)); }\n";
  const Json audit = audit_of("programmers", "a.c", code).json();
  EXPECT_EQ(audit["tests"], 1);
  EXPECT_EQ(audit_of("programmers", "a.c", code + audit["code"].get<std::string>()).status, 0);
}

TEST(AuditOfOwnCode, TheProposedTestsRunAndCatchAWrongSolution) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  std::string tests =
      "import unittest\nfrom solution import solution\n\n\nclass Tests(unittest.TestCase):\n"
      "  def test_start(self):\n    self.assertEqual(solution(['O..', '...', '...']), 1)\n\n";
  tests += audit_of("programmers", "a.py", tests).json()["code"].get<std::string>();
  scratch.write("test_solution.py", tests);
  for (const auto& [student, status] : {std::pair("ana", 0), {"ben", 1}}) {
    scratch.write("solution.py",
                  project_file("examples/class/" + std::string(student) + "/solution.py"));
    const Ran ran = shell("cd " + shell_quoted(scratch.path()) + "; python3 -B -m unittest");
    EXPECT_EQ(ran.status, status) << ran.err;
  }
}

TEST(AuditOfOwnCode, CountsOnlyTheBoardsThatAreTested) {
  const auto expect_found = [](const std::string& exercise, const std::string& code, int boards,
                               std::size_t left_out, const std::string& function = "") {
    const Json audit = oxo({"audit", exercise, "-", "--language", "python", "--format", "json",
                            "--function", function},
                           code)
                           .json();
    EXPECT_EQ(audit["tests"], boards) << code;
    EXPECT_EQ(audit["without_board"].size(), left_out) << code;
  };
  expect_found(
      "cs50",
      "def test_a(): assert player([[X, O, X], [None] * 3, [O, X, O]])\n"
      "def test_b(): assert player([[X, O, EMPTY], [EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY]])\n"
      "def test_c(): assert winner([[X, X, X], [O, O, EMPTY], [EMPTY, EMPTY, EMPTY]])\n",
      1, 2, "winner");
  expect_found("leetcode-1275",
               "def test_a():\n  m = [[0, 0], [2, 0]]\n  m.append([2, 2])\ndef test_b(): f([[0, "
               "0], [1, 1]])\n",
               1, 1);
  expect_found(
      "programmers",
      "board = ['O..', '...', '...']\ndef test_a():\n  board = ['.O.', '...', '...']\n  f(board)\n",
      1, 0);
  expect_found("programmers",
               "@pytest.fixture(params=[param(['O..', '...', '...'], id='OO./XX./...')])\rdef "
               "game(request): pass\r"
               "def test_a(game): pass\r",
               1, 0);
}

TEST(AuditOfOwnCode, ASyntaxErrorGetsANote) {
  EXPECT_THAT(audit_of("programmers", "a.py", "def test_a(): f(['O..', '...', '...'])\n$ ?\n").err,
              HasSubstr("seems to be a syntax error"));
}

TEST(AuditOfOwnCode, ATableInALiteralStillHasItsAnswersChecked) {
  const Ran ran = audit_of("programmers", "a.js", R"([{"board": "O../.../...", "expected": 0}])");
  EXPECT_EQ(ran.json()["mislabelled"].size(), 1);
}

TEST(AuditOfOwnCode, CodeWithoutABoardIsRefused) {
  expect_failures(
      {{"echo 'def test_a(): pass' | oxo audit exercism - --language python", "found no board"},
       {"echo 'def test_a(): pass' | oxo audit kattis - --language python", "k varies"}});
}

}  // namespace
}  // namespace oxo::testing
