#pragma once

#include "grade/assessment.hpp"

namespace oxo {

struct Grade : Assessment {
  bool sampled = false;
  /// An answer depends on the boards that came before it.
  bool leftover_state = false;
  /// The same input gave different answers.
  bool unsteady = false;

  bool exhaustive() const { return !sampled && untried == 0; }
};

inline Grade assess(const AnswerKey& key, const TestPlan& plan, std::span<const Reply> replies,
                    bool explained) {
  Grade grade{assess(key, plan, replies), !plan.exhaustive};
  if (explained) explain(grade, key, plan, replies);
  return grade;
}

}  // namespace oxo
