#include "neighbours.hpp"

#include <algorithm>

#include "os/failure.hpp"
#include "pattern.hpp"
#include "run/grader.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

/// How far a project's file may be above a game's, and how far its other files may be below that.
constexpr int project_levels = 4;

std::set<std::string> texts_of(const SourceFile& file, std::string_view capture_name) {
  std::set<std::string> texts;
  for (const Capture& capture : file.captures) {
    if (capture.name == capture_name) texts.insert(capture.text);
  }
  return texts;
}

bool can_be_built_together(const SourceFile& one, const SourceFile& other) {
  std::set<std::string> taken = texts_of(one, "exclusive");
  std::set<std::string> clashing = texts_of(other, "exclusive");
  // This leaves behind the names that both have.
  taken.merge(clashing);
  return clashing.empty() && texts_of(one, "own-package") == texts_of(other, "own-package");
}

/// By name, with those of its subfolders down to `levels`. Each is written as the folder is.
std::vector<fs::path> files_in(const fs::path& folder, int levels = 1) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", error)) {
    const fs::path path = folder / entry.path().filename();
    if (entry.is_regular_file(error)) {
      paths.push_back(path);
    } else if (levels > 1) {
      std::ranges::copy(files_in(path, levels - 1), std::back_inserter(paths));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

/// None unless this folder, or one a little above it, has a file that marks a project.
std::vector<fs::path> files_of_project(fs::path folder, const Pattern& project_file) {
  const auto marks_it = [&](const fs::path& path) {
    return project_file.find(path.filename().string()).has_value();
  };
  for (int level = 0; level < project_levels; ++level) {
    if (std::ranges::any_of(files_in(folder), marks_it)) return files_in(folder, project_levels);
    folder = (folder / "..").lexically_normal();
  }
  return {};
}

}  // namespace

std::vector<SourceFile> neighbours_of(const SourceFile& source, const std::string& encoding,
                                      const Recipe& recipe, const SyntaxQuery& query,
                                      std::span<const std::string> left_out) {
  const Json& build = recipe.at("/build");
  const fs::path folder = fs::path(source.name).parent_path();
  std::vector<fs::path> paths = files_in(folder);
  if (recipe.facts.contains("game") && build.contains("project-file")) {
    const Pattern project_file(build.value("project-file", ""));
    std::ranges::copy(files_of_project(folder, project_file), std::back_inserter(paths));
  }
  const Pattern excluded(build.value("not-neighbours", "$^."));
  std::error_code error;
  std::set<fs::path> taken = {fs::weakly_canonical(source.name, error)};
  for (const std::string& path : left_out) taken.insert(fs::weakly_canonical(path, error));
  std::vector<SourceFile> neighbours;
  for (const fs::path& path : paths) {
    const std::string name = path.filename();
    if (language_of_file(name) != &recipe.language() || excluded.find(name) ||
        !taken.insert(fs::weakly_canonical(path, error)).second)
      continue;
    try {
      neighbours.emplace_back(path, encoding, query);
    } catch (const Failure&) {
      continue;
    }
  }
  std::erase_if(neighbours,
                [&](const SourceFile& each) { return !can_be_built_together(source, each); });
  return neighbours;
}

}  // namespace oxo
