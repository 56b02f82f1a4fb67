// A class's grades, for a teacher, a spreadsheet and Gradescope. Each submission is first made a
// JSON object, which is how it leaves the process that graded it.
#pragma once

#include <map>

#include "exercise/json.hpp"
#include "grade/mark.hpp"
#include "grade/runner.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// The grade's own JSON, with the file, the mark and the totals that it comes from.
Json submission_json(const std::string& file, const AnswerKey& key, const Grade& grade,
                     const MarkScheme& scheme);
Json ungraded_json(const std::string& file, const Exercise& exercise, ErrorKind kind,
                   const std::string& message);

/// Whether oxo or the machine is to blame that the submission has no mark.
inline bool is_unmarked(const Json& submission) { return submission.at("score").is_null(); }

std::string class_csv_heading();
std::string class_csv_row(const Json& submission);

/// `report` is what the student is to read.
Json gradescope_json(const Json& submission, const std::string& report, double points);

/// Writes the rows as they come, and keeps only what the summary needs.
class ClassTable {
 public:
  ClassTable(std::span<const std::string> files, Style style);

  std::string heading() const;
  std::string row(const Json& submission);
  std::string summary(std::size_t passed_over) const;

 private:
  struct Bug {
    std::size_t count = 0;
    std::string example;
  };

  std::string line(const std::string& file, const std::string& mark, const std::string& wrong,
                   const std::string& bug) const;
  std::string common_bugs() const;

  Style style_;
  std::size_t file_width_ = 0;
  std::size_t rows_ = 0;
  std::size_t right_ = 0;
  std::size_t broken_ = 0;
  std::size_t unmarked_ = 0;
  double sum_of_marks_ = 0;
  /// By fault code.
  std::map<std::string, Bug> bugs_;
};

}  // namespace oxo
