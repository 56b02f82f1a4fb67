// From a source file to a driver that is ready to run.
#pragma once

#include "exercise/exercise.hpp"
#include "os/process.hpp"
#include "os/workspace.hpp"

namespace oxo {

struct Source {
  /// As the user wrote it, for messages.
  std::string name;
  /// UTF-8.
  std::string text;
};

struct BuildJob {
  const Workspace& workspace;
  const Exercise& exercise;
  /// Empty for a program.
  const EntryPoint& entry;
  const Source& source;
  std::size_t memory_limit = 0;

  bool is_program() const { return exercise.program.has_value(); }
};

struct Built {
  /// The driver's arguments follow these.
  std::vector<std::string> command;
  /// The driver's PATH argument.
  std::string path;
  std::vector<std::string> environment;
  /// What the runtime takes before the solution starts.
  std::size_t runtime_memory = 0;
  /// Whether the driver's `fresh` mode may be tried.
  bool emulates = true;
  /// Nothing of one call can reach the next, so the `fresh` mode is needless.
  bool holds_no_state = false;
  std::vector<std::string> notes;
};

/// These throw a Failure for a missing compiler, a compile error or a missing entry point.
Built build_cpp(const BuildJob& job);
Built build_java(const BuildJob& job);
Built build_python(const BuildJob& job);
Built build_javascript(const BuildJob& job);
Built build_csharp(const BuildJob& job);

/// The first of `names` on the PATH. The Failure says to run `install`.
std::string need_program(std::initializer_list<std::string> names, const std::string& install);

/// Copies a file of drivers/ into the workspace.
void write_driver(const Workspace& workspace, const std::string& name);

/// Runs a compiler in the workspace. Its two streams are joined in `out`.
Ending run_tool(const Workspace& workspace, std::vector<std::string> command,
                std::vector<std::string> environment = {});

/// `messages` call the source `alias`.
[[noreturn]] void fail_to_compile(const Source& source, std::string messages,
                                  std::string_view alias);
[[noreturn]] void fail_for_entry_point(const Exercise& exercise, const EntryPoint& entry,
                                       const Source& source, const std::string& detail = "");

/// Java or C# with spaces in place of its comments and of what its literals hold.
std::string code_only(std::string_view source);

bool declares_enum(const Source& source, const std::string& name);

}  // namespace oxo
