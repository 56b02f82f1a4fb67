#include "commands.hpp"
#include "exercise/judge_format.hpp"
#include "inputs.hpp"
#include "read/located.hpp"
#include "stream/lines.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

void print_answer(const Exercise& exercise, const TestInput& given, Console& console) {
  const auto size_error = exercise.size_error(given);
  const auto outcome = size_error ? std::nullopt : exercise.outcome_of(given);
  if (size_error) {
    console.error(in_quotes(given.board.plain()) + ": " + *size_error);
  } else if (!outcome) {
    console.error(in_quotes(given.board.plain()) + ": the search ran out of steps");
  }
  console.print_line(outcome      ? exercise.answer(*outcome).text
                     : size_error ? "unreadable"
                                  : "undecided");
}

class AnswerSink : public BoardSink {
 public:
  AnswerSink(const Exercise& exercise, Console& console) : exercise_(exercise), console_(console) {}

  void take(const Reading& reading) override {
    if (!reading.board) return console_.print_line("unreadable");
    print_answer(exercise_, {*reading.board, exercise_.rules.k}, console_);
  }

 private:
  const Exercise& exercise_;
  Console& console_;
};

void answer_judge_input(const Exercise& exercise, const std::string& input, Console& console) {
  LineSource source(open_input(input));
  JudgeReader reader(exercise);
  std::vector<JudgeReading> readings;
  for (bool more = true; more; readings.clear()) {
    std::string_view lines = source.next();
    more = !lines.empty();
    while (!lines.empty()) reader.add_line(take_line(lines), readings);
    if (!more) reader.finish(readings);
    for (const JudgeReading& reading : readings) {
      if (reading.given) {
        print_answer(exercise, *reading.given, console);
        continue;
      }
      console.error(located(source.name(), reading.error));
      if (reading.fatal) return;
      console.print_line("unreadable");
    }
    console.flush();
  }
}

}  // namespace

void run_command(const AnswerOptions& options, Console& console) {
  const Exercise exercise = load_exercise(options.exercise);
  AnswerSink sink(exercise, console);
  for (const std::string& input : options.inputs) {
    if (exercise.program && (!is_typed(input) || exercise.k_varies())) {
      answer_judge_input(exercise, input, console);
    } else {
      read_input(input, exercise.read_options(), console, sink);
    }
  }
}

}  // namespace oxo
