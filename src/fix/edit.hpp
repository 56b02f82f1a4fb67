// A change to a solution's source.
#pragma once

#include "code.hpp"

namespace oxo {

struct Replacement {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
  /// It adds, removes or reshapes statements, and does not just change an expression.
  bool is_of_statements = false;

  friend auto operator<=>(const Replacement&, const Replacement&) = default;
};

inline Replacement replacing(const Capture& node, std::string text) {
  return {node.start, node.end(), std::move(text)};
}

/// Puts more statements after this one.
inline Replacement followed_by(const Code& code, const Capture& statement,
                               const std::string& more) {
  return {statement.start, statement.end(), statement.text + code.separator(statement) + more,
          true};
}

struct Edit {
  /// They do not overlap.
  std::vector<Replacement> replacements;
  /// A whole sentence on what it changes.
  std::string sentence;
  /// How much there is to read and to doubt. Of two edits that work, the cheaper is shown.
  int cost = 0;
};

/// `text` stands at `offset` in the source, and holds all the replacements.
std::string with_replacements(std::string_view text, std::vector<Replacement> replacements,
                              std::size_t offset = 0);

/// The whole source, where a statement that is removed takes its line with it.
std::string apply(const Code& code, const Edit& edit);

/// Code as a sentence quotes it: on one line, and cut if it is long.
std::string in_backticks(std::string_view code);

}  // namespace oxo
