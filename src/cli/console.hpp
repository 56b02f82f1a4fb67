// Results go to standard output, notes and errors to standard error.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "os/file.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// In rising rank: the highest that occurs decides the exit status.
enum class Status { Well, Finding, Undecided, Failed };

class Console {
 public:
  ~Console();

  void print(std::string_view text);
  void print_line(std::string_view text);
  void flush();
  /// Whether a write to standard output has failed.
  bool has_failed() const { return has_failed_; }

  void note(std::string_view message);
  /// Also raises the status to Failed.
  void error(std::string_view message);

  /// A bar on standard error, if that is a terminal and the job is a long one. A `total` of 0 is
  /// unknown. It and note() may be called from other threads.
  void progress(std::size_t done, std::size_t total, std::string_view unit);

  void raise(Status status);
  int exit_status() const;

  /// Colour only on a terminal, and never with NO_COLOR.
  static Style style();

 private:
  void write(std::string_view text);
  void erase_progress();

  std::recursive_mutex mutex_;
  std::chrono::steady_clock::time_point next_progress_ =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
  /// When the bar was first drawn, and how much was done then.
  std::optional<std::pair<std::chrono::steady_clock::time_point, std::size_t>> first_progress_;
  bool shows_progress_ = false;
  bool has_failed_ = false;
  File out_;
  std::string pending_;
  Status status_ = Status::Well;
};

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// Never throws: there is nowhere left to report a failure.
void print_to_standard_error(std::string_view text);

}  // namespace oxo
