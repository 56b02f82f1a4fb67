#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// Inputs for an exercise with too many to try. The same seed gives the same ones on every machine.
std::vector<TestInput> sample_inputs(const Exercise& exercise, std::uint64_t seed);

}  // namespace oxo
