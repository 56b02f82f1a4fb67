// Runs one program under limits. No shell is involved.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace oxo {

/// The time that a process has taken. Standing in line for a core counts as neither kind, so a busy
/// machine adds nothing.
struct Times {
  double cpu = 0;
  /// Asleep or blocked.
  double waiting = 0;

  friend Times operator-(Times a, Times b) { return {a.cpu - b.cpu, a.waiting - b.waiting}; }
};

/// The time and the output start anew with each record that a driver reports.
struct Limits {
  Times time;
  std::size_t memory = 0;
  std::size_t output = 0;
};

struct Launch {
  /// The first word is a path.
  std::vector<std::string> command;
  /// Empty to stay in the current folder.
  std::filesystem::path folder;
  /// NAME=VALUE, on top of this process's own.
  std::vector<std::string> environment;
  Limits limits;
  /// Added to both kinds of time before the first record.
  double startup_seconds = 0;

  std::string input;
  /// A driver's descriptor 4.
  std::string job;
  /// Called every few milliseconds and at the end, with the new records of descriptor 3, each with
  /// its end mark, and the time taken so far. The process is cancelled if it returns false.
  std::function<bool(std::string_view records, Times taken)> watch;
};

struct Ending {
  enum class Kind { Exited, Signalled, OverTime, Stalled, OutOfMemory, Flooded, Cancelled };
  Kind kind = Kind::Exited;
  /// The exit status or the signal.
  int code = 0;
  /// The start of the standard output, and the end of the standard error.
  std::string out;
  std::string err;

  bool succeeded() const { return kind == Kind::Exited && code == 0; }
};

/// Needs a Workspace to exist. Kills what the program leaves behind.
Ending run_process(const Launch& launch);

/// The path that a shell would run for this name.
std::optional<std::string> find_program(const std::string& name);

}  // namespace oxo
