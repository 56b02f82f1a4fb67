// The compilers and the interpreters that a manifest names.
#pragma once

#include <atomic>

#include "os/process.hpp"
#include "os/workspace.hpp"
#include "recipe.hpp"

namespace oxo {

/// Gives the recipe a variable for each tool. The Failure for a missing one says how to install it.
void find_tools(Recipe& recipe, const Workspace& workspace);

/// Such as "17.0.15", or "" if the tool does not tell.
std::string version_of(const Json& tool, const Recipe& recipe, const Workspace& workspace);
bool is_older(const std::string& version, const std::string& than);

/// Runs a command of the build in the workspace. Its two streams are joined in `out`.
Ending run_tool(const Recipe& recipe, const Workspace& workspace, std::vector<std::string> command,
                const std::atomic<bool>* cancelled = nullptr);

}  // namespace oxo
