// The table [function] of an exercise file.
#pragma once

#include "exercise/exercise.hpp"
#include "toml_section.hpp"

namespace oxo {

/// Those that the table's key `languages` lists, or else all.
std::vector<const Language*> offered_languages(const TomlSection& table);

void read_function(const TomlSection& function, Exercise& exercise);

/// Takes away the entry points of the languages that cannot give the exercise's answers.
void drop_unfit_languages(Exercise& exercise);

}  // namespace oxo
