#include "source_file.hpp"

#include <algorithm>

#include "os/failure.hpp"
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

}  // namespace oxo
