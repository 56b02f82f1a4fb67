#include <set>

#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

TEST(FullSuite, IsSmallAndNamedAndItsOwnAuditIsClean) {
  std::vector<std::string> exercises = split(shell("oxo exercises | cut -d' ' -f1").out, '\n');
  exercises.insert(exercises.end(), {project_path("examples/tic-tac-toe.toml"),
                                     project_path("examples/connect-four.toml")});
  for (const std::string& exercise : exercises) {
    const std::string suite = oxo({"suite", exercise, "--format", "json"}).out;
    std::set<std::string> names;
    for (const std::string& line : split(suite, '\n'))
      names.insert(Json::parse(line)["name"].get<std::string>());
    EXPECT_EQ(names.size(), split(suite, '\n').size());
    EXPECT_LE(names.size(), 80U);
    const Ran audit = oxo({"audit", exercise, "-"}, suite);
    EXPECT_EQ(audit.status, 0) << exercise << audit.out << audit.err;
  }
}

TEST(FullSuite, InTheJudgesFormat) {
  for (const std::string exercise : {"uva", "kattis", "topcoder"}) {
    const Scratch scratch;
    const std::vector<std::string> write = {"suite", exercise, "--format=judge", "--output",
                                            scratch.path()};
    EXPECT_EQ(oxo(write).status, 0);
    EXPECT_EQ(oxo({"audit", exercise, scratch.path()}).status, 0) << exercise;
    EXPECT_THAT(oxo(write).err, HasSubstr("is not empty"));
  }
  expect_failures({{"oxo suite uva --format pytest", "--format judge"},
                   {"oxo suite uva --format judge", "--output"}});
}

/// `run` must pass with the solution as it is, and report failed tests once it is edited.
void expect_tells_right_from_wrong(const std::string& prepare, const std::string& run,
                                   const std::string& file, const std::string& source,
                                   const Edits& fault, const std::string& failure) {
  const Scratch scratch;
  const std::string enter = "set -e; cd " + scratch.path().string() + "; ";
  ASSERT_EQ(shell(enter + prepare).status, 0);
  scratch.write(file, source);
  const Ran right = shell(enter + run);
  EXPECT_EQ(right.status, 0) << right.out << right.err;
  scratch.write(file, edited(source, fault));
  const Ran wrong = shell(enter + run);
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr(failure));
}

TEST(Suite, ForPytest) {
  expect_tells_right_from_wrong("oxo suite exercism --format pytest --module mine > test_it.py",
                                "/usr/bin/python3 -B -m pytest -q", "mine.py",
                                solution("exercism.py"), {{"lead == 0", "False"}}, "DID NOT RAISE");
}

TEST(Suite, ForPytestWithAnErrorOfTheSolutionsOwn) {
  expect_tells_right_from_wrong(
      "sed s/ValueError/Mine/ " + project_path("exercises/exercism.toml") +
          " > e.toml; oxo suite e.toml --format pytest > test_it.py",
      "/usr/bin/python3 -B -m pytest -q", "solution.py",
      "class Mine(Exception): pass\nValueError = Mine\n" + solution("exercism-lines-first.py"),
      {{"os > xs", "False"}}, "DID NOT RAISE");
}

TEST(FullSuite, ForJUnit) {
  SKIP_WITHOUT("java");
  expect_tells_right_from_wrong(
      "oxo suite exercism --format junit > SuiteTest.java",
      "export CLASSPATH=.:$(ls "
      "/usr/share/java/"
      "{junit-{jupiter,platform}*,opentest4j*,apiguardian*,picocli*,univocity*,open-test*}.jar 2> "
      "/dev/null | tr '\\n' :);"
      "javac *.java && java org.junit.platform.console.ConsoleLauncher --fail-if-no-tests -c "
      "SuiteTest",
      "StateOfTicTacToe.java",
      "import java.util.stream.*; enum GameState { WIN, DRAW, ONGOING }\n" +
          solution("exercism.java"),
      {{"\"246\"", "\"245\""}}, "AssertionFailedError");
}

TEST(FullSuite, ForGoogleTest) {
  expect_tells_right_from_wrong(
      "oxo suite programmers --format gtest > test.cpp",
      "g++ test.cpp -lgtest -lgtest_main || exit 2; ./a.out", "solution.cpp",
      solution("programmers.cpp", {{"#define endl '\\n'", ""}}), column_bug("cpp"), "[  FAILED  ]");
}

}  // namespace
}  // namespace oxo::testing
