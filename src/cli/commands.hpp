// A file each. A command throws a Failure when it cannot go on.
#pragma once

#include "console.hpp"
#include "options.hpp"

namespace oxo {

void run_command(const CheckOptions& options, Console& console);
void run_command(const AnswerOptions& options, Console& console);
void run_command(const GradeCommandOptions& options, Console& console);
void run_command(const ClassOptions& options, Console& console);
void run_command(const FixCommandOptions& options, Console& console);
void run_command(const AuditOptions& options, Console& console);
void run_command(const SuiteOptions& options, Console& console);
void run_command(const BoardsOptions& options, Console& console);
void run_command(const ExercisesOptions& options, Console& console);

/// A built-in exercise, or the one in a .toml file, with only the check that was chosen.
Exercise load_exercise(const ExerciseChoice& choice);

const Language& language_of(const SolutionOptions& solution);
Status status_of(const Grade& grade);

/// The key for the solution's language. Gives `exercise` the process that the options ask for.
AnswerKey key_for(Exercise& exercise, const SolutionOptions& solution);

/// Has the first wrong board shown at once, where the rest will take long.
void show_previews(const AnswerKey& key, GradingOptions& options, Console& console);
/// Grades with notes and a progress bar.
Grade grade_with_progress(Grader& grader, const AnswerKey& key, const TestPlan& plan,
                          GradingOptions options, Console& console);
/// Builds, and grades with those two. Leaves the submission as it was built.
Grade run_solution(const AnswerKey& key, const TestPlan& plan, SolutionOptions& solution,
                   Console& console);

}  // namespace oxo
