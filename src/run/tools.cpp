#include "tools.hpp"

#include <cstring>

#include "os/failure.hpp"
#include "pattern.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : "/";
}

/// The subfolder with the highest number in its name, or an empty path.
fs::path newest_in(const fs::path& folder) {
  fs::path newest;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (is_older(newest, entry.path())) newest = entry;
  }
  return newest;
}

/// The hook "dotnet-sdk". It finds the SDK's compiler, which needs no project file and no network.
std::optional<std::string> find_dotnet_sdk(Recipe& recipe, const std::string& least) {
  std::vector<fs::path> roots = {home_folder() / ".local/share/oxo/dotnet/lib/dotnet",
                                 home_folder() / ".dotnet"};
  if (const char* root = std::getenv("DOTNET_ROOT")) roots.emplace_back(root);
  if (const auto program = find_program("dotnet")) {
    const fs::path folder = fs::canonical(*program).parent_path();
    roots.insert(roots.end(), {folder, folder / "../lib/dotnet"});
  }
  std::optional<std::string> newest;
  std::string framework = least;
  for (const fs::path& root : roots) {
    const fs::path sdk = newest_in(root / "sdk");
    const fs::path pack = newest_in(root / "packs/Microsoft.NETCore.App.Ref");
    const fs::path references = pack.empty() ? pack : newest_in(pack / "ref");
    if (sdk.empty() || references.empty()) continue;
    const std::string own = references.filename().string().substr(std::strlen("net"));
    if (is_older(own, framework)) continue;
    newest = root / "dotnet";
    recipe.variables["framework"] = framework = own;
    recipe.variables["csc"] = sdk / "Roslyn/bincore/csc.dll";
    recipe.variables["generators"] = pack / "analyzers/dotnet/cs";
    std::vector<std::string>& options = recipe.lists["references"] = {};
    for (const fs::directory_entry& file : fs::directory_iterator(references)) {
      if (file.path().extension() == ".dll") options.push_back("-r:" + file.path().string());
    }
  }
  return newest;
}

std::optional<std::string> find_one_of(const std::vector<std::string>& programs) {
  for (std::string name : programs) {
    if (name.starts_with("~/")) name = home_folder() / name.substr(2);
    // A program beside another lies beside the real file, not beside a link to it.
    if (const std::size_t up = name.find("/../"); up != npos) {
      name = (fs::canonical(name.substr(0, up)) / name.substr(up + 1)).lexically_normal();
    }
    if (auto path = find_program(name)) return path;
  }
  return std::nullopt;
}

}  // namespace

void find_tools(Recipe& recipe, const Workspace& workspace) {
  for (const Json* tool : recipe.entries("/build/tools")) {
    const std::vector<std::string> programs = recipe.words(tool->value("programs", Json()));
    const std::string least = tool->value("least", "");
    const bool is_dotnet = tool->value("hook", "") == "dotnet-sdk";
    std::optional<std::string> path =
        is_dotnet ? find_dotnet_sdk(recipe, least) : find_one_of(programs);
    if (!path) {
      throw Failure(say("{0} is not installed. To install it: {1}",
                        is_dotnet ? say("the .NET SDK, {0} or later,", least)
                                  : fs::path(programs.at(0)).filename().string(),
                        tool->value("install", "")));
    }
    // A version manager's stand-in is slow to start, so it is asked once for the real program.
    if (tool->contains("locate") && !path->starts_with("/usr/bin/")) {
      std::vector<std::string> command = recipe.words(tool->at("locate"));
      command.insert(command.begin(), *path);
      const Ending asked = run_tool(recipe, workspace, command);
      if (!asked.succeeded()) throw Failure(say("{0} does not run: {1}", *path, asked.out));
      path = find_program(std::string(trim(asked.out))).value_or(*path);
    }
    recipe.variables[tool->at("name")] = *path;
  }
}

std::string version_of(const Json& tool, const Recipe& recipe, const Workspace& workspace) {
  if (tool.value("hook", "") == "dotnet-sdk") return recipe.variables.at("framework");
  if (!tool.contains("version")) return "";
  std::vector<std::string> command = recipe.words(tool.at("version"));
  command.insert(command.begin(), recipe.variables.at(tool.at("name").get<std::string>()));
  const auto numbers =
      Pattern(R"((\d+(\.\d+)*))").find_in_lines(run_tool(recipe, workspace, command).out);
  return numbers.empty() ? "" : numbers[0].at("1");
}

bool is_older(const std::string& version, const std::string& than) {
  return strverscmp(version.c_str(), than.c_str()) < 0;
}

Ending run_tool(const Recipe& recipe, const Workspace& workspace, std::vector<std::string> command,
                const std::atomic<bool>* cancelled) {
  std::vector<std::string> environment = recipe.words(recipe.at("/build/environment"));
  environment.insert(environment.end(), {"TMPDIR=" + workspace.path().string(), "LC_ALL=C.UTF-8"});
  const std::string tool = command[0];
  if (!has(tool, '/')) command[0] = find_program(tool).value_or(tool);
  const auto is_wanted = [&](std::string_view, Times) {
    return !Workspace::interrupted() && (cancelled == nullptr || !*cancelled);
  };
  Ending ending = run_process({.command = std::move(command),
                               .folder = workspace.path(),
                               .environment = std::move(environment),
                               .limits = {{120, 120}, std::size_t{4} << 30, std::size_t{16} << 20},
                               .watch = is_wanted});
  if (ending.kind == Ending::Kind::Cancelled) Workspace::throw_if_interrupted();
  if (ending.kind != Ending::Kind::Exited) {
    throw Failure(
        say("{0} crashed, or went over its limits of 120 s, 4 GiB and 16 MiB of messages", tool));
  }
  ending.out += ending.err;
  return ending;
}

}  // namespace oxo
