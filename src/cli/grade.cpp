#include "report/grade.hpp"

#include "commands.hpp"
#include "core/words.hpp"
#include "os/failure.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

Language language_of(const std::filesystem::path& file) {
  const std::map<std::string, Language> languages = {
      {".cpp", Language::Cpp},       {".cc", Language::Cpp},         {".cxx", Language::Cpp},
      {".c++", Language::Cpp},       {".java", Language::Java},      {".py", Language::Python},
      {".js", Language::JavaScript}, {".mjs", Language::JavaScript}, {".cjs", Language::JavaScript},
      {".cs", Language::CSharp}};
  const auto found = languages.find(lower_case(file.extension().string()));
  if (found != languages.end()) return found->second;
  File::open(file);
  throw Failure("the name of " + file.string() +
                " does not show its language: add --language, or for one that is not C++, Java, "
                "Python, JavaScript or C#, give -- COMMAND");
}

}  // namespace

AnswerKey key_for(Exercise& exercise, const SolutionOptions& solution) {
  if (solution.process == ProcessPolicy::Shared && exercise.program &&
      exercise.program->boards == JudgeFormat::Boards::One) {
    throw Failure("--process shared cannot work: the input of " + exercise.id + " holds one board");
  }
  exercise.process = solution.process.value_or(exercise.process);
  if (!solution.submission.command.empty()) return AnswerKey(exercise);

  const Language language =
      solution.language ? *solution.language : language_of(solution.submission.file);
  if (!exercise.program && !exercise.entry_points.contains(language)) {
    const auto entry_name = [](const auto& entry) { return display_name(entry.first); };
    throw Failure(say("{0} has no entry point in {1}. It takes {2}, or -- COMMAND", exercise.id,
                      display_name(language), joined(exercise.entry_points, ", ", entry_name)));
  }
  return AnswerKey(exercise, language);
}

Graded run_solution(const AnswerKey& key, const TestPlan& plan, const SolutionOptions& solution,
                    Console& console) {
  const Exercise& exercise = key.exercise();
  if (!key.language() && !exercise.program && exercise.process == ProcessPolicy::Fresh &&
      !solution.process) {
    console.note(
        "the command starts anew for each board, as on the site. If it can read many "
        "boards and keeps no state, --process shared is much faster");
  }
  GradeOptions options = solution.grading;
  options.on_note = [&](const std::string& message) { console.note(message); };
  options.on_progress = [&](std::size_t done, std::size_t total) {
    console.progress(done, total, "boards");
  };
  return grade_solution(key, plan, solution.submission, options);
}

void run_command(const GradeCommandOptions& options, Console& console) {
  Exercise exercise = load_exercise(options.exercise);
  const AnswerKey key = key_for(exercise, options.solution);
  const Grade grade =
      run_solution(key, plan_tests(exercise, options.seed), options.solution, console).grade;
  console.print(options.format == Format::Json ? grade_json(key, grade) + '\n'
                                               : grade_text(key, grade, Console::style()));
  if (grade.wrong > 0) console.raise(Status::Finding);
}

}  // namespace oxo
