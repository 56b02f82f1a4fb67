// Plants bugs of each kind in right solutions, and expects their lines and their edits back.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

using ::testing::ElementsAre;

constexpr const char* in_python =
    R"(LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def has_line(cells, mark):
    return any(all(cells[i] == mark for i in line) for line in LINES)


def gamestate(board):
    cells = "".join(board)
    x_count, o_count = cells.count("X"), cells.count("O")
    x_won, o_won = has_line(cells, "X"), has_line(cells, "O")
    if o_count > x_count:
        raise ValueError("Wrong turn order: O started")
    if x_count > o_count + 1:
        raise ValueError("Wrong turn order: X went twice")
    if (x_won and o_won) or (o_won and x_count > o_count) or (x_won and x_count == o_count):
        raise ValueError("Impossible board: game should have ended after the game was won")
    if x_won or o_won:
        return "win"
    if " " not in cells:
        return "draw"
    return "ongoing"
)";

constexpr const char* in_javascript = R"(function isSolved(b) {
  for (let i = 0; i < 3; i++) {
    if (b[i][0] !== 0 && b[i][0] === b[i][1] && b[i][1] === b[i][2]) return b[i][0];
    if (b[0][i] !== 0 && b[0][i] === b[1][i] && b[1][i] === b[2][i]) return b[0][i];
  }
  if (b[0][0] !== 0 && b[0][0] === b[1][1] && b[1][1] === b[2][2]) return b[0][0];
  if (b[0][2] !== 0 && b[0][2] === b[1][1] && b[1][1] === b[2][0]) return b[0][2];
  return b.flat().includes(0) ? -1 : 0;
}
)";

constexpr const char* in_java = R"(class Solution {
    public int solution(String[] board) {
        int lead = 0;
        boolean oWins = false, xWins = false;
        for (int i = 0; i < 3; i++) {
            for (char c : board[i].toCharArray()) lead += c == 'O' ? 1 : c == 'X' ? -1 : 0;
            oWins |= board[i].equals("OOO");
            xWins |= board[i].equals("XXX");
            if (board[0].charAt(i) == 'O' && board[1].charAt(i) == 'O') {
                if (board[2].charAt(i) == 'O') oWins = true;
            }
            if (board[0].charAt(i) == 'X' && board[1].charAt(i) == 'X') {
                if (board[2].charAt(i) == 'X') xWins = true;
            }
            String diagonal = "" + board[0].charAt(i) + board[1].charAt(1) + board[2].charAt(2 - i);
            oWins |= diagonal.equals("OOO");
            xWins |= diagonal.equals("XXX");
        }
        return lead == 0 && !oWins || lead == 1 && !xWins ? 1 : 0;
    }
}
)";

constexpr const char* a_program_in_c = R"(#include <stdio.h>
char b[3][4];
int wins(char m) {
  for (int i = 0; i < 3; i++) {
    if (b[i][0] == m && b[i][1] == m && b[i][2] == m) return 1;
    if (b[0][i] == m && b[1][i] == m && b[2][i] == m) return 1;
  }
  return b[1][1] == m && ((b[0][0] == m && b[2][2] == m) || (b[0][2] == m && b[2][0] == m));
}
int main(void) {
  int count;
  for (scanf("%d", &count); count > 0; count--) {
    int lead = 0;
    for (int i = 0; i < 3; i++) {
      scanf("%s", b[i]);
      for (int j = 0; j < 3; j++) lead += (b[i][j] == 'X') - (b[i][j] == 'O');
    }
    puts((lead == 0 && !wins('X')) || (lead == 1 && !wins('O')) ? "yes" : "no");
  }
  return 0;
}
)";

/// An empty exercise is for a game.
Ran fix(const std::string& exercise, const std::string& file, const std::string& source,
        std::vector<std::string> flags = {"--format", "json"}) {
  const Scratch scratch;
  flags.insert(flags.begin(), {"fix", scratch.write(file, source), "--total-time", "300"});
  if (!exercise.empty()) flags.insert(flags.begin() + 1, exercise);
  return oxo(flags);
}

void expect_undone(const std::string& exercise, const std::string& file, const std::string& right,
                   const Edits& bug, const std::vector<int>& lines) {
  const Ran ran = fix(exercise, file, edited(right, bug));
  ASSERT_EQ(ran.status, 1) << ran.err;
  EXPECT_EQ(ran.json()["lines"], Json(lines));
  EXPECT_EQ(ran.json()["source"], right);
}

/// It misses a move after a win, unless both players have a line.
std::string both_won_only() {
  return edited(in_python,
                {{" or (o_won and x_count > o_count) or (x_won and x_count == o_count)", ""}});
}

void expect_added(const std::string& source, int line, const std::string& text) {
  const Json found = fix("exercism", "a.py", source).json();
  ASSERT_EQ(found["verified"], 19683);
  EXPECT_EQ(found["lines"], Json({line}));
  EXPECT_THAT(found["source"].get<std::string>(), HasSubstr(text));
}

std::string game(const std::string& path) { return project_file("languages/" + path); }

TEST(Fix, MakesTwoNestedTestsOfAColumnLikeTheirTwins) {
  SKIP_WITHOUT("java");
  expect_undone("programmers", "Solution.java", in_java,
                {{"board[0].charAt(i) == 'O' && board[1].charAt(i) == 'O'",
                  "board[i].charAt(0) == 'O' && board[i].charAt(0) == 'O'"},
                 {"board[2].charAt(i) == 'O'", "board[i].charAt(2) == 'O'"}},
                {9, 10});
}

TEST(Fix, ChangesAnOperator) {
  SKIP_WITHOUT("py");
  expect_undone("exercism", "a.py", in_python, {{"if o_count > x_count", "if o_count >= x_count"}},
                {12});
}

TEST(Fix, CompletesATable) {
  SKIP_WITHOUT("py");
  expect_undone("exercism", "a.py", in_python, {{", (2, 4, 6)", ""}}, {1});
}

TEST(Fix, AddsWhatAConditionLacksInTheUsersOwnTerms) {
  SKIP_WITHOUT("py");
  expect_added(both_won_only(), 16, "(o_won and x_count > o_count)");
}

TEST(Fix, AsksASetWhoHasWonInAFileWithChecksOnOneLine) {
  SKIP_WITHOUT("py");
  const std::string source =
      edited(both_won_only(), {{R"(x_won, o_won = has_line(cells, "X"), has_line(cells, "O"))",
                                R"(winners = {mark for mark in "XO" if has_line(cells, mark)})"},
                               {"(x_won and o_won):\n       ", "len(winners) == 2:"},
                               {"x_won or o_won:\n       ", "winners:"},
                               {"not in cells:\n       ", "not in cells:"},
                               {"> o_count + 1:\n       ", "> o_count + 1:"},
                               {"> x_count:\n       ", "> x_count:"}});
  expect_added(source, 14, R"(("O" in winners and x_count > o_count))");
}

TEST(FullFix, IsNotMisledByTheFilesOwnSamples) {
  SKIP_WITHOUT("py");
  expect_added(both_won_only() + R"(print(gamestate(["XXX", "OO ", "   "])))", 16,
               "(o_won and x_count > o_count)");
}

TEST(FullFix, ReplacesAConditionThatIsTooNarrow) {
  SKIP_WITHOUT("py");
  expect_undone("exercism", "a.py", in_python,
                {{"if x_count > o_count + 1", "if x_count > 1 and o_count == 0"}}, {14});
}

TEST(FullFix, TestsADiagonalOnlyThroughACellThatIsOnIt) {
  SKIP_WITHOUT("py");
  const std::string right =
      edited(in_python, {{"    return any(all(cells[i] == mark for i in line) for line in LINES)\n",
                          R"(    b = [cells[:3], cells[3:6], cells[6:]]
    return any(b[y][x] == mark and through(b, y, x) for y in range(3) for x in range(3))


def through(b, y, x):
    if b[y][x] == b[y][x - 1] == b[y][x - 2] or b[y][x] == b[y - 1][x] == b[y - 2][x]:
        return True
    if y + x == 2 and b[y][x] == b[y - 1][(x + 1) % 3] == b[y - 2][(x + 2) % 3]:
        return True
    if y == x and b[y][x] == b[y - 1][x - 1] == b[y - 2][x - 2]:
        return True
)"}});
  expect_undone("exercism", "a.py", right, {{"y == x and ", ""}}, {14});
}

TEST(Fix, AddsATestOfAMissingLine) {
  SKIP_WITHOUT("js");
  const std::string diagonal =
      "  if (b[0][2] !== 0 && b[0][2] === b[1][1] && b[1][1] === b[2][0]) return b[0][2];\n";
  expect_undone("codewars", "a.js", in_javascript, {{diagonal, ""}}, {6});
}

TEST(Fix, GuardsAgainstABlankLine) {
  SKIP_WITHOUT("js");
  expect_undone("codewars", "a.js", in_javascript, {{"b[i][0] !== 0 && ", ""}}, {3});
}

TEST(FullFix, ChangesAnIndexInAGame) {
  SKIP_WITHOUT("py");
  const std::string right = edited(project_file("examples/game.py"), {{"board[7]", "board[6]"}});
  expect_undone("", "game.py", right, {{"board[8]", "board[5]"}}, {10});
}

TEST(FullFix, ItsDiffAndItsOutputLeaveEveryOtherByteAlone) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  scratch.write("right", "# 가로와 세로와 대각선을 모두 확인한다\n" + std::string(in_python));
  const Ran ran = shell("cd " + shell_quoted(scratch.path()) + R"(
    sed 's/$/\r/' right | head -c -2 | iconv -t CP949 > expected
    LC_ALL=C sed 's/(2, 4, 6)/(2, 4, 7)/' expected > 'my file.py'
    cp 'my file.py' before
    oxo fix exercism 'my file.py' --format diff --output fixed > edit.diff
    cmp before 'my file.py' && cmp expected fixed && git apply edit.diff && cmp expected 'my file.py')");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST(Fix, AHintGivesTheLineAndKeepsTheEditBack) {
  SKIP_WITHOUT("js");
  const Ran ran =
      fix("codewars", "a.js", edited(in_javascript, {{"b[2][2]", "b[2][1]"}}), {"--hint"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.prose(), HasSubstr("Look at line 6"));
  EXPECT_THAT(ran.out, Not(HasSubstr("b[2][2]")));
}

TEST(Fix, SaysSoWhereThereIsNoneOrNoNeed) {
  SKIP_WITHOUT("js");
  const Ran hopeless =
      fix("codewars", "a.js", "function isSolved(b) {\n  return b.length > 3 ? 0 : -1;\n}\n");
  EXPECT_EQ(hopeless.status, 1);
  EXPECT_EQ(hopeless.json()["source"], nullptr);
  EXPECT_EQ(hopeless.json()["verified"], nullptr);
  EXPECT_THAT(hopeless.json()["lines"], ElementsAre());
  const Ran right = fix("codewars", "a.js", in_javascript);
  EXPECT_EQ(right.status, 0);
  EXPECT_EQ(right.json()["wrong"], 0);
}

TEST(Fix, RefusesWhatItCannotDo) {
  const std::string file = shell_quoted(project_path("examples/solution.py"));
  expect_failures(
      {{"oxo fix programmers -- true", "cannot take a command"},
       {"oxo fix programmers a.go", "can be graded, but not fixed"},
       {"oxo fix programmers " + file + " --hint --format diff", "keeps the edit back"},
       {"oxo fix programmers " + file + " --output " + file, "will not be overwritten"}});
}

TEST(Fix, AWrongGradeEndsWithTheCommandUnlessHintsAreOff) {
  SKIP_WITHOUT("js");
  const std::string wrong = edited(in_javascript, {{"b[2][2]", "b[2][1]"}});
  EXPECT_THAT(grade("codewars", "a.js", wrong, {"--jobs", "1"}).out,
              ::testing::EndsWith("$(x);'\\''/a.js' --jobs 1\n"));
  EXPECT_THAT(grade("codewars", "a.js", wrong, {"--no-hints"}).out, Not(HasSubstr("oxo fix")));
}

TEST(FullFix, MovesACheck) {
  SKIP_WITHOUT("py");
  const std::string draw = "    if \" \" not in cells:\n        return \"draw\"\n";
  const Ran ran =
      fix("exercism", "a.py",
          edited(in_python, {{draw, ""}, {"    if x_won or", draw + "    if x_won or"}}));
  EXPECT_EQ(ran.json()["source"], in_python);
}

TEST(FullFix, MakesTwoEdits) {
  SKIP_WITHOUT("py");
  expect_undone("exercism", "a.py", in_python,
                {{"(2, 4, 6)", "(2, 4, 7)"}, {"O started", "O starts"}}, {1, 13});
}

TEST(FullFix, OutlastsAnEditThatHangs) {
  SKIP_WITHOUT("js");
  const std::string right = edited(
      in_javascript, {{"for (let i = 0; i < 3; i++) {",
                       "for (let i = 0; i !== 3; i = i + 1) { if (i > 2 || i < 0) continue;"}});
  expect_undone("codewars", "a.js", right, {{"b[2][2]", "b[2][1]"}}, {6});
}

TEST(FullFix, MendsAProgram) {
  SKIP_WITHOUT("c");
  expect_undone("uva", "a.c", a_program_in_c, {{"b[2][0]", "b[2][1]"}}, {8});
  expect_undone("uva", "a.cpp", a_program_in_c, {{"lead == 1", "lead >= 1"}}, {18});
}

TEST(FullFix, MendsAFunctionInEachLanguage) {
  for (const std::string extension : {"cpp", "cs", "java", "js", "py"}) {
    if (is_skipped(extension)) continue;
    const std::string file = "programmers." + extension;
    const Ran ran =
        fix("programmers", file, solution(file, {{"board[2][i] == 'O'", "board[1][i] == 'O'"}}));
    EXPECT_EQ(ran.json()["verified"], 19683) << extension;
    EXPECT_EQ(ran.json()["lines"].size(), 1U) << extension;
  }
}

TEST(FullFix, MendsAGameInEachLanguage) {
  const std::vector<std::pair<std::string, int>> files_and_lines = {
      {"c/tests/games/global_boxes.c", 12},   {"cpp/tests/games/array_argument.cpp", 7},
      {"csharp/tests/games/Program.cs", 21},  {"java/tests/games/StaticSlots.java", 15},
      {"javascript/tests/games/App.jsx", 23}, {"python/tests/games/ten_cells.py", 11},
      {"typescript/tests/games/grid.ts", 13}};
  for (const auto& [path, line] : files_and_lines) {
    if (is_skipped(path.substr(path.rfind('.') + 1))) continue;
    const Ran ran = fix("", path.substr(path.rfind('/') + 1), game(path));
    EXPECT_EQ(ran.json()["verified"], 5478) << path;
    EXPECT_THAT(ran.json()["lines"], ::testing::Contains(line)) << path;
  }
}

TEST(FullFix, SaysThatALargeGameGotASample) {
  SKIP_WITHOUT("py");
  const Ran ran =
      fix("", "four.py", edited(game("python/tests/games/connect_four.py"), {{"0 <= b", "0 < b"}}),
          {"--game", "connect4"});
  EXPECT_THAT(ran.prose(), HasSubstr("it is right on a sample of"));
}

}  // namespace
}  // namespace oxo::testing
