#pragma once

#include "board_set.hpp"
#include "diagnose/explanation.hpp"

namespace oxo {

/// Finds a few special cases for the wrong answers that some faults leave unexplained.
class SpecialCaseFitter {
 public:
  explicit SpecialCaseFitter(const Evidence& evidence);

  /// Nothing unless the result reproduces every answer.
  std::optional<Explanation> complete(std::vector<Fault> faults);

 private:
  /// The special case that covers the most of `left`, among those that cover `target` and are never
  /// false.
  std::optional<std::vector<std::size_t>> best_conditions(std::size_t target,
                                                          const BoardSet& left) const;
  void find_boards(std::size_t count, const Model& model);

  const Evidence& evidence_;
  /// The first `model_dependent_` depend on the model.
  std::vector<Condition> conditions_;
  std::size_t model_dependent_;
  /// Where each condition holds.
  std::vector<BoardSet> boards_;
};

}  // namespace oxo
