#include "run/test_source.hpp"

#include "recipe.hpp"
#include "syntax.hpp"

namespace oxo {

std::vector<Capture> captures_of_tests(const Language& language, std::string_view text) {
  const Recipe recipe(language);
  return SyntaxQuery(recipe.at("/grammar"), recipe.queries("tests.scm").append(syntax_errors))
      .captures_in(text);
}

}  // namespace oxo
