// The [[checks]] of an exercise file, and its [board] where it has those.
#pragma once

#include "exercise/exercise.hpp"
#include "toml_section.hpp"

namespace oxo {

/// The rules must have been read.
void read_checks(const TomlSection& top, Exercise& exercise);

}  // namespace oxo
