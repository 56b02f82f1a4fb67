#include "exercise/driver_protocol.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "exercise/calls.hpp"
#include "exercise/driver_sentences.hpp"
#include "exercise/judge_format.hpp"
#include "text/joined.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

std::string describe_shape(Shape shape) {
  switch (shape) {
    case Shape::Strings: return say("a list of strings");
    case Shape::String: return say("one string");
    case Shape::Characters: return say("rows of characters");
    case Shape::Moves: return say("a list of moves");
    case Shape::Numbers: break;
  }
  return say("rows of numbers");
}

}  // namespace

std::vector<std::string> argument_rows(const Exercise& exercise, const Board& board,
                                       std::string_view between) {
  if (exercise.shape != Shape::Moves) {
    return rows_of(exercise, board, exercise.shape == Shape::Numbers ? between : "");
  }
  std::vector<std::string> rows;
  for (const Cell move : referee(board, exercise.rules).moves) {
    rows.push_back(std::to_string(move.row) + std::string(between) + std::to_string(move.column));
  }
  return rows;
}

std::string arguments_json(const Exercise& exercise, const TestInput& input) {
  const Shape shape = exercise.shape;
  const std::vector<std::string> rows = argument_rows(exercise, input.board, ",");
  std::string json = "[";
  if (shape == Shape::String) {
    json += string_literal(joined(rows, ""));
    return json + ']';
  }
  if (rows.empty()) json += '[';
  for (const std::string& row : rows) {
    json += &row == rows.data() ? '[' : ',';
    if (shape == Shape::Strings) {
      json += string_literal(row);
    } else if (shape != Shape::Characters) {
      json += '[' + row + ']';
    } else {
      for (const char& cell : row)
        json += (&cell == row.data() ? '[' : ',') + string_literal({&cell, 1});
      json += ']';
    }
  }
  json += "]]";
  return json;
}

std::string job_line(const Exercise& exercise, std::span<const TestInput* const> inputs) {
  if (!exercise.checks.empty()) {
    const auto line = [&](const Call& call) {
      return joined(call_lines(exercise.layout, exercise.rules, inputs[0]->board, call), "\n");
    };
    return joined(calls_for(exercise, *make_test_case(exercise, *inputs[0])), "\n", line);
  }
  if (!exercise.program) return arguments_json(exercise, *inputs[0]);
  std::string line = judge_input(exercise, inputs);
  line.pop_back();
  std::replace(line.begin(), line.end(), '\n', '\t');
  return line;
}

Binding::Binding(const Record& record)
    : how(printable(record.fields[0])),
      owner(printable(record.fields[1])),
      name(printable(record.fields[2])),
      parameter_type(printable(record.fields[3])),
      result_type(printable(record.fields[4])) {}

Record::Record(std::string_view text) : tag(take_field(text, '\x1f')) {
  for (std::string_view& field : fields) field = take_field(text, '\x1f');
}

bool Record::is_note() const {
  return tag == "supplied" || tag == "moved" || tag == "stopped" || tag == "note";
}

bool Record::is_unknown() const { return trim(fields[0]) == "Unknown"; }

std::uint16_t Record::line() const { return parse_number<std::uint16_t>(fields[2]).value_or(0); }

std::string describe_thrown(const Record& record) {
  if (record.is_unknown()) return from_a_driver(record.fields[1]);
  std::string text(record.fields[0].substr(0, record.fields[0].find(' ')));
  if (!record.fields[1].empty()) text += ": " + std::string(record.fields[1]);
  return record.fields[2].empty() ? text : say("{0} (line {1})", text, record.fields[2]);
}

std::string describe_stop(const Record& record) {
  return parse_number(record.fields[0]) ? say("a call to exit") : describe_thrown(record);
}

std::string describe_notice(const Record& record) {
  if (record.tag == "note") return from_a_driver(record.fields[0]);
  if (record.tag == "supplied") {
    return say("imported {0} for it, which not every site does", record.fields[0]);
  }
  if (record.tag == "moved") {
    return say("graded {0}, though the site needs it to be called {1}", record.fields[0],
               record.fields[1]);
  }
  return say("loading it stopped at {0}. The function is graded, but the site would stop there too",
             describe_stop(record));
}

std::string missing_entry_point(const Exercise& exercise, const EntryPoint& entry,
                                std::string_view file, std::span<const std::string> definitions) {
  constexpr std::size_t most_names = 12;
  const std::string names =
      joined(definitions.first(std::min(definitions.size(), most_names)), ", ");
  const std::string instead = names.empty() ? "" : '\n' + say("It defines: {0}", printable(names));
  if (exercise.program)
    return say("{0} has no entry point: a program needs a main function.", file) + instead;
  const std::string wanted =
      entry.is_property
          ? say("a class {0} with a property {1} and a constructor", entry.owner, entry.name)
      : entry.owner.empty() ? say("a function {0}", entry.name)
                            : say("a class {0} with a method {1}", entry.owner, entry.name);
  return say("{0} has no entry point: it needs {1} that takes {2}.", file, wanted,
             describe_shape(exercise.shape)) +
         instead;
}

std::string unfit_entry_point(const Exercise& exercise, const EntryPoint& entry,
                              std::string_view file, std::string_view detail) {
  return say("{0}: {1} cannot be called as the site calls it, with {2}.", file,
             entry.is_property ? entry.owner : entry.name, describe_shape(exercise.shape)) +
         '\n' + from_a_driver(detail);
}

}  // namespace oxo
