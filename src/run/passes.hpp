// Putting every test case to a solution, with the state that its site would give it.
#pragma once

#include "solution.hpp"

namespace oxo {

/// Each vector has an item for each test case.
struct Pass {
  std::vector<Reply> replies;
  /// The reply comes from a real new process that was given this board alone.
  std::vector<char> confirmed;
  /// The boards that the same process had been given before.
  std::vector<Cases> histories;
  /// Some board got two different answers.
  bool inconsistent = false;
  /// What the histories point into.
  std::vector<std::vector<const TestInput*>> lanes;
};

/// Fresh state for each board: from the driver if `emulate` is set, or else from real processes.
Pass ask_fresh(Solution& solution, const TestPlan& plan, const GradeOptions& options, bool emulate);

/// Many boards for one process: all of them simplest first, and again shuffled. A board's reply is
/// a wrong one if it got any.
Pass ask_shared(Solution& solution, const TestPlan& plan, const GradeOptions& options);

}  // namespace oxo
