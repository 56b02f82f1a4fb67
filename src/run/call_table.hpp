// A game's functions and variables as source code, for a language that cannot look them up by name.
// languages/games.md describes the manifest's templates.
#pragma once

#include "discover/outline.hpp"
#include "recipe.hpp"

namespace oxo {

class CallTable {
 public:
  /// It is empty if the manifest has no templates.
  CallTable(const Outline& outline, const Recipe& recipe);

  /// Each entry is on a line of its own, unless its parameters take more.
  std::string text() const;

  /// Drops the entries that a compiler's messages name. False if they name none.
  bool drop_rejected(std::string_view messages);

 private:
  void add(const std::string& kind, const std::string& owner, Variables variables);

  const Recipe* recipe_;
  std::vector<std::string> entries_;
};

}  // namespace oxo
