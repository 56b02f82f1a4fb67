// Bugs of the kinds that learners write, planted in real code: the report must name what was
// planted.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

struct Planted {
  Edits edits;
  std::vector<std::string> codes;
};

void expect_named(const std::string& exercise, const std::vector<Planted>& bugs) {
  for (const Planted& bug : bugs) {
    EXPECT_EQ(grade(exercise, "a.py", solution(exercise + ".py", bug.edits)).json()["fault_codes"],
              Json(bug.codes));
  }
}

constexpr const char* impossible_test = "(x and lead == 0) or (o and lead == 1)";
constexpr const char* rising = "cells[2:7:2]]";

TEST(FullExplanations, OfAMistypedLine) {
  SKIP_WITHOUT("py");
  expect_named(
      "programmers",
      {{{{"board[2][i] == 'O'", "board[2][i] == 'X'"}}, {"wrong-mark:o:columns:r2ci"}},
       {{{"board[i][2] == 'O'", "board[2][i] == 'O'"}}, {"wrong-cell:o:rows:ric2:r2ci"}},
       {{{"board[2][2] == 'O'", "board[2][2] != '.'"}}, {"either-mark:o:falling-diagonal"}},
       {{{"lead < 0 or", "lead < -1 or (lead < 0 and 'O' not in marks) or"},
         {"#START", "marks = ''.join(board)"}},
        {"starter-check-only-alone:x"}}});
  expect_named(
      "exercism",
      {{{{rising, "cells[0] * 3 * (cells[2] == cells[4] == cells[6] != ' ')]"}},
        {"wrong-owner-cell:rising-diagonal:r0c0"}},
       {{{rising, "cells[2:7:2] * (cells[0] != ' ')]"}}, {"wrong-blank-cell:rising-diagonal:r0c0"}},
       {{{rising, "cells[0] * 3 * (cells[4] == cells[6])]"}},
        {"half-copied-line:rising-diagonal:r0c2:r0c0"}},
       {{{rising,
          "*(''.join(board[r][(c + r * d) % 3] for r in range(3)) for c in range(3) for d in (1, "
          "-1))]"}},
        {"modular-diagonals"}}});
}

TEST(FullExplanations, OfAMistakeInTheRules) {
  SKIP_WITHOUT("py");
  expect_named(
      "exercism",
      {{{{"lead > 1", "lead == 2"}}, {"lead-limit-only-at-two:x"}},
       {{{"lead > 1", "lead > 1 and 'O' not in cells"}}, {"lead-limit-only-alone:x"}},
       {{{impossible_test, "'XXX' in board and 'OOO' in board"}},
        {"no-last-mover-check", "narrow-two-winners-check:rows"}},
       {{{"'XXX' in lines, 'OOO' in lines", "lines.count('XXX') == 1, lines.count('OOO') == 1"}},
        {"double-line-missed"}}});
}

TEST(Explanations, OfSeveralBugsAtOnce) {
  SKIP_WITHOUT("py");
  const std::string source =
      solution("exercism.py",
               {{", cells[2:7:2]", ""}, {impossible_test, "x and o"}, {"' ' in cells", "True"}});
  const Ran ran = grade("exercism", "a.py", source, {});
  EXPECT_THAT(ran.out, HasSubstr("Your code behaves as if it:\n- "));
  for (const char* clause :
       {"- never sees the diagonal from the top right\n",
        "- never checks that the winner made the last move", "- never calls a draw\n"}) {
    EXPECT_THAT(ran.out, HasSubstr(clause));
  }
}

TEST(FullExplanations, OfASpecialCaseAMissingReturnAndACrash) {
  SKIP_WITHOUT("py");
  expect_named(
      "exercism",
      {{{{"#START", "if cells.count('O') >= 3 and not x and not o: return 'draw'"},
         {impossible_test, "x and o"}},
        {"no-last-mover-check",
         "special-case:answers-draw:sees-no-line+right-counts+o-marks-ge-3"}},
       {{{"else 'draw'", "else None"}}, {"special-case:unreadable:sees-no-line+x-lead-eq-1+full"}},
       {{{"#START", "if x and o: cells[9]"}}, {"special-case:crash:sees-both+right-counts"}}});
}

Ran grade_sample(const std::string& exercise, const std::string& name,
                 std::vector<std::string> flags = {"--format", "json"}) {
  return grade(exercise, "a.py", solution("explained/" + name + ".py"), std::move(flags));
}

TEST(Explanations, NameNoSecondBugThatIsNotThere) {
  SKIP_WITHOUT("py");
  EXPECT_EQ(grade_sample("programmers", "phantom_second_bug").json()["fault_codes"],
            Json({"reversed-last-mover-check:x"}));
  expect_named("programmers", {{{{"x and lead != 0", "x or lead != 0"}},
                                {"special-case:answers-0:o-lead-eq-1/sees-line"}}});
}

TEST(Explanations, PutACauseOnlyUnderABoardThatItAloneSpoils) {
  SKIP_WITHOUT("py");
  const std::string text = grade_sample("exercism", "wrong_cause_on_board", {}).prose();
  const std::size_t last_kind = text.find("on 412 boards");
  EXPECT_THAT(text.substr(0, last_kind), Not(HasSubstr("ecause it never checks")));
  EXPECT_THAT(text.substr(last_kind), HasSubstr("because it never checks that the winner made"));
  EXPECT_THAT(text,
              HasSubstr("Expected: \"Wrong turn order: X went twice\" or \"Impossible board"));
}

TEST(Explanations, OfABlankDiagonal) {
  SKIP_WITHOUT("py");
  const Json json = grade_sample("programmers", "blank_diagonal").json();
  EXPECT_EQ(json["fault_codes"], Json({"blank-line-owned:x:diagonals"}));
  EXPECT_EQ(
      json["faults"][0],
      "Your code behaves as if it never checks that its diagonals are not blank, and so takes "
      "a line of empty cells for a line of X.");
}

TEST(Explanations, OfMostOfTheWrongBoards) {
  SKIP_WITHOUT("py");
  const Json json = grade_sample("exercism", "unexplained_two_bugs").json();
  EXPECT_TRUE(json["faults"].empty());
  EXPECT_EQ(json["partial_fault"],
            Json({{"code", "no-last-mover-check"}, {"explained", 412}, {"unexplained", 19}}));
  EXPECT_EQ(json["pattern"],
            "On 412 of the 431 wrong boards, your code behaves as if it never checks that the "
            "winner made the last move (the numbers of marks show who did). That leaves 19 "
            "unexplained.");
}

TEST(Explanations, DoNotRestateTheVerdict) {
  SKIP_WITHOUT("py");
  const Json json = grade_sample("exercism", "circular_explanation").json();
  EXPECT_EQ(json["fault_codes"], Json({"special-case:unreadable:loser-moved-last"}));
  EXPECT_EQ(json["faults"][0],
            "Your code behaves as if it gives None whenever only one player has a line and the "
            "other made the last move.");
}

TEST(Explanations, ShowABoardWithOneRightAnswerWhereThereIsOne) {
  SKIP_WITHOUT("py");
  const std::string source = solution(
      "exercism.py",
      {{"    if lead < 0",
        "    if 'XXX' in board and lead == 3 or ' ' not in cells: cells[9]\n    if lead < 0"}});
  EXPECT_THAT(grade("exercism", "a.py", source, {}).prose(), Not(HasSubstr("\" or \"")));
}

}  // namespace
}  // namespace oxo::testing
