// A solution's source, with what its language's fix.scm has found in it. languages/fixes.md names
// the captures and the templates.
#pragma once

#include <map>
#include <span>

#include "exercise/capture.hpp"
#include "exercise/json.hpp"
#include "text/variables.hpp"

namespace oxo {

using Nodes = std::vector<const Capture*>;

inline bool holds(const Capture& outer, const Capture& inner) {
  return outer.start <= inner.start && inner.end() <= outer.end();
}

/// A statement that has a meaning only in its own loop.
inline bool is_a_jump(const Capture& statement) {
  return statement.text.starts_with("break") || statement.text.starts_with("continue");
}

class Code {
 public:
  Code(std::string text, const std::vector<Capture>& captures, Json templates);
  Code(const Code&) = delete;
  Code& operator=(const Code&) = delete;

  const std::string& text() const { return text_; }
  std::string between(std::size_t start, std::size_t end) const {
    return text_.substr(start, end - start);
  }

  /// These three give nodes in the order of the source.
  Nodes all(std::string_view kind) const;
  Nodes within(const Capture& outer, std::string_view kind) const;
  /// The statements of a block, or the entries of a list, without those of any inside them.
  Nodes children(const Capture& parent, std::string_view kind) const;
  /// The smallest node of this kind that holds the other, which may be that one itself. Or null.
  const Capture* around(const Capture& inner, std::string_view kind) const;
  bool is(const Capture& node, std::string_view kind) const;
  /// The first and the last operand of a comparison or a junction. Both are null if it has none.
  std::pair<const Capture*, const Capture*> operands(const Capture& node) const;

  /// The white space before a node, if it is the first on its line.
  std::optional<std::string> indentation(const Capture& node) const;
  /// What parts this statement from another that is put beside it.
  std::string separator(const Capture& statement) const;

  const Json& templates() const { return templates_; }
  std::string piece(const std::string& name, const Variables& variables = {}) const;
  /// Equal or not equal, with as many signs as the file's own comparisons have.
  std::string equality(bool is_equal) const;

 private:
  std::string text_;
  std::map<std::string, std::vector<Capture>, std::less<>> nodes_;
  Json templates_;
};

/// A name or a literal of one player as it would be for the other, as xWins for oWins and 'X' for
/// 'O'. The same text if the file has no such twin.
std::string twin_of(const Code& code, const Capture& leaf);
/// An expression with each of its names and literals so.
std::string twin_text(const Code& code, const Capture& node);

}  // namespace oxo
