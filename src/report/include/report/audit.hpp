// An audit for people and for programs.
#pragma once

#include "audit/suite_run.hpp"
#include "audit/test_files.hpp"
#include "grade/grade.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// How one real solution fares.
struct SolutionAudit : SuiteRun {
  AnswerKey key;
  Grade grade;

  bool slips_through() const { return passes() && grade.wrong > 0; }
  /// Whether it is known both if the solution is right and if the suite passes it.
  bool is_settled() const {
    return (grade.wrong > 0 || grade.result() == Grade::Result::Right) &&
           (passes() || !failed.empty());
  }
};

struct AuditReport {
  const Exercise& exercise;
  const GivenSuite& suite;
  Audit audit;
  std::optional<SolutionAudit> solution;
};

std::string audit_text(const AuditReport& report, Style style);

/// One JSON object, without a line end.
std::string audit_json(const AuditReport& report);

}  // namespace oxo
