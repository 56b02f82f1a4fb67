#pragma once

#include "exercise/exercise.hpp"

namespace oxo {

/// A case with its right outcome.
struct Question : Case {
  Outcome outcome = Outcome::XNext;
  int marks = 0;
  bool has_line = false;
};

/// Nothing if the referee cannot decide it.
std::optional<Question> pose(const Exercise& exercise, Case given);

/// Fewest marks first, then the smaller board, then by plain form.
bool simpler(const Question& a, const Question& b);

}  // namespace oxo
