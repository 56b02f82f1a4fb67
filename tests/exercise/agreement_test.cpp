// Any exercise file that is accepted agrees with itself.
#include "exercise/judge_format.hpp"
#include "exercise/judge_format_reader.hpp"
#include "exercise/plain_form.hpp"
#include "exercise/random_exercise.hpp"
#include "exercise/rule_choice.hpp"
#include "report/suite.hpp"
#include "support/solutions.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo::testing {
namespace {

/// As `oxo answer` reads its standard input.
void expect_read_back(const Exercise& exercise, const std::vector<const TestInput*>& inputs) {
  const std::string text = judge_input(exercise, inputs);
  std::vector<std::optional<TestInput>> read;
  if (exercise.program) {
    for (const JudgeReading& each : read_judge_input(exercise, text)) read.push_back(each.given);
  } else {
    for (const Reading& each : read_boards(text, options_for(exercise, text, TextFrom::Anyone)))
      read.push_back(each.board ? std::optional(TestInput{*each.board, exercise.rules.k})
                                : std::nullopt);
  }
  ASSERT_EQ(read.size(), inputs.size()) << text.substr(0, 200);
  for (std::size_t i = 0; i < read.size(); ++i)
    ASSERT_TRUE(read[i] == *inputs[i]) << inputs[i]->board.plain();
}

void expect_same_tests(const Exercise& exercise, const GivenSuite& suite, NewTests tests) {
  ASSERT_THAT(suite.errors, ::testing::IsEmpty());
  ASSERT_EQ(suite.tests.size(), tests.size());
  const AnswerKey key(exercise);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const TestCase& written = tests[i].test_case;
    const GivenTest& read = suite.tests[i];
    ASSERT_TRUE(read.given == written) << written.board.plain() << " " << read.given.board.plain();
    ASSERT_TRUE(read_expected(key, read.expected).same_as(key.reply(written.outcome)))
        << read.expected;
  }
}

/// The whole suite is written as additions to a table whose boards are in `symbols`.
void expect_additions_read_back(const Exercise& exercise, NewTests tests, char separator,
                                const std::array<std::string, 3>& symbols) {
  const ReadOptions options = {.size = exercise.largest,
                               .one_row_allowed = exercise.smallest.height == 1,
                               .marks = {{symbols[1], symbols[2], symbols[0]}}};
  const std::vector<std::string> names = {"board", "k", "expected"};
  GivenSuite table{
      .form = GivenSuite::Form::Table, .answer_field = 2, .reading = options, .symbols = symbols};
  table.example.columns = std::make_shared<Columns>(Columns{names, separator});
  table.example.fields = {"", "", ""};
  const std::string text = (separator == 0 ? "" : joined(names, {&separator, 1}) + '\n') +
                           tests_like(exercise, table, tests);
  SCOPED_TRACE(text.substr(0, 300));
  expect_same_tests(
      exercise, read_suite(exercise, {"table", text}, {.marks = options.marks, .column = "board"}),
      tests);
}

void expect_agreement_in_process(const Exercise& exercise) {
  const TestPlan plan = plan_tests(exercise);
  const std::vector<NewTest> tests = make_suite(exercise, plan);
  ASSERT_FALSE(tests.empty());
  const AnswerKey key(exercise);
  std::vector<const TestInput*> inputs;
  for (const NewTest& test : tests) {
    const TestCase& test_case = test.test_case;
    for (const Outcome outcome : all_outcomes)
      ASSERT_EQ(key.accepts(test_case, outcome), key.text(outcome) == key.text(test_case.outcome));
    ASSERT_NO_FATAL_FAILURE(expect_read_back(exercise, {&test_case}));
  }
  for (const TestCase& test_case : plan.cases) inputs.push_back(&test_case);
  if (!exercise.program || exercise.program->boards != JudgeFormat::Boards::One)
    expect_read_back(exercise, inputs);

  const auto own_marks = parse_marks(joined(exercise.marks(), ","));
  ASSERT_EQ(own_marks, exercise.marks());
  for (const ReadOptions& options : {ReadOptions{}, ReadOptions{.marks = own_marks}}) {
    SCOPED_TRACE(options.marks ? "with --marks" : "without --marks");
    expect_same_tests(exercise,
                      read_suite(exercise, {"json", tests_json(exercise, tests)}, options), tests);
    GivenSuite suite;
    for (const auto& [input, output] : judge_files(exercise, tests))
      read_judge_files(exercise, {"in", input}, {"out", output}, suite, options);
    EXPECT_THAT(suite.errors, ::testing::IsEmpty());
    EXPECT_TRUE(audit(exercise, plan, suite.tests).clean());
  }
  for (const char separator : {'\0', ','}) {
    expect_additions_read_back(exercise, tests, separator, exercise.symbols);
    expect_additions_read_back(exercise, tests, separator, {"-", "A", "B"});
  }
}

void expect_agreement_of_commands(const std::string& text) {
  const Scratch scratch;
  scratch.write("e.toml", text);
  const Exercise exercise = parse_exercise(text).value();
  const std::string marks = "--marks=" + shell_quoted(joined(exercise.marks(), ","));
  // A process for each of many boards takes minutes.
  const bool one = exercise.program && exercise.program->boards == JudgeFormat::Boards::One;
  const bool few = plan_tests(exercise).cases.size() < 100;
  const std::string grade = one && !few
                                ? "true"
                                : std::string("oxo grade e.toml ") +
                                      (few ? "" : "--process shared") + " -- oxo answer e.toml";
  const Ran ran = shell("set -ex; cd " + scratch.path().string() + "; " + grade +
                        "; oxo suite e.toml --format json > s.json; oxo audit e.toml s.json;"
                        "oxo audit e.toml s.json " +
                        marks +
                        "; oxo suite e.toml --format judge --output t; oxo audit e.toml t;"
                        "oxo answer e.toml < t/01.in | cmp - t/01.out");
  EXPECT_EQ(ran.status, 0) << ran.out.substr(0, 1000) << ran.err.substr(0, 2000);
}

/// Many random files are refused, and that is fine: `count` others are tried.
void for_random_files(std::uint64_t seed, int count, int longest_side,
                      const std::function<void(const std::string&)>& check) {
  for (; count > 0; ++seed) {
    const std::string text = RandomExercise(seed, longest_side).text;
    const auto exercise = parse_exercise(text);
    if (!exercise) continue;
    // Trying all boards of nine or ten cells would take most of the time.
    const std::size_t cells = exercise->largest_graded.cells();
    if (cells >= 9 && cells <= 10 && seed % 8 != 0) continue;
    SCOPED_TRACE(text);
    check(text);
    --count;
  }
}

void in_process(const std::string& text) { expect_agreement_in_process(*parse_exercise(text)); }

TEST(Agreement, OfRandomFiles) { for_random_files(0, 50, 4, in_process); }
TEST(Agreement, OfRandomFilesThroughTheCommand) {
  for_random_files(1000, 5, 4, expect_agreement_of_commands);
}
TEST(FullAgreement, OfRandomFiles) {
  for_random_files(10'000, 300, 4, in_process);
  for_random_files(20'000, 30, 12, in_process);
}
TEST(FullAgreement, OfRandomFilesThroughTheCommand) {
  for_random_files(30'000, 40, 6, expect_agreement_of_commands);
}

TEST(FullAgreement, OfFilesThatOnceDisagreed) {
  for (const std::string name : {"ryo", "end-two-words", "end-escape"})
    expect_agreement_of_commands(project_file("tests/data/exercises/" + name + ".toml"));
}

TEST(Agreement, ControlCharactersOfAFileAreSpelledOut) {
  const std::string file = project_path("tests/data/exercises/end-escape.toml");
  const Scratch scratch;
  for (const Ran& ran : {oxo({"grade", file, "--", "true"}), oxo({"answer", file}, "XXX OO. ...\n"),
                         oxo({"audit", file, scratch.write("in", "XXX OO. ... \x1b[31mEND"),
                              scratch.write("out", "X")})}) {
    EXPECT_THAT(ran.out + ran.err, HasSubstr("\\x1b[31mEND"));
    EXPECT_THAT(ran.out + ran.err, Not(HasSubstr("\x1b")));
  }
  const std::string text = project_file("tests/data/exercises/ryo.toml");
  for (const std::string& bad :
       {"id = \"\\u001b\"\n" + text, edited(text, {{"\"f\"", "\"f\\u009b\""}}),
        edited(text, {{"\"d\"", "\"\\u001b\""}})}) {
    EXPECT_FALSE(parse_exercise(bad)) << bad;
  }
  EXPECT_EQ(parse_exercise("title = \"\\u001b\"\n" + text)->title, "\\x1b");
}

TEST(Agreement, NoBoardIsGivenThatAProgramWouldTakeForTheEnd) {
  const Exercise exercise = parse_exercise(edited(project_file("exercises/baekjoon-7682.toml"),
                                                  {{"\"end\"", "'.........'"}}))
                                .value();
  const TestPlan plan = plan_tests(exercise);
  EXPECT_EQ(plan.cases.size(), 19'682U);
  EXPECT_EQ(plan.cases[0].marks, 1);
}

}  // namespace
}  // namespace oxo::testing
