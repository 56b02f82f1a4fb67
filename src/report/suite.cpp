#include "report/suite.hpp"

#include <utility>

#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "report/json.hpp"

namespace oxo {
namespace {

const std::string& answer_of(const Exercise& exercise, const NewTest& test) {
  return exercise.answer(test.test_case.outcome).text;
}

}  // namespace

std::string tests_text(const Exercise& exercise, NewTests tests) {
  std::string text;
  for (const NewTest& test : tests) {
    text += test.name + "\n  " + test.test_case.board.plain();
    if (exercise.k_varies()) text += say(" with k {0}", test.test_case.k);
    text += "   " + answer_of(exercise, test) + '\n';
    if (!test.catches.empty()) text += "  " + say("It fails code that {0}.", test.catches) + '\n';
  }
  return text;
}

std::string tests_json(const Exercise& exercise, NewTests tests) {
  std::string text;
  for (const NewTest& test : tests) text += json_text(new_test_json(exercise, test)) + '\n';
  return text;
}

std::vector<std::pair<std::string, std::string>> judge_files(const Exercise& exercise,
                                                             NewTests tests) {
  const bool one_each = exercise.program && exercise.program->boards == JudgeFormat::Boards::One;
  std::vector<std::pair<std::string, std::string>> files;
  std::vector<const TestInput*> inputs;
  std::string output;
  for (const NewTest& test : tests) {
    inputs.push_back(&test.test_case);
    output += answer_of(exercise, test) + '\n';
    if (!one_each && &test != &tests.back()) continue;
    files.emplace_back(judge_input(exercise, inputs), std::exchange(output, ""));
    inputs.clear();
  }
  return files;
}

}  // namespace oxo
