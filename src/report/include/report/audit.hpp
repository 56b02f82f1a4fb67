// An audit for people and for programs.
#pragma once

#include "audit/test_files.hpp"
#include "grade/grade.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// How one real solution fares.
struct SolutionAudit {
  AnswerKey key;
  Grade grade;
  /// The places of the tests that it fails.
  std::vector<std::string> failed;

  bool slips_through() const { return failed.empty() && grade.wrong > 0; }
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
