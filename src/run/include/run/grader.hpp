// Builds a solution, runs it on every test case and confirms what it gets wrong.
#pragma once

#include "grade/grade.hpp"
#include "os/process.hpp"

namespace oxo {

/// A source file or, where the key has no language, a command.
struct Submission {
  std::string file;
  std::vector<std::string> command;
};

struct GradeOptions {
  Limits limits;
  std::size_t jobs = 1;
  bool explain = true;
  /// These are called from several threads, one at a time each.
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
  std::function<void(std::size_t done, std::size_t total)> on_progress = [](auto, auto) {};
};

struct Graded {
  Grade grade;
  /// One for each test case.
  std::vector<Reply> replies;
};

/// Throws a Failure if the solution cannot be built or started.
Graded grade_solution(const AnswerKey& key, const TestPlan& plan, const Submission& submission,
                      const GradeOptions& options);

}  // namespace oxo
