// Runs one program under limits. No shell is involved.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/cores.hpp"

namespace oxo {

/// The time and the output start anew with each record that a driver reports.
struct Limits {
  double seconds = 2;
  std::size_t memory = std::size_t{512} << 20;
  std::size_t output = std::size_t{1} << 20;
};

struct Launch {
  /// The first word is a path.
  std::vector<std::string> command;
  /// Empty to stay in the current folder.
  std::filesystem::path folder;
  /// NAME=VALUE, on top of this process's own.
  std::vector<std::string> environment;
  Limits limits;
  /// Added to the time before the first record.
  double startup_seconds = 0;

  std::string input;
  /// A driver's descriptor 4.
  std::string job;
  /// Gets each record of descriptor 3.
  std::function<void(std::string_view)> on_record;
  const std::atomic<bool>* cancelled = nullptr;
};

struct Ending {
  enum class Kind { Exited, Signalled, TimedOut, OutOfMemory, Flooded, Cancelled };
  Kind kind = Kind::Exited;
  /// The exit status or the signal.
  int code = 0;
  double seconds = 0;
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
