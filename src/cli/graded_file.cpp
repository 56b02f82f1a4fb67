#include "graded_file.hpp"

#include "commands.hpp"
#include "os/failure.hpp"
#include "report/assumption.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {

GradedFile::GradedFile(const GradeCommandOptions& options, Console& console)
    : submission(options.solution.submission) {
  if (options.game) {
    grade_game(options, console);
    return;
  }
  exercise = load_exercise(options.exercise);
  key = key_for(exercise, options.solution);
  plan = plan_tests(exercise, options.seed);
  SolutionOptions solution = options.solution;
  grade = run_solution(*key, plan, solution, console);
  submission = solution.submission;
}

void GradedFile::grade_game(const GradeCommandOptions& options, Console& console) {
  DiscoveryRequest request = *options.game;
  request.language = &language_of(options.solution);
  Exercise any_game;
  any_game.checks.emplace_back();
  const AnswerKey any_key(any_game, request.language);
  Grader grader(any_key, submission, options.solution.run);
  submission = grader.as_built();

  auto found = grader.discover(request);
  if (!found) throw Failure(no_convention_text(found.error(), request));
  assumption = std::move(*found);
  exercise = assumption->exercise;
  exercise.process = ProcessPolicy::Fresh;
  if (exercise.id.empty())
    exercise.id = exercise.title =
        printable(std::filesystem::path(request.file).filename().string());
  if (!options.save.empty()) {
    write_new_file(options.save, exercise_toml(exercise));
    console.note(say("wrote what was assumed to {0}", options.save));
  }

  key.emplace(exercise, request.language);
  plan = plan_tests(exercise, options.seed);
  GradingOptions grading = options.solution.run.grading;
  // A wrong board that may be oxo's own doing is not to be shown early either.
  if (assumption->doubt_if_wrong.empty()) show_previews(*key, grading, console);
  grade = grade_with_progress(grader, *key, plan, grading, console);
  const std::string doubt =
      doubt_about(*assumption, request, wrong_cases(*key, plan, grade.replies));
  if (!doubt.empty()) throw Failure(doubt_text(*assumption, doubt, request));
  for (const std::string& note : assumption->notes) console.note(request.file + ": " + note);
}

}  // namespace oxo
