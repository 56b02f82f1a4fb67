#include "exercise/plain_form.hpp"

#include "text/strings.hpp"

namespace oxo {

bool clashes_with_plain_form(const Exercise& exercise) {
  // By Mark. The reader takes a letter in either case.
  constexpr std::array<std::string_view, 3> means_otherwise = {"XxOo/", "Oo./", "Xx./"};
  for (std::size_t mark = 0; mark < means_otherwise.size(); ++mark) {
    if (has_any(exercise.symbols[mark], means_otherwise[mark])) return true;
  }
  return false;
}

bool has_only_plain_symbols(std::string_view text) { return has_only(text, "XO./\r\n"); }

ReadOptions options_for(const Exercise& exercise, std::string_view text, TextFrom source) {
  ReadOptions options = exercise.read_options();
  if (exercise.shape == Shape::Moves && std::ranges::any_of(text, is_digit))
    options.moves = exercise.rules;
  if (!clashes_with_plain_form(exercise) || !has_only_plain_symbols(text)) return options;
  const std::string own = exercise.symbols[0] + exercise.symbols[1] + exercise.symbols[2];
  const bool fits_own = has_only(text, own + "/\r\n");
  const bool like_the_graders = has(text, '/') || options.one_row_allowed;
  if (!fits_own || (source == TextFrom::Anyone && like_the_graders)) options.marks.reset();
  return options;
}

}  // namespace oxo
