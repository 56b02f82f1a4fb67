#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

Json audit_json(const std::string& exercise, const std::string& tests,
                const std::string& flags = "") {
  return shell("oxo audit " + exercise + " - --format json " + flags, tests).json();
}

Json survivor(const Json& audit, const std::string& words) {
  for (const Json& each : audit["survivors"]) {
    if (each["fault"].get<std::string>().find(words) != std::string::npos) return each;
  }
  return nullptr;
}

constexpr const char* canonical_data =
    R"({"exercise": "e", "cases": [{"description": "group", "cases": [
  {"uuid": "a", "description": "old", "property": "gamestate", "input": {"board": ["XXX", "OO ", "O  "]}, "expected": "win"},
  {"uuid": "b", "reimplements": "a", "description": "new", "property": "gamestate",
   "input": {"board": ["XXX", "OO ", "   "]}, "expected": "win"},
  {"uuid": "c", "description": "turns", "property": "gamestate", "input": {"board": ["O  ", "   ", "   "]},
   "expected": {"error": "Wrong turn order: O started"}}]}
]})";

TEST(Audit, CanonicalDataAndTheTestsToAddToIt) {
  const Json audit = audit_json("exercism", canonical_data);
  EXPECT_EQ(audit["tests"], 2);
  EXPECT_TRUE(audit["mislabelled"].empty());
  EXPECT_EQ(survivor(audit, "first line of equal cells")["board"], ".../.OO/XXX");
  EXPECT_EQ(survivor(audit, "first line of equal cells")["wrong"], 22);
  EXPECT_EQ(survivor(audit, "never checks that a winning X")["wrong"], 316);
  EXPECT_TRUE(survivor(audit, "never sees rows").is_null());

  const Ran text = oxo({"audit", "exercism", "-"}, canonical_data);
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.prose(), HasSubstr("not every bug"));
  const std::string added = shell("grep '^{'", text.out).out;
  const Ran again =
      oxo({"audit", "exercism", "-"}, edited(canonical_data, {{"\n]}", ',' + added + "]}"}}));
  EXPECT_EQ(again.status, 0) << again.out << again.err;
}

TEST(Audit, WrongAnswersAndBoardsThatArePromisedNotToCome) {
  const Json audit = audit_json(
      "codewars", "board,answer\nXXXOO....,1\nXXXOO....,2\nXXXOOO...,1\nX.../..../..../....,-1\n");
  ASSERT_EQ(audit["mislabelled"].size(), 1U);
  EXPECT_EQ(audit["mislabelled"][0]["expected"], "2");
  EXPECT_EQ(audit["mislabelled"][0]["right"], "1");
  EXPECT_EQ(audit["mislabelled"][0]["place"], "standard input:3");
  EXPECT_EQ(audit["out_of_bounds"].size(), 2U);
}

TEST(FullAudit, TheRowsToAddFitTheTable) {
  for (const std::string table : {"id;board;ok\n7;XXXOO....;True\n", "x,x,x,o,o,b,b,b,b,true\n",
                                  "{\"board\":[\"XXX\",\"OO \",\"   \"],\"expected\":true}\n"}) {
    const std::string report = oxo({"audit", "leetcode", "-"}, table).out;
    const std::string added =
        shell("sed -n '/^The fewest/,/^An audit/p' | grep -E 'true|false'", report).out;
    EXPECT_EQ(oxo({"audit", "leetcode", "-"}, table + added).status, 0) << table << added;
  }
}

TEST(FullAudit, TheRowsToAddAreInTheSymbolsOfTheTable) {
  const std::string ryo = project_path("tests/data/exercises/ryo.toml");
  for (const auto& [arguments, table] : std::vector<std::pair<std::string, std::string>>{
           {"leetcode - --marks O,X,-", "board,expected\nOOO/XX-/---,true\n"},
           {"leetcode - --marks 2,1,0",
            "{\"board\":[[2,2,2],[1,1,0],[0,0,0]],\"expected\":true}\n"},
           {"leetcode - --marks A,B,-", "A,-,-,-,-,-,-,-,-,true\n"},
           {"leetcode -", "1,0,0,0,0,0,0,0,0,true\n"},
           {ryo + " -", "board,expected\nOOO/OOO/OOO,n\n"}}) {
    const std::string added =
        shell(
            "oxo audit " + arguments + " | sed -n '/^The fewest/,/^An audit/p' | sed '1d;$d;/^$/d'",
            table)
            .out;
    EXPECT_EQ(shell("oxo audit " + arguments, table + added).status, 0) << table << added;
  }
}

TEST(Audit, AJudgesFilesOrAFolderOfThem) {
  const Scratch scratch;
  const std::string input = scratch.write("sample/1.in", "XXXOO....\nXO.......\nend\n");
  const std::string output = scratch.write("sample/1.ans", "valid\r\nvalid\r\n");
  scratch.write("secret/input2.txt", "XXOOOXXOX\nend\n");
  scratch.write("secret/output2.txt", "valid\n");
  EXPECT_EQ(
      oxo({"audit", "baekjoon", input, output, "--format=json"}).json()["mislabelled"][0]["board"],
      "XO./.../...");
  EXPECT_EQ(oxo({"audit", "baekjoon", scratch.path(), "--format=json"}).json()["tests"], 3);
  expect_failures({{"echo valid | oxo audit baekjoon " + input + " -",
                    "2 boards, but standard input has 1 answers"},
                   {"echo XXXOO.... | oxo audit baekjoon -", "give the file of the answers"},
                   {"echo XXXOO....,good | oxo audit baekjoon -", "--label"},
                   {"echo '{\"cases\": [{\"input\": 1}]}' | oxo audit exercism -", "case 1"},
                   {"oxo audit exercism /dev/null", "no test"}});
}

TEST(FullAudit, ARealSolutionThatPassesWhileWrong) {
  SKIP_WITHOUT("py");
  const Scratch scratch;
  const std::string flag =
      "--solution " + scratch.write("a.py", solution("exercism.py", {{"lead == 0", "False"}}));
  const Json slips = audit_json("exercism", canonical_data, flag)["solution"];
  EXPECT_EQ(slips["passes"], true);
  EXPECT_GT(slips["wrong"], 300);
  EXPECT_EQ(audit_json("exercism", oxo({"suite", "exercism", "--format=json"}).out,
                       flag)["solution"]["passes"],
            false);
}

}  // namespace
}  // namespace oxo::testing
