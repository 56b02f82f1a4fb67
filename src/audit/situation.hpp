#pragma once

#include "exercise/test_case.hpp"

namespace oxo {

/// What a board shows, as the name of a test: "X wins with the top row".
std::string situation(const Exercise& exercise, const TestCase& test_case);

}  // namespace oxo
