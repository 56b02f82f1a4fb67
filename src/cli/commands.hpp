// A file each. A command throws a Failure when it cannot go on.
#pragma once

#include "console.hpp"
#include "options.hpp"

namespace oxo {

void run_command(const CheckOptions& options, Console& console);
void run_command(const AnswerOptions& options, Console& console);
void run_command(const GradeCommandOptions& options, Console& console);
void run_command(const AuditOptions& options, Console& console);
void run_command(const SuiteOptions& options, Console& console);
void run_command(const BoardsOptions& options, Console& console);
void run_command(const ExercisesOptions& options, Console& console);

/// A built-in exercise, or the one in a .toml file.
Exercise load_exercise(const std::string& name);

/// The key for the solution's language. Gives `exercise` the process that the options ask for.
AnswerKey key_for(Exercise& exercise, const SolutionOptions& solution);

/// Grades with notes and a progress bar.
Grade run_solution(const AnswerKey& key, const TestPlan& plan, const SolutionOptions& solution,
                   Console& console);

}  // namespace oxo
