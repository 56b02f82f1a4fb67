#include "console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/words.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// Empty until there is a rate to go by, and for a short wait.
std::string time_left(double seconds, std::size_t done, std::size_t left) {
  if (seconds < 2 || done == 0) return "";
  const auto rest =
      static_cast<std::size_t>(seconds * static_cast<double>(left) / static_cast<double>(done));
  return rest < 10    ? ""
         : rest < 120 ? say(", about {0} s left", rest)
                      : say(", about {0} min left", rest / 60);
}

/// It stays one line in a file or a pipe, where a program may look for it.
std::string for_standard_error(const std::string& message) {
  static const bool is_a_terminal = isatty(STDERR_FILENO) == 1;
  return is_a_terminal ? Style().wrap("oxo: " + message, "  ") : "oxo: " + message + '\n';
}

}  // namespace

Console::~Console() { erase_progress(); }

void Console::print(std::string_view text) {
  constexpr std::size_t batch = 1 << 15;
  if (pending_.size() + text.size() >= batch) flush();
  if (text.size() >= batch) return write(text);
  pending_ += text;
}

void Console::print_line(std::string_view text) {
  pending_ += text;
  print("\n");
}

void Console::flush() {
  if (!pending_.empty()) write(pending_);
  pending_.clear();
}

void Console::write(std::string_view text) {
  if (shows_progress_ && isatty(STDOUT_FILENO) == 1) erase_progress();
  has_failed_ = true;
  if (out_.descriptor() < 0) out_ = File::standard_output();
  out_.write(text);
  has_failed_ = false;
}

void Console::note(std::string_view message) {
  const std::lock_guard lock(mutex_);
  flush();
  erase_progress();
  print_to_standard_error(for_standard_error(say("note: {0}", printable(message))));
}

void Console::error(std::string_view message) {
  raise(Status::Failed);
  flush();
  erase_progress();
  print_to_standard_error(for_standard_error(printable(message)));
}

void Console::progress(std::size_t done, std::size_t total, std::string_view unit) {
  static const bool wanted = isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb";
  if (!wanted) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + std::chrono::milliseconds(100);
  if (!first_progress_ || done < first_progress_->second) first_progress_ = {now, done};
  const std::chrono::duration<double> spent = now - first_progress_->first;
  shows_progress_ = true;
  constexpr std::size_t width = 30;
  const std::string bar(total == 0 ? 0 : std::min(done, total) * width / total, '#');
  print_to_standard_error("\r\x1b[K" +
                          (total == 0 ? Word(done).text + ' ' + std::string(unit)
                                      : fmt::format("[{:{}}] ", bar, width) +
                                            say("{0} of {1} {2}", done, total, unit) +
                                            time_left(spent.count(), done - first_progress_->second,
                                                      total - std::min(done, total))));
}

void Console::erase_progress() {
  if (std::exchange(shows_progress_, false)) print_to_standard_error("\r\x1b[K");
}

void Console::raise(Status status) { status_ = std::max(status_, status); }

int Console::exit_status() const {
  constexpr std::array<int, 4> codes = {0, 1, 3, 2};
  return codes[static_cast<std::size_t>(status_)];
}

Style Console::style() {
  static const Style style{isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                           environment("TERM") != "dumb"};
  return style;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void print_to_standard_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace oxo
