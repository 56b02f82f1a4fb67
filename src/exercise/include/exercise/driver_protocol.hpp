// What a driver is told, and what it says besides answers. languages/drivers.md has the protocol.
#pragma once

#include <span>

#include "exercise/exercise.hpp"

namespace oxo {

/// The rows of a function's argument, with `between` between any numbers.
std::vector<std::string> argument_rows(const Exercise& exercise, const Board& board,
                                       std::string_view between);

/// The arguments of a function's call, as a JSON array. Only this knows the shapes of a board.
std::string arguments_json(const Exercise& exercise, const TestInput& input);

/// A line of the job, without its line end: a function's arguments, or a program's whole input. For
/// a game it is several lines, one for each call.
std::string job_line(const Exercise& exercise, std::span<const TestInput* const> inputs);

struct Record {
  explicit Record(std::string_view text);

  /// Something that the user should be told, though grading goes on.
  bool is_note() const;
  /// No exception is called Unknown: it is a driver's word for an answer that it cannot trust.
  bool is_unknown() const;
  /// The solution's line, from 1, where the fields are those of `thrown`. 0 if there is none.
  std::uint16_t line() const;

  std::string_view tag;
  std::array<std::string_view, 5> fields;
};

/// The exception of a `thrown` record, with its line.
std::string describe_thrown(const Record& record);

/// What ended the loading, from a `stopped` or `missing` record that has fields.
std::string describe_stop(const Record& record);

/// The sentence for a record that is a note.
std::string describe_notice(const Record& record);

/// What a driver has found to call, in the words of the solution's source.
struct Binding {
  Binding() = default;
  /// From a `bound` record.
  explicit Binding(const Record& record);

  /// "function", "static", "instance", "inner" or "property".
  std::string how;
  std::string owner;
  /// Empty if no driver has reported.
  std::string name;
  std::string parameter_type;
  std::string result_type;
};

/// One for each function that was called. Only a game has several.
using Bindings = std::vector<Binding>;

/// Says what `file` lacks, and which names it has instead.
std::string missing_entry_point(const Exercise& exercise, const EntryPoint& entry,
                                std::string_view file, std::span<const std::string> definitions);

/// Says that `file` has the entry point, but with other parameters.
std::string unfit_entry_point(const Exercise& exercise, const EntryPoint& entry,
                              std::string_view file, std::string_view detail);

}  // namespace oxo
