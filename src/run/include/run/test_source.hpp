// The syntax of a file of tests.
#pragma once

#include <vector>

#include "exercise/capture.hpp"
#include "exercise/language.hpp"

namespace oxo {

/// What the language's tests.scm finds in the text.
std::vector<Capture> captures_of_tests(const Language& language, std::string_view text);

}  // namespace oxo
