#pragma once

#include <span>

#include "exercise/exercise.hpp"

namespace oxo {

/// Each is a line for each exercise.
std::string exercises_text(std::span<const Exercise> exercises);
std::string exercises_json(std::span<const Exercise> exercises);

/// One JSON object a line.
std::string languages_json();

}  // namespace oxo
