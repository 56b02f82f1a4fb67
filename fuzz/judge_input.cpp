// A board that is read from a judge's input is written back as one that reads the same.
#include "exercise/judge_format.hpp"
#include "exercise/judge_format_reader.hpp"
#include "fuzz.hpp"

void oxo::try_input(unsigned choice, std::string_view text) {
  const Exercise& exercise = built_in_exercises()[choice % built_in_exercises().size()];
  if (!exercise.program) return;
  for (const JudgeReading& reading : read_judge_input(exercise, text)) {
    require(reading.given || is_safe_message(reading.error.message));
    if (!reading.given) continue;
    const TestInput* given = &*reading.given;
    const auto again = read_judge_input(exercise, judge_input(exercise, {&given, 1}));
    require(again.size() == 1 && again[0].given == reading.given);
  }
}
