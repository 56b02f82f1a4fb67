#pragma once

#include <array>
#include <csignal>
#include <filesystem>
#include <string_view>

namespace oxo {

/// A temporary folder, and the promise that nothing outlives it: when it goes, so does every
/// process that was started while it existed, and no other. Until then Ctrl-C, SIGTERM and SIGHUP
/// are only noted, unless they were being ignored. No other thread may be running when it is made.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, std::string_view text) const;
  /// Copies the files and folders within `folder` that match a shell's `pattern`, unless they are
  /// here already. Returns whether there were any.
  bool copy_from(const std::filesystem::path& folder, const std::string& pattern) const;

  /// Whether one of those signals has come.
  static bool interrupted();
  /// Throws Interrupted if so.
  static void throw_if_interrupted();

 private:
  std::filesystem::path path_;
  std::array<struct sigaction, 4> earlier_actions_{};
};

}  // namespace oxo
