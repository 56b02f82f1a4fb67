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

/// Turns a function of tests/data/solutions into a program that reads a board a line.
struct PlainWay {
  Edits edits;
  std::string compile;
  std::string run;
};

PlainWay plain_way(const std::string& extension) {
  const std::string csharp =
      R"sh(d=$(ls -d ~/.local/share/oxo/dotnet/lib/dotnet 2>/dev/null || dirname $(readlink -f $(which dotnet)));)sh"
      " export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1; ";
  const std::map<std::string, PlainWay> ways = {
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
    const std::string source = solution("programmers." + extension, edits);
    grade = "oxo grade programmers " + scratch.write("saved/a." + extension, source);
    scratch.write("Solution." + extension, edited(source, plain.edits));
    std::string boards;
    for (std::size_t i = 0; i < count_boards({3, 3}); ++i)
      boards += nth_board({3, 3}, i).plain() + '\n';
    scratch.write("all", boards);
    scratch.write("one", "O.X/.O./..X\n");
  }

  Scratch scratch;
  PlainWay plain;
  std::string grade;
};

void against_one_loop(benchmark::State& state, const std::string& extension, const char* process) {
  const Contest contest(extension, {});
  compare(state, script(contest.scratch, contest.grade + " --process " + process),
          script(contest.scratch,
                 contest.plain.compile + " && " + contest.plain.run + " < all || exit 2"),
          3);
}

void against_a_process_each(benchmark::State& state, const std::string& extension, int sample) {
  const bool needs_static = extension == "java" || extension == "cs";
  const Contest contest(extension,
                        needs_static ? Edits{{"//GLOBALS", "static int calls;"}} : Edits{});
  const std::size_t cores = usable_cores();
  const std::string compile = contest.plain.compile + " || exit 2; ";
  const std::string lanes = "for lane in $(seq " + std::to_string(cores) + "); do for i in $(seq " +
                            std::to_string(sample) + "); do " + contest.plain.run +
                            " < one > /dev/null; done & done; wait";
  const double compiling = seconds_for(script(contest.scratch, compile));
  const double sampling = seconds_for(script(contest.scratch, compile + lanes)) - compiling;
  const double baseline = compiling + sampling * 19683 / static_cast<double>(sample * cores);
  const auto grade = script(contest.scratch, contest.grade);
  const double grading = std::min(seconds_for(grade), seconds_for(grade));
  while (state.KeepRunning()) state.SetIterationTime(grading);
  state.counters["baseline_s"] = baseline;
  state.counters["times_faster"] = baseline / grading;
}

const bool registered = [] {
  for (const std::string extension : {"cpp", "java", "py", "js", "cs"}) {
    const auto add = [&](const std::string& name, auto function, auto argument) {
      benchmark::RegisterBenchmark((name + '/' + extension).c_str(), function, extension, argument)
          ->Apply(once);
    };
    add("grade_shared_vs_one_loop", against_one_loop, "shared");
    if (extension == "java" || extension == "cs")
      add("grade_no_static_vs_one_loop", against_one_loop, "fresh");
    add("grade_fresh_vs_a_process_each", against_a_process_each, extension == "cpp" ? 2000 : 100);
  }
  return true;
}();

}  // namespace
}  // namespace oxo::bench
