// oxo writes a function's boards in X, O, . and /, and the exercise may have other uses for those.
#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// Whether a symbol of the exercise means something else in the plain form.
bool clashes_with_plain_form(const Exercise& exercise);

bool has_only_plain_symbols(std::string_view text);

/// Standard input may come from the grader. An argument never does.
enum class TextFrom : std::uint8_t { Person, Anyone };

/// How to read `text`. If it fits both sets of symbols, it is in the exercise's own unless the
/// grader can have written it.
ReadOptions options_for(const Exercise& exercise, std::string_view text, TextFrom source);

}  // namespace oxo
