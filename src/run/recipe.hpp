// A language's manifest, with the variables and the facts of one solution. languages/README.md
// describes all three.
#pragma once

#include <set>

#include "exercise/language_file.hpp"
#include "text/variables.hpp"

namespace oxo {

class Recipe {
 public:
  explicit Recipe(const Language& language)
      : language_(&language), manifest_(language_file(language, "language.toml")) {}

  const Language& language() const { return *language_; }

  /// The value at a path such as "/build/source". Null if there is none.
  const Json& at(const std::string& path) const;
  /// The entries of the list at `path` whose `when` holds.
  std::vector<const Json*> entries(const std::string& path) const;
  /// Whether each fact of the list holds, or does not if it starts with !.
  bool holds(const Json& facts_wanted) const;

  /// Takes each member of a `set` table as a variable.
  void set(const Json& settings);

  /// `more` are variables for this text alone.
  std::string fill_in(const Json& text, Variables more = {}) const;
  /// The same for a text that people read, in their language.
  std::string sentence(const Json& text, Variables more = {}) const;
  /// A command or an environment.
  std::vector<std::string> words(const Json& list, const Variables& more = {}) const;

  /// A file of the language's folder, or of another by way of "../". Throws if there is none.
  std::string_view file(const std::string& name) const;
  /// The query of this name, after that of the language that this one is like. Empty if neither has
  /// one.
  std::string queries(const std::string& name) const;

  Variables variables;
  /// The variables that have any number of values.
  std::map<std::string, std::vector<std::string>> lists;
  std::set<std::string> facts;

 private:
  const Language* language_;
  Json manifest_;
};

}  // namespace oxo
