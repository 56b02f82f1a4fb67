#include "os/cores.hpp"
#include "os/failure.hpp"
#include "text/strings.hpp"
#include "toolchain.hpp"

namespace oxo {
namespace {

constexpr std::string_view usual_includes =
    "#include <bits/stdc++.h>\nusing namespace std;\nextern \"C\" char* gets(char*);\n";
constexpr std::string_view entry_file = "the call of the entry point";

std::string entry_call(const BuildJob& job) {
  const EntryPoint& entry = job.entry;
  const std::string callee = entry.owner.empty() ? entry.name : entry.owner + "()." + entry.name;
  return "\n\n#line 1 \"" + std::string(entry_file) +
         "\"\nvoid oxo_call(const char* oxo_line) { auto oxo_board = oxo_driver::make_" +
         std::string(name(job.exercise.shape)) + "(oxo_line); oxo_driver::describe(" + callee +
         "(oxo_board)); }\n";
}

/// Whether the first error is in the code that calls the solution.
bool blames_entry(const std::string& messages) {
  const std::size_t error = messages.find(" error: ");
  if (error == std::string::npos) return false;
  const std::string_view line = std::string_view(messages).substr(messages.rfind('\n', error) + 1);
  return line.starts_with(entry_file) || line.starts_with("adapter.hpp");
}

/// Whether the compiled solution has a global or a static that it could change, or calls a library
/// function that keeps state for it.
bool can_hold_state(const Workspace& workspace) {
  const auto lister = find_program("nm");
  if (!lister) return true;
  const Ending listed = run_tool(workspace, {*lister, "--format=sysv", "whole.o"});
  for (std::string_view rest = listed.out; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::string_view symbol = trim(line.substr(0, line.find('|')));
    const std::string_view section = line.substr(line.rfind('|') + 1);
    const bool is_writable = section.starts_with(".bss") || section.starts_with(".tbss") ||
                             section.starts_with(".tdata") ||
                             (section.starts_with(".data") && !section.starts_with(".data.rel.ro"));
    const bool is_the_compilers = symbol == "_ZStL8__ioinit" || symbol.starts_with("DW.ref.");
    if ((is_writable && !is_the_compilers) || symbol == "rand" || symbol == "strtok") return true;
  }
  return !listed.succeeded();
}

}  // namespace

Built build_cpp(const BuildJob& job) {
  const std::string compiler = need_program({"g++", "clang++"}, "sudo apt-get install g++");
  const Workspace& workspace = job.workspace;
  write_driver(workspace, "adapter.hpp");
  write_driver(workspace, "driver.cpp");
  // The compiler quotes lines from the file that #line names.
  workspace.write("oxo-solution.cpp", job.source.text);

  const auto compile = [&](std::string_view includes) {
    workspace.write("whole.cpp", (job.is_program() ? "" : "#include \"adapter.hpp\"\n") +
                                     std::string(includes) + "#line 1 \"oxo-solution.cpp\"\n" +
                                     job.source.text + (job.is_program() ? "\n" : entry_call(job)));
    return run_tool(workspace, {compiler, "-std=gnu++20", "-O2", "-w", "-DONLINE_JUDGE", "-pipe",
                                "-fdiagnostics-color=never", "-c", "whole.cpp"});
  };
  Built built{.command = {workspace.path() / "solution"}, .runtime_memory = 8 << 20};
  Ending compiled;
  Ending driver;
  in_parallel(2, 2, [&](std::size_t task) {
    if (task == 1) {
      driver = run_tool(workspace, {compiler, "-std=gnu++20", "-c", "driver.cpp"});
      return;
    }
    const bool has_includes = job.source.text.find("include") != std::string::npos;
    if (has_includes) compiled = compile("");
    if (has_includes && compiled.succeeded()) return;
    const Ending supplied = compile(usual_includes);
    if (has_includes && supplied.succeeded()) {
      built.notes.emplace_back("it compiles only with the usual includes, which were supplied");
    }
    // The user's own names may clash with those of the includes.
    const bool own_code_compiles = has_includes && blames_entry(compiled.out);
    if (supplied.succeeded() || !own_code_compiles) compiled = supplied;
  });
  if (!driver.succeeded()) throw Failure("the C++ driver does not compile:\n" + driver.out);
  if (!compiled.succeeded() && blames_entry(compiled.out)) {
    const std::size_t start = compiled.out.find("error: ");
    fail_for_entry_point(job.exercise, job.entry, job.source,
                         compiled.out.substr(start, compiled.out.find('\n', start) - start));
  }
  if (compiled.succeeded()) {
    // Binding every symbol at the start spares each fork that work.
    compiled = run_tool(workspace, {compiler, "whole.o", "driver.o", "-pthread",
                                    "-Wl,--wrap=main,-z,now", "-o", "solution"});
  }
  if (!compiled.succeeded()) fail_to_compile(job.source, compiled.out, "oxo-solution.cpp");
  built.holds_no_state = !job.is_program() && !can_hold_state(workspace);
  return built;
}

}  // namespace oxo
