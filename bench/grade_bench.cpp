// The grader against the two plain ways to run a solution on every board, compiling included.
#include <map>

#include "os/cores.hpp"
#include "ratio.hpp"
#include "script.hpp"
#include "support/play_out.hpp"
#include "support/solutions.hpp"

namespace oxo::bench {
namespace {

using namespace testing;

// These two languages have no sample function in a single file. Programmers does not offer
// TypeScript, so that one is for LeetCode.
constexpr const char* in_typescript = R"ts(function validTicTacToe(board: string[]): boolean {
  const cells = board.join('');
  const lead = cells.split('X').length - cells.split('O').length;
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
  const has = (mark: string) => lines.some((line) => [...line].every((i) => cells[+i] === mark));
  return (lead === 0 && !has('X')) || (lead === 1 && !has('O'));
}
)ts";
constexpr const char* in_c = R"c(#include <stdio.h>
static int has(const char* b[], char m) {
  for (int i = 0; i < 3; i++) {
    if (b[i][0] == m && b[i][1] == m && b[i][2] == m) return 1;
    if (b[0][i] == m && b[1][i] == m && b[2][i] == m) return 1;
  }
  return b[1][1] == m && ((b[0][0] == m && b[2][2] == m) || (b[0][2] == m && b[2][0] == m));
}
//GLOBALS
int solution(const char* board[], size_t board_len) {
  int lead = 0;
  for (int i = 0; i < 9; i++) lead += (board[i / 3][i % 3] == 'O') - (board[i / 3][i % 3] == 'X');
  return (lead == 0 && !has(board, 'O')) || (lead == 1 && !has(board, 'X'));
}
)c";

std::string sample_function(const std::string& extension) {
  if (extension == "ts") return in_typescript;
  return extension == "c" ? in_c : solution("programmers." + extension);
}

/// Turns a language's sample function into a program that reads a board a line.
struct PlainWay {
  Edits edits;
  std::string compile;
  std::string run;
  std::string appended;
};

PlainWay plain_way(const std::string& extension) {
  const std::string csharp =
      R"sh(d=$(ls -d ~/.local/share/oxo/dotnet/lib/dotnet 2>/dev/null || dirname $(readlink -f $(which dotnet)));)sh"
      " export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1; ";
  const std::map<std::string, PlainWay> ways = {
      {"c",
       {{},
        "gcc -O2 -o plain Solution.c",
        "./plain",
        "int main(void) { for (char b[16]; scanf(\"%s\", b) == 1;) { b[3] = b[7] = "
        "0;"
        "printf(\"%d\", solution((const char*[]){b, b + 4, b + 8}, 3)); } }\n"}},
      {"go",
       {{{"import (", "import (\"bufio\"; \"os\""}, {"func main()", "func unused()"}},
        "PATH=$PATH:~/.local/share/oxo/go/bin:/usr/local/go/bin; "
        "CGO_ENABLED=0 go build -trimpath -o plain Solution.go",
        "./plain",
        "func main() { for in := bufio.NewScanner(os.Stdin); in.Scan(); {"
        "solution(strings.Split(in.Text(), \"/\")) } }\n"}},
      // Like oxo, the compiler checks no types.
      {"ts",
       {{},
        shell_quoted(project_path("web/node_modules/.bin/tsc")) +
            " --noCheck --target es2022 --module commonjs Solution.ts",
        "node Solution.js",
        "\nfor (const b of require('fs').readFileSync(0, 'utf8').trim().split('\\n'))"
        "validTicTacToe(b.replaceAll('.', ' ').split('/'));\n"}},
      {"cpp",
       {{{"#define", "#include <bits/stdc++.h>\nusing namespace std;\n#define"},
         {"int main() {",
          "int main() { for (string b; cin >> b;) cout << solution({b.substr(0, 3), b.substr(4, "
          "3), "
          "b.substr(8)}); return 0;"}},
        "g++ -O2 -o plain Solution.cpp",
        "./plain"}},
      {"java",
       {{{"package 프로그래머스.level2;", "import java.io.*; import java.util.*;"},
         {"args) {",
          "args) throws IOException { var in = new BufferedReader(new "
          "InputStreamReader(System.in));"
          "for (String b; (b = in.readLine()) != null;) new Solution().solution(b.split(\"/\"));"
          "if (false)"}},
        "javac -encoding UTF-8 Solution.java",
        "java Solution"}},
      {"cs",
       {{{"namespace", "using System; using System.Linq; namespace"},
         {"static void Main()",
          "static void Main() { while (Console.ReadLine() is string b) new "
          "Solution().solution(b.Split('/')); } static void Unused()"}},
        csharp +
            R"sh($d/dotnet $(ls $d/sdk/*/Roslyn/bincore/csc.dll | tail -n 1) -optimize Solution.cs )sh"
            R"sh($(printf -- '-r:%s ' $(ls -d $d/packs/Microsoft.NETCore.App.Ref/*/ref/* | tail -n 1)/*.dll) && )sh"
            R"sh(echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App",)sh"
            R"sh("version":"8.0.0"},"rollForward":"LatestMajor"}}' > Solution.runtimeconfig.json)sh",
        "$d/dotnet Solution.exe"}},
      {"py",
       {{{": List[str]", ""},
         {"print(solution([input() for _ in range(3)]))",
          "for b in open(0): solution(b.strip().split('/'))"}},
        "p=$(python3 -c 'import sys; print(sys.executable)')",
        "$p Solution.py"}},
      {"js",
       {{{"//GLOBALS",
          "setImmediate(() => require('fs').readFileSync(0, 'utf8').trim().split('\\n')"
          ".forEach((b) => solution(b.split('/'))));"}},
        ":",
        "node Solution.js"}}};
  return ways.at(extension);
}

/// The solution twice: as a learner saves it, and as the plain way runs it.
struct Contest {
  Contest(const std::string& extension, const Edits& edits) : plain(plain_way(extension)) {
    const std::string exercise = extension == "ts" ? "leetcode" : "programmers";
    const std::string source = edited(sample_function(extension), edits);
    const std::string saved = "saved/a." + extension;
    const std::string program = "Solution." + extension;
    grade = "oxo grade " + exercise + ' ' + scratch.write(saved, source);
    scratch.write(program, edited(source, plain.edits) + plain.appended);
    // Go's cache would otherwise spare both from compiling in every round but the first.
    if (extension == "go") edit = "date +//%s%N | tee -a " + saved + " >> " + program + "; ";
    std::string boards;
    for (std::size_t i = 0; i < count_boards({3, 3}); ++i)
      boards += nth_board({3, 3}, i).plain() + '\n';
    scratch.write("all", boards);
    scratch.write("one", "O.X/.O./..X\n");
  }

  Scratch scratch;
  PlainWay plain;
  std::string grade;
  std::string edit;
};

void against_one_loop(benchmark::State& state, const std::string& extension, const char* process) {
  // The sample in JavaScript forgets to declare a variable, which is thus global.
  const Contest contest(extension, extension == "js" ? Edits{{"for (i", "for (let i"}} : Edits{});
  compare(state, script(contest.scratch, contest.edit + contest.grade + " --process " + process),
          script(contest.scratch, contest.edit + contest.plain.compile + " && " +
                                      contest.plain.run + " < all || exit 2"),
          3);
}

/// Gives a sample some state, where oxo would otherwise see that plain calls will do.
Edits with_state(const std::string& extension) {
  if (extension == "java" || extension == "cs") return {{"//GLOBALS", "static int calls;"}};
  if (extension == "c" || extension == "cpp") return {{"//GLOBALS", "int calls;"}};
  if (extension == "go") return {{"//GLOBALS", "var calls int"}};
  return {};
}

void against_a_process_each(benchmark::State& state, const std::string& extension, int sample) {
  const Contest contest(extension, with_state(extension));
  const std::size_t cores = usable_cores();
  const std::string compile = contest.edit + contest.plain.compile + " || exit 2; ";
  const std::string lanes = "for lane in $(seq " + std::to_string(cores) + "); do for i in $(seq " +
                            std::to_string(sample) + "); do " + contest.plain.run +
                            " < one > /dev/null; done & done; wait";
  const double compiling = seconds_for(script(contest.scratch, compile));
  const double sampling = seconds_for(script(contest.scratch, compile + lanes)) - compiling;
  const double baseline = compiling + sampling * 19683 / static_cast<double>(sample * cores);
  const auto grade = script(contest.scratch, contest.edit + contest.grade + " --process fresh");
  const double grading = std::min(seconds_for(grade), seconds_for(grade));
  while (state.KeepRunning()) state.SetIterationTime(grading);
  state.counters["baseline_s"] = baseline;
  state.counters["times_faster"] = baseline / grading;
}

const bool registered = [] {
  for (const std::string extension : {"c", "cpp", "java", "py", "js", "ts", "cs", "go"}) {
    const auto add = [&](const std::string& name, auto function, auto argument) {
      benchmark::RegisterBenchmark((name + '/' + extension).c_str(), function, extension, argument)
          ->Apply(once);
    };
    add("grade_shared_vs_one_loop", against_one_loop, "shared");
    add("grade_fresh_no_state_vs_one_loop", against_one_loop, "fresh");
    const bool starts_quickly = plain_way(extension).run == "./plain";
    add("grade_fresh_vs_a_process_each", against_a_process_each, starts_quickly ? 2000 : 100);
  }
  return true;
}();

}  // namespace
}  // namespace oxo::bench
