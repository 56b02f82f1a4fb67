#include "commands.hpp"
#include "os/failure.hpp"
#include "report/assumption.hpp"
#include "report/grade.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

void save(const Exercise& exercise, const std::string& path, Console& console) {
  if (std::filesystem::exists(path)) throw Failure(path + " exists, and will not be overwritten");
  write_file(path, exercise_toml(exercise));
  console.note(say("wrote what was assumed to {0}", path));
}

Assumption assume_about(Grader& grader, const DiscoveryRequest& request) {
  auto found = grader.discover(request);
  if (!found) throw Failure(no_convention_text(found.error(), request));
  if (found->exercise.id.empty()) {
    found->exercise.id = found->exercise.title =
        printable(std::filesystem::path(request.file).filename().string());
  }
  found->exercise.process = ProcessPolicy::Fresh;
  return *found;
}

}  // namespace

void run_command(const GradeGameOptions& options, Console& console) {
  DiscoveryRequest request = options.request;
  request.language = &language_of(options.solution);
  Exercise any_game;
  any_game.checks.emplace_back();
  const AnswerKey any_key(any_game, request.language);
  Grader grader(any_key, options.solution.submission, options.solution.run);

  const Assumption assumption = assume_about(grader, request);
  const Exercise& exercise = assumption.exercise;
  if (!options.save.empty()) save(exercise, options.save, console);
  const AnswerKey key(exercise, request.language);
  GradingOptions grading = options.solution.run.grading;
  // A wrong board that may be oxo's own doing is not to be shown early either.
  if (assumption.doubt_if_wrong.empty()) show_previews(key, grading, console);
  const Grade grade =
      grade_with_progress(grader, key, plan_tests(exercise, options.seed), grading, console);
  const std::string& doubt =
      grade.wrong > 0 ? assumption.doubt_if_wrong : assumption.doubt_if_right;
  if (!doubt.empty()) throw Failure(doubt_text(assumption, doubt, request));

  for (const std::string& note : assumption.notes) console.note(request.file + ": " + note);
  if (options.format == Format::JsonLines) {
    Json json = grade_json(key, grade);
    json["assumed"] = assumption_sentences(exercise);
    console.print(json_text(json) + '\n');
  } else {
    console.print(assumption_text(assumption, Console::style()) +
                  grade_text(key, grade, Console::style()));
  }
  console.raise(status_of(grade));
}

}  // namespace oxo
