// A solution or a game that has been graded, which is where `grade` ends and `fix` starts.
#pragma once

#include "console.hpp"
#include "options.hpp"

namespace oxo {

class GradedFile {
 public:
  /// Throws a Failure if there is no verdict.
  GradedFile(const GradeCommandOptions& options, Console& console);
  GradedFile(const GradedFile&) = delete;
  GradedFile& operator=(const GradedFile&) = delete;

  /// Only a game has one.
  std::optional<Assumption> assumption;
  Exercise exercise;
  std::optional<AnswerKey> key;
  TestPlan plan;
  Grade grade;
  /// With its text, and the way in which it was built.
  Submission submission;

 private:
  void grade_game(const GradeCommandOptions& options, Console& console);
};

}  // namespace oxo
