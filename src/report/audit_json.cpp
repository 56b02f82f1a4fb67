#include "core/words.hpp"
#include "report/audit.hpp"
#include "report/grade.hpp"
#include "report/json.hpp"
#include "report/suite.hpp"

namespace oxo {

std::string audit_json(const AuditReport& report) {
  const Exercise& exercise = report.exercise;
  const Audit& audit = report.audit;
  Json json = {{"tests", audit.tests},           {"mislabelled", Json::array()},
               {"survivors", Json::array()},     {"add", Json::array()},
               {"out_of_bounds", Json::array()}, {"withdrawn", report.suite.withdrawn},
               {"catalogue", audit.faults},      {"exhaustive", !audit.sampled}};
  const bool is_code = report.suite.form == GivenSuite::Form::Code;
  json["answers_checked"] = !is_code;
  if (is_code) {
    json["skipped"] = report.suite.code.skipped;
    json["without_board"] = Json::array();
    for (const auto& [name, place] : report.suite.code.without_a_board)
      json["without_board"].push_back({{"name", name}, {"place", place}});
    json["code"] = audit.add.empty() ? "" : tests_like(exercise, report.suite, audit.add);
  }
  const auto add = [&](const char* list, const TestInput& given, const Json& more) {
    json[list].push_back(case_json(exercise, given));
    json[list].back().update(more);
  };
  for (const auto& [test, right] : audit.mislabelled) {
    add("mislabelled", test.given,
        {{"expected", test.expected},
         {"right", exercise.answer(right).text},
         {"place", test.place}});
  }
  for (const auto& [test, reason] : audit.out_of_bounds) {
    add("out_of_bounds", test.given,
        {{"expected", test.expected}, {"reason", reason}, {"place", test.place}});
  }
  for (const Survivor& survivor : audit.survivors) {
    add("survivors", survivor.simplest,
        {{"fault", say("Code that {0}.", survivor.clause)},
         {"wrong", survivor.wrong},
         {"group", survivor.group}});
  }
  for (const NewTest& test : audit.add) json["add"].push_back(new_test_json(exercise, test));
  if (const auto& solution = report.solution) {
    json["solution"] = grade_json(solution->key, solution->grade);
    json["solution"]["passes"] = solution->passes();
    json["solution"]["failed_tests"] = solution->failed;
  }
  return json_text(json);
}

}  // namespace oxo
