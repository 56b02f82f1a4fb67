// Calls the SDK's compiler directly, which needs no project file and no network.
#include <cstring>

#include "exercise/answer_key.hpp"
#include "os/cores.hpp"
#include "os/failure.hpp"
#include "toolchain.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

struct Sdk {
  std::string dotnet;
  std::string compiler;
  fs::path references;
  /// "10.0".
  std::string version;
};

/// The subfolder with the highest number in its name, or an empty path.
fs::path newest_in(const fs::path& folder) {
  fs::path newest;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (strverscmp(entry.path().c_str(), newest.c_str()) > 0) newest = entry;
  }
  return newest;
}

Sdk find_sdk() {
  std::vector<fs::path> roots;
  if (const char* root = std::getenv("DOTNET_ROOT")) roots.emplace_back(root);
  if (const auto program = find_program("dotnet")) {
    const fs::path folder = fs::canonical(*program).parent_path();
    roots.insert(roots.end(), {folder, folder / "../lib/dotnet"});
  }
  if (const char* home = std::getenv("HOME")) {
    roots.push_back(fs::path(home) / ".local/share/oxo/dotnet/lib/dotnet");
    roots.push_back(fs::path(home) / ".dotnet");
  }
  for (const fs::path& root : roots) {
    const fs::path sdk = newest_in(root / "sdk");
    const fs::path pack = newest_in(root / "packs/Microsoft.NETCore.App.Ref");
    const fs::path references = pack.empty() ? pack : newest_in(pack / "ref");
    if (sdk.empty() || references.empty()) continue;
    const std::string framework = references.filename();
    if (strverscmp(framework.c_str(), "net8.0") < 0) continue;
    return {root / "dotnet", sdk / "Roslyn/bincore/csc.dll", references, framework.substr(3)};
  }
  throw Failure(
      "the .NET SDK, 8 or later, is not installed. To install it on Ubuntu: sudo apt-get install "
      "dotnet-sdk-8.0\nAnywhere else: micromamba create -y -p ~/.local/share/oxo/dotnet -c "
      "conda-forge dotnet-sdk=10");
}

/// Sends the calls that would reach past one board to drivers/Hooks.cs. No column moves.
std::string with_hooks(std::string source) {
  for (const std::string_view call :
       {"System.Environment.Exit(", "Environment.Exit(", "System.Console.OpenStandardInput(",
        "Console.OpenStandardInput(", "System.Console.OpenStandardOutput(",
        "Console.OpenStandardOutput("}) {
    const std::string code = code_only(source);
    const std::size_t qualifier = call.rfind('.');
    std::string hooks = "OxoHook";
    hooks.resize(qualifier, ' ');
    for (std::size_t at = 0; (at = code.find(call, at)) != std::string::npos; at += qualifier) {
      if (at == 0 || std::isalnum(code[at - 1] & 0xFF) == 0) source.replace(at, qualifier, hooks);
    }
  }
  return source;
}

}  // namespace

Built build_csharp(const BuildJob& job) {
  const Sdk sdk = find_sdk();
  const Workspace& workspace = job.workspace;
  const std::vector<std::string> environment = {
      "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
      "DOTNET_TieredPGO=0",         "DOTNET_EnableWriteXorExecute=0",
      "DOTNET_gcServer=0",          "DOTNET_gcConcurrent=0"};
  std::string options = "-nologo -warn:0 -optimize -unsafe -utf8output -codepage:65001\n";
  for (const fs::directory_entry& file : fs::directory_iterator(sdk.references)) {
    if (file.path().extension() == ".dll") options += "\"-r:" + file.path().string() + "\"\n";
  }
  workspace.write("options", options);
  write_driver(workspace, "Driver.cs");
  write_driver(workspace, "Hooks.cs");
  workspace.write("OxoSolution.cs", with_hooks(job.source.text));
  const std::string& answers = job.entry.enum_type;
  workspace.write("OxoAnswers.cs", answers.empty() || declares_enum(job.source, answers)
                                       ? ""
                                       : "public enum " + answers + " {" +
                                             enum_members(job.exercise, Language::CSharp) + '}');
  workspace.write("Driver.runtimeconfig.json",
                  R"({"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":")" +
                      sdk.version + R"(.0"},"rollForward":"Major"}})");

  const auto compile = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {sdk.dotnet, sdk.compiler, "@options"});
    return run_tool(workspace, arguments, environment);
  };
  const auto compile_solution = [&](const std::string& target) {
    return compile({"-target:" + target, "-debug:embedded", "-out:Solution.dll", "OxoSolution.cs",
                    "OxoAnswers.cs", "Hooks.cs"});
  };
  Ending compiled;
  Ending driver;
  const auto says = [&](const char* code) { return compiled.out.find(code) != std::string::npos; };
  in_parallel(2, 2, [&](std::size_t task) {
    if (task == 1) {
      driver = compile({"-out:Driver.dll", "Driver.cs"});
      return;
    }
    compiled = compile_solution(job.is_program() ? "exe" : "library");
    // Statements left over at the top level.
    if (says("error CS8805")) compiled = compile_solution("exe");
  });
  if (!driver.succeeded()) throw Failure("the C# driver does not compile:\n" + driver.out);
  if (says("error CS5001")) fail_for_entry_point(job.exercise, job.entry, job.source);
  if (!compiled.succeeded()) fail_to_compile(job.source, compiled.out, "OxoSolution.cs");

  const std::string code = code_only(job.source.text);
  const auto lasts = [&](const char* word) { return code.find(word) != std::string::npos; };
  return {.command = {sdk.dotnet, "Driver.dll"},
          .path = "Solution.dll",
          .environment = environment,
          .runtime_memory = 256 << 20,
          .emulates = !lasts("new Thread") && !lasts("AppDomain") && !lasts("AppContext") &&
                      !lasts("SetEnvironmentVariable")};
}

}  // namespace oxo
