#include "source_file.hpp"

#include <algorithm>

#include "os/failure.hpp"
#include "pattern.hpp"
#include "run/grader.hpp"
#include "stream/lines.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

constexpr std::size_t largest_source = std::size_t{4} << 20;

/// That a file cannot be opened is not its author's doing, but what it holds is.
DecodedText read_source(const std::string& path, const std::string& encoding) {
  File file = File::open(path);
  try {
    return read_text(std::move(file), encoding, largest_source);
  } catch (const Failure& failure) {
    throw SolutionFailure(ErrorKind::Load, failure.what());
  }
}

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

std::set<std::string> texts_of(const SourceFile& file, std::string_view capture_name) {
  std::set<std::string> texts;
  for (const Capture& capture : file.captures) {
    if (capture.name == capture_name) texts.insert(capture.text);
  }
  return texts;
}

constexpr std::string_view omittable = "omittable";

bool holds(const Capture& outer, const Capture& inner) {
  return outer.start <= inner.start && inner.end() <= outer.end();
}

/// Null if there is none. Of two statements on the line, either may be the one that compiles, and
/// to drop that one could drop a fault. So only what holds both will do.
const Capture* smallest_omittable(std::span<const Capture> captures, std::size_t line) {
  std::vector<const Capture*> on_the_line;
  for (const Capture& each : captures) {
    if (each.name.starts_with(omittable) && each.line <= line &&
        line <= each.line + std::ranges::count(trim(each.text), '\n'))
      on_the_line.push_back(&each);
  }
  std::ranges::sort(on_the_line, {}, [](const Capture* each) { return each->text.size(); });
  const auto found = std::ranges::find_if(on_the_line, [&](const Capture* each) {
    return std::ranges::all_of(on_the_line, [&](const Capture* other) {
      return holds(*each, *other) || holds(*other, *each);
    });
  });
  return found != on_the_line.end() ? *found : nullptr;
}

bool can_be_built_together(const SourceFile& one, const SourceFile& other) {
  std::set<std::string> taken = texts_of(one, "exclusive");
  std::set<std::string> clashing = texts_of(other, "exclusive");
  // This leaves behind the names that both have.
  taken.merge(clashing);
  return clashing.empty() && texts_of(one, "own-package") == texts_of(other, "own-package");
}

}  // namespace

SourceFile::SourceFile(std::string path, const std::string& encoding, const SyntaxQuery& query,
                       const std::optional<std::string>& other_text)
    : name(std::move(path)) {
  DecodedText decoded = other_text ? DecodedText{*other_text} : read_source(name, encoding);
  assumed_encoding = std::move(decoded.assumed_encoding);
  text = std::move(decoded.text);
  captures = query.captures_in(text);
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

bool SourceFile::omit(const std::set<std::size_t>& lines) {
  std::vector<Capture> chosen;
  for (const std::size_t line : lines) {
    if (const Capture* smallest = smallest_omittable(captures, line)) chosen.push_back(*smallest);
  }
  // What is within a larger one goes with that, and is neither edited nor omitted any more.
  std::ranges::sort(chosen, {}, [](const Capture& each) { return each.text.size(); });
  for (const Capture& omitted : chosen) {
    std::erase_if(captures, [&](const Capture& each) { return holds(omitted, each); });
    captures.push_back(omitted);
    captures.back().name.replace(0, omittable.size(), "omitted");
  }
  put_in_order(captures);
  return !chosen.empty();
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

std::vector<SourceFile> neighbours_of(const SourceFile& source, const std::string& encoding,
                                      const Recipe& recipe, const SyntaxQuery& query,
                                      std::span<const std::string> left_out) {
  namespace fs = std::filesystem;
  const fs::path file = source.name;
  const Pattern excluded(recipe.at("/build").value("not-neighbours", "$^."));
  std::set<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(file).parent_path(), error)) {
    const fs::path name = entry.path().filename();
    if (name != file.filename() && entry.is_regular_file(error) &&
        language_of_file(name.string()) == &recipe.language() && !excluded.find(name.string())) {
      paths.insert(file.parent_path() / name);
    }
  }
  std::set<fs::path> unwanted;
  for (const std::string& path : left_out) unwanted.insert(fs::weakly_canonical(path, error));
  std::erase_if(paths, [&](const fs::path& path) {
    return unwanted.contains(fs::weakly_canonical(path, error));
  });
  std::vector<SourceFile> neighbours;
  for (const fs::path& path : paths) {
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
