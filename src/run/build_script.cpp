// Python and JavaScript, whose drivers compile the source themselves.
#include "os/failure.hpp"
#include "text/strings.hpp"
#include "toolchain.hpp"

namespace oxo {

Built build_python(const BuildJob& job) {
  std::string python = need_program({"python3"}, "sudo apt-get install python3");
  // A version manager's stand-in is slow to start, so it is asked once for the real one.
  if (!python.starts_with("/usr/bin/")) {
    const Ending asked =
        run_tool(job.workspace, {python, "-S", "-c", "import sys;print(sys.executable)"});
    if (!asked.succeeded()) throw Failure(python + " does not run: " + asked.out);
    python = find_program(std::string(trim(asked.out))).value_or(python);
  }
  for (const char* name : {"driver.py", "oxo_source.py", "oxo_state.py"})
    write_driver(job.workspace, name);
  job.workspace.write("oxo-solution.py", job.source.text);
  return {.command = {python, "-B", "-X", "utf8", "driver.py"},
          .path = "oxo-solution.py",
          .environment = {"PYTHONHASHSEED=0", "PYTHONUNBUFFERED="},
          .runtime_memory = 32 << 20};
}

Built build_javascript(const BuildJob& job) {
  const std::string node = need_program({"node", "nodejs"}, "sudo apt-get install nodejs");
  for (const char* name : {"driver.mjs", "function.mjs", "snapshot.mjs", "values.mjs"}) {
    write_driver(job.workspace, name);
  }
  job.workspace.write("oxo-solution.js", job.source.text);
  return {.command = {node, "--no-warnings", "driver.mjs"},
          .path = "oxo-solution.js",
          .runtime_memory = 128 << 20};
}

}  // namespace oxo
