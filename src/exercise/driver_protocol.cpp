#include "exercise/driver_protocol.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "text/numbers.hpp"

namespace oxo {
namespace {

std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

}  // namespace

std::string job_line(const Exercise& exercise, std::span<const TestInput* const> inputs) {
  std::string line;
  if (exercise.program) {
    line = judge_input(exercise, inputs);
    std::replace(line.begin(), line.end(), '\n', '\t');
  } else {
    const std::string_view between = exercise.shape == Shape::Numbers ? "," : "";
    for (const std::string& row : rows_of(exercise, inputs[0]->board, between)) line += row + '\t';
  }
  line.pop_back();
  return line;
}

Record::Record(std::string_view text) : tag(take_field(text, '\x1f')) {
  for (std::string_view& field : fields) field = take_field(text, '\x1f');
}

bool Record::is_note() const { return tag == "supplied" || tag == "moved" || tag == "stopped"; }

std::string describe_thrown(const Record& record) {
  std::string text(record.fields[0].substr(0, record.fields[0].find(' ')));
  if (!record.fields[1].empty()) text += ": " + std::string(record.fields[1]);
  return record.fields[2].empty() ? text : say("{0} (line {1})", text, record.fields[2]);
}

std::string describe_notice(const Record& record) {
  if (record.tag == "supplied") {
    return say("imported {0} for it, which not every site does", record.fields[0]);
  }
  if (record.tag == "moved") {
    return say("graded {0}, though the site needs it to be called {1}", record.fields[0],
               record.fields[1]);
  }
  if (record.fields[0].empty()) return "";
  const std::string cause =
      parse_number(record.fields[0]) ? say("a call to exit") : describe_thrown(record);
  if (record.tag == "missing") return say("Loading it stopped at {0}.", cause);
  return say("loading it stopped at {0}. The function is graded, but the site would stop there too",
             cause);
}

std::string missing_entry_point(const Exercise& exercise, const EntryPoint& entry,
                                std::string_view file) {
  if (exercise.program)
    return say("{0} has no entry point: a program needs a main function.", file);
  const std::array<std::string, 4> shapes = {say("a list of strings"), say("one string"),
                                             say("rows of characters"), say("rows of numbers")};
  const std::string& shape = shapes[static_cast<std::size_t>(exercise.shape)];
  const std::string wanted =
      entry.is_property
          ? say("a class {0} with a property {1} and a constructor", entry.owner, entry.name)
      : entry.owner.empty() ? say("a function {0}", entry.name)
                            : say("a class {0} with a method {1}", entry.owner, entry.name);
  return say("{0} has no entry point: it needs {1} that takes {2}.", file, wanted, shape);
}

}  // namespace oxo
