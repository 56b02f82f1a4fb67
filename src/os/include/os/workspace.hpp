#pragma once

#include <array>
#include <csignal>
#include <filesystem>
#include <string_view>

namespace oxo {

/// A temporary folder, and the promise that nothing outlives it. While it exists, Ctrl-C, SIGTERM
/// and SIGHUP unwind the stack. When it goes, so does every descendant of this process.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, std::string_view text) const;

  /// Throws Interrupted once one of those signals has come.
  static void throw_if_interrupted();

 private:
  std::filesystem::path path_;
  std::array<struct sigaction, 4> earlier_actions_{};
};

}  // namespace oxo
