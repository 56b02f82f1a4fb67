// What a driver is told, and what it says besides answers. drivers/README.md has the protocol.
#pragma once

#include <span>

#include "exercise/exercise.hpp"

namespace oxo {

/// A line of the job, without its line end: a function's one board, or a program's whole input.
std::string job_line(const Exercise& exercise, std::span<const TestInput* const> inputs);

struct Record {
  explicit Record(std::string_view text);

  /// Something that the user should be told, though grading goes on.
  bool is_note() const;

  std::string_view tag;
  std::array<std::string_view, 3> fields;
};

/// The exception of a `thrown` record, with its line.
std::string describe_thrown(const Record& record);

/// The sentence for a `supplied`, `stopped` or `missing` record. It may be empty for the last.
std::string describe_notice(const Record& record);

/// Says what `file` lacks.
std::string missing_entry_point(const Exercise& exercise, const EntryPoint& entry,
                                std::string_view file);

}  // namespace oxo
