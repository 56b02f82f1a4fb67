// A file of the user's, and its copy in the workspace.
#pragma once

#include <filesystem>
#include <span>

#include "recipe.hpp"
#include "syntax.hpp"

namespace oxo {

struct SourceFile {
  /// Throws a Failure if it cannot be read. It is not read if another text is to stand in its
  /// place.
  SourceFile(std::string path, const std::string& encoding, const SyntaxQuery& query,
             const std::optional<std::string>& other_text = std::nullopt);

  std::vector<std::string> definitions() const { return defined_names(captures); }
  bool defines(const std::string& name) const;
  /// Whether another file can get the name from this one, which it cannot with a @member.
  bool supplies(const std::string& wanted) const;
  /// Turns the smallest @omittable capture around each of the lines into an @omitted one. Returns
  /// whether there was any.
  bool omit(const std::set<std::size_t>& lines);
  /// Its text with the manifest's edits.
  std::string edited(const Recipe& recipe) const;

  /// As the user wrote it, for messages.
  std::string name;
  /// That of its copy.
  std::string alias;
  /// The legacy code page that was assumed, or "".
  std::string assumed_encoding;
  /// UTF-8.
  std::string text;
  std::vector<Capture> captures;
  /// Those of the manifest's `supplies` that it has turned out to need.
  std::string supplied;
};

}  // namespace oxo
