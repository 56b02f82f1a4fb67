// The boards of a suite that is kept as code. languages/tests.md describes the captures.
#pragma once

#include "audit/test_files.hpp"
#include "exercise/capture.hpp"

namespace oxo {

/// The answers that the code expects are not read, so each test is given the right one.
GivenSuite read_test_code(const Exercise& exercise, const TextFile& file, const Language& language,
                          std::span<const Capture> captures, ReadOptions options);

}  // namespace oxo
