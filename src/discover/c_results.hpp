// What a function in C or C++ meant by the value that it gave.
#pragma once

#include "trial.hpp"

namespace oxo {

/// In C, a function of characters or of truth values may return a plain number, and the reverse.
bool is_the_same_in_c(const Json& a, const Json& b);

/// A number that no statement returns was left behind by a function that ended without a return.
/// It is read as the 0 that was meant, so that the grading holds the function to that.
std::vector<Observed> with_missing_returns(std::vector<Observed> calls, const Guess& guess,
                                           const Clues& clues);

}  // namespace oxo
