// A suite may be in the exercise's symbols, in those of --marks, or in the X, O and . that oxo
// writes.
#pragma once

#include <functional>

#include "audit/test_files.hpp"

namespace oxo {

/// Calls `read` with each set of symbols that the suite may be in, and keeps the one that fits.
GivenSuite read_in_its_symbols(const Exercise& exercise, ReadOptions options,
                               const std::function<GivenSuite(const ReadOptions&)>& read);

}  // namespace oxo
