// What it costs to find a game's convention: against grading the same file by its saved exercise.
#include "ratio.hpp"
#include "script.hpp"

namespace oxo::bench {
namespace {

using namespace testing;

void game_vs_its_saved_exercise(benchmark::State& state, const std::string& file) {
  const Scratch scratch;
  const std::string game = shell_quoted(project_path("languages/" + file));
  script(scratch, "oxo grade --save saved.toml " + game)();
  compare(state, script(scratch, "oxo grade " + game),
          script(scratch, "oxo grade saved.toml " + game), 3);
}

const bool games_registered = [] {
  for (const std::string file :
       {"c/tests/games/global_boxes.c", "cpp/tests/games/array_argument.cpp",
        "csharp/tests/games/Program.cs", "java/tests/games/FieldGame.java",
        "javascript/tests/games/App.jsx", "typescript/tests/games/grid.ts",
        "python/tests/games/ten_cells.py", "python/tests/games/connect_four.py",
        "python/tests/games/gomoku.py"}) {
    const std::string name = "game_vs_its_saved_exercise" + file.substr(file.rfind('/'));
    benchmark::RegisterBenchmark(name.c_str(), game_vs_its_saved_exercise, file)->Apply(once);
  }
  return true;
}();

}  // namespace
}  // namespace oxo::bench
