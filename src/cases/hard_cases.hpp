#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// Boards on which solutions tend to fail, for an exercise with too many to try. The same seed
/// gives the same boards on every machine.
std::vector<TestInput> hard_cases(const Exercise& exercise, std::uint64_t seed);

}  // namespace oxo
