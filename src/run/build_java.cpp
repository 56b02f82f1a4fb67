#include "exercise/answer_key.hpp"
#include "os/file.hpp"
#include "text/strings.hpp"
#include "toolchain.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

/// These go at the start of line 1, so that no line number changes.
constexpr std::string_view usual_imports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; ";

/// Blanks the package line and each top-level `public`, which tie a class to a path.
std::string free_of_its_path(std::string source) {
  const std::string code = code_only(source);
  const auto in_name = [&](std::size_t i) {
    return i < code.size() && (std::isalnum(code[i] & 0xFF) != 0 || code[i] == '_' || code[i] < 0);
  };
  int depth = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    depth += code[i] == '{' ? 1 : code[i] == '}' ? -1 : 0;
    const auto at = [&](std::string_view word) {
      return code.compare(i, word.size(), word) == 0 && !in_name(i - 1) &&
             !in_name(i + word.size());
    };
    if (depth != 0 || !(at("public") || at("package"))) continue;
    const std::size_t end = at("public") ? i + 6 : code.find(';', i) + 1;
    for (std::size_t k = i; k < end; ++k) source[k] = source[k] == '\n' ? '\n' : ' ';
  }
  return source;
}

/// The enum of the answers, which the site keeps in a file of its own.
std::string missing_enum(const BuildJob& job) {
  const std::string& type = job.entry.enum_type;
  if (type.empty() || declares_enum(job.source, type)) return "";
  return "enum " + type + " {" + enum_members(job.exercise, Language::Java) + '}';
}

/// Points each use of System.exit in a class file at the driver's exit.
std::string with_exit_redirected(std::string code) {
  const auto number = [&](std::size_t at) {
    return static_cast<std::size_t>((code.at(at) & 0xFF) << 8 | (code.at(at + 1) & 0xFF));
  };
  const auto bytes_of = [](std::size_t value) {
    return std::string{static_cast<char>(value >> 8), static_cast<char>(value & 0xFF)};
  };
  // The size of each kind of constant, by its tag. A long or a double fills two places.
  constexpr std::array<int, 21> sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5,
                                         5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
  const std::size_t count = number(8);
  std::vector<std::size_t> offsets(count + 1);
  std::size_t end = 10;
  for (std::size_t i = 1; i < count; ++i) {
    offsets[i] = end;
    const char tag = code.at(end);
    end += sizes.at(tag) + (tag == 1 ? number(end + 1) : 0);
    if (tag == 5 || tag == 6) ++i;
  }
  // A class and a name-and-type both start with the index of their name.
  const auto name_at = [&](std::size_t index) {
    const std::size_t text = offsets.at(number(offsets.at(index) + 1));
    return code.substr(text + 3, number(text + 1));
  };
  for (const std::size_t at : offsets) {
    const bool is_method = at != 0 && code[at] == 10;
    if (is_method && name_at(number(at + 1)) == "java/lang/System" &&
        name_at(number(at + 3)) == "exit") {
      code.replace(at + 1, 2, bytes_of(count + 1));
    }
  }
  const std::string driver = "oxodriver/Driver";
  code.insert(end, '\x01' + bytes_of(driver.size()) + driver + '\x07' + bytes_of(count));
  return code.replace(8, 2, bytes_of(count + 2));
}

}  // namespace

Built build_java(const BuildJob& job) {
  const std::string install = "sudo apt-get install default-jdk-headless";
  const std::string javac = need_program({"javac"}, install);
  const std::string java =
      need_program({fs::canonical(javac).replace_filename("java"), "java"}, install);
  const Workspace& workspace = job.workspace;
  write_driver(workspace, "Driver.java");
  workspace.write("OxoSolution.java",
                  std::string(usual_imports) + free_of_its_path(job.source.text));
  workspace.write("OxoAnswers.java", missing_enum(job));
  const Ending compiled =
      run_tool(workspace,
               {javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                "-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp",
                "classes", "-d", "classes", "OxoSolution.java", "OxoAnswers.java", "Driver.java"});
  if (!compiled.succeeded()) {
    fail_to_compile(job.source, replace_all(compiled.out, usual_imports, ""), "OxoSolution.java");
  }
  for (const fs::directory_entry& file : fs::directory_iterator(workspace.path() / "classes")) {
    if (!file.is_regular_file()) continue;
    write_file(file, with_exit_redirected(read_file(file, std::size_t{64} << 20)));
  }
  return {.command = {java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                      "-XX:-OmitStackTraceInFastThrow", "-XX:+UnlockDiagnosticVMOptions",
                      "-XX:-BytecodeVerificationRemote", "-XX:-PrintWarnings", "-Xss16m",
                      "-Xmx" + std::to_string(job.memory_limit), "-Djava.io.tmpdir=.", "-cp",
                      "classes", "oxodriver.Driver"},
          .path = "classes",
          .runtime_memory = 256 << 20};
}

}  // namespace oxo
