#include "source_file.hpp"

#include <algorithm>

#include "os/failure.hpp"
#include "stream/lines.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

constexpr std::size_t largest_source = std::size_t{4} << 20;

/// `replacement`, with as many spaces and line ends after it as keep what follows in its place.
std::string padded(std::string replacement, std::string_view original) {
  std::size_t covered = count_characters(replacement);
  while (!original.empty()) {
    if (take_character(original) == '\n') {
      replacement += '\n';
      covered = 0;
    } else if (covered > 0) {
      --covered;
    } else {
      replacement += ' ';
    }
  }
  return replacement;
}

}  // namespace

SourceFile::SourceFile(std::string path, const SyntaxQuery& query)
    : name(std::move(path)),
      text(read_text(File::open(name), largest_source)),
      captures(query.captures_in(text)) {}

std::vector<std::string> SourceFile::definitions() const {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Capture& capture : captures) {
    const bool is_listed = capture.name == "definition" || capture.name == "member";
    if (is_listed && seen.insert(capture.text).second) names.push_back(capture.text);
  }
  return names;
}

bool SourceFile::defines(const std::string& wanted) const {
  const std::vector<std::string> names = definitions();
  return std::find(names.begin(), names.end(), wanted) != names.end();
}

bool SourceFile::supplies(const std::string& wanted) const {
  return std::any_of(captures.begin(), captures.end(), [&](const Capture& each) {
    return each.name == "definition" && each.text == wanted;
  });
}

std::string SourceFile::edited(const Recipe& recipe) const {
  const Json& edits = recipe.at("/build/edits");
  std::string copy;
  std::size_t copied = 0;
  for (const Capture& capture : captures) {
    if (!edits.contains(capture.name) || capture.start < copied) continue;
    copy += text.substr(copied, capture.start - copied);
    copy += padded(recipe.fill_in(edits.at(capture.name), {{"item", capture.text}}), capture.text);
    copied = capture.start + capture.text.size();
  }
  return copy + text.substr(copied);
}

std::vector<SourceFile> neighbours_of(const std::filesystem::path& file, const Language& language,
                                      const SyntaxQuery& query) {
  namespace fs = std::filesystem;
  std::set<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(file).parent_path(), error)) {
    const fs::path name = entry.path().filename();
    if (name != file.filename() && entry.is_regular_file(error) &&
        language_of_file(name.string()) == &language) {
      paths.insert(file.parent_path() / name);
    }
  }
  std::vector<SourceFile> neighbours;
  for (const fs::path& path : paths) {
    try {
      neighbours.emplace_back(path, query);
    } catch (const Failure&) {
      continue;
    }
  }
  return neighbours;
}

}  // namespace oxo
