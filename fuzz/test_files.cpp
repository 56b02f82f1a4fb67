// Every test that is read has a place.
#include "audit/test_files.hpp"

#include "fuzz.hpp"

void oxo::try_input(unsigned choice, std::string_view text) {
  const Exercise& exercise = built_in_exercises()[choice % built_in_exercises().size()];
  GivenSuite suite = read_suite(exercise, {"a", std::string(text)}, {});
  read_judge_files(exercise, {"a", std::string(text)}, {"b", "yes\nno\n"}, suite);
  for (const GivenTest& test : suite.tests) require(test.place.starts_with("a:"));
}
