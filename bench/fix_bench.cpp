// The search for a fix, against grading the same file.
#include "ratio.hpp"
#include "script.hpp"
#include "support/solutions.hpp"

namespace oxo::bench {
namespace {

using namespace testing;

/// Each has a bug of another kind: an index, an operator, and a missing part of a condition.
void fix_vs_grade(benchmark::State& state, const std::string& extension, std::size_t bug) {
  const std::string both = extension == "py" ? " and " : " && ";
  const std::array<Edits, 3> bugs = {{{{"board[2][i] == 'O'", "board[1][i] == 'O'"}},
                                      {{"lead > 1", "lead > 2"}},
                                      {{both + "lead != 0", ""}}}};
  const Scratch scratch;
  const std::string name = "programmers." + extension;
  const std::string file = shell_quoted(scratch.write(name, solution(name, bugs.at(bug))));
  compare(state, script(scratch, "oxo fix programmers " + file),
          script(scratch, "oxo grade programmers " + file), 1);
}

const bool fixes_registered = [] {
  for (const std::string extension : {"cpp", "cs", "java", "js", "py"}) {
    for (std::size_t bug = 0; bug < 3; ++bug) {
      const std::string name = "fix_vs_grade/" + extension + '/' + std::to_string(bug);
      benchmark::RegisterBenchmark(name.c_str(), fix_vs_grade, extension, bug)->Apply(once);
    }
  }
  return true;
}();

}  // namespace
}  // namespace oxo::bench
