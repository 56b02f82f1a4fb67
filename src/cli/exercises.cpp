#include "report/exercises.hpp"

#include "commands.hpp"
#include "os/failure.hpp"
#include "read/located.hpp"
#include "stream/lines.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {

Exercise load_exercise(const std::string& name) {
  if (name.ends_with(".toml")) {
    auto exercise = parse_exercise(read_text(File::open(name), 1 << 16));
    if (!exercise) throw Failure(located(name, exercise.error()));
    if (exercise->id.empty()) exercise->id = std::filesystem::path(name).stem();
    return *exercise;
  }
  if (const Exercise* exercise = find_exercise(name)) return *exercise;
  throw Failure("no exercise is called " + in_quotes(name) + ". There are " +
                joined(built_in_exercises(), ", ", &Exercise::short_name) +
                ", and any file that ends in .toml");
}

void run_command(const ExercisesOptions& options, Console& console) {
  console.print(options.format == Format::Json ? exercises_json(built_in_exercises())
                                               : exercises_text(built_in_exercises()));
}

}  // namespace oxo
