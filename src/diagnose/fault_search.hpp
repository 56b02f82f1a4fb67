// A beam search for several faults at once: add those that leave the fewest answers unexplained.
#pragma once

#include <set>

#include "diagnose/evidence.hpp"

namespace oxo {

class FaultSearch {
 public:
  struct Hypothesis {
    std::vector<Fault> faults;
    /// The test cases on which its model differs from the solution.
    std::vector<std::size_t> mismatches;
    std::size_t score = 0;
  };

  FaultSearch(const Evidence& evidence, const std::vector<Fault>& faults);

  /// The most promising sets of faults so far, best first. At the start, the empty set.
  const std::vector<Hypothesis>& beam() const { return beam_; }
  /// Moves on to sets of one more fault.
  void deepen();

 private:
  std::size_t weight(std::size_t test_case) const;
  void extend(const Hypothesis& hypothesis, std::vector<Hypothesis>& best);
  /// Nothing if the score would be `limit` or more.
  std::optional<Hypothesis> weigh(const Model& model, const Hypothesis& parent, std::size_t limit);

  const Evidence& evidence_;
  const std::vector<Fault>& faults_;
  /// The boards on which lines matter come first, so that a bad model is soon found out.
  std::vector<std::size_t> order_;
  std::vector<Hypothesis> beam_;
  std::set<std::vector<std::size_t>> visited_;
  std::size_t work_ = 0;
};

}  // namespace oxo
