// Finds things in source code by its syntax tree, which tree-sitter builds.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "exercise/capture.hpp"

struct TSLanguage;
struct TSQuery;

namespace oxo {

/// A query for any grammar. A grammar may lag behind its language, so this finds likely errors.
inline constexpr std::string_view syntax_errors = "\n[(ERROR) (MISSING)] @syntax-error\n";

class SyntaxQuery {
 public:
  /// `grammar` is as a manifest names it. Throws a Failure for a mistake in the query.
  SyntaxQuery(const std::string& grammar, std::string_view query);

  /// In the order of the source, each once. Code with syntax errors gives what can be made of it.
  std::vector<Capture> captures_in(std::string_view source) const;

 private:
  const TSLanguage* grammar_;
  std::unique_ptr<TSQuery, void (*)(TSQuery*)> query_;
};

}  // namespace oxo
