// The boards of a plan that can be tests, and the faults that each of them catches.
#pragma once

#include "audit/audit.hpp"
#include "cover.hpp"
#include "faults/catalogue.hpp"

namespace oxo {

class TestPool {
 public:
  TestPool(const Exercise& exercise, const TestPlan& plan);

  /// Indices of test cases.
  std::vector<std::uint32_t> wrong_boards(const Fault& fault) const;

  /// Leaves out the boards that have two right answers: a test allows one, so it would fail some
  /// right code.
  std::vector<std::uint32_t> fair_tests(std::vector<std::uint32_t> boards) const;

  /// The boards that are small enough to be tests, with their facts.
  const std::vector<std::pair<std::uint32_t, Facts>>& boards() const { return boards_; }

  /// `clauses` are by `kills`. Each test is credited with the rarest fault that it catches.
  std::vector<NewTest> name_tests(const std::vector<std::uint32_t>& chosen, const KillMatrix& kills,
                                  const std::vector<std::string>& clauses) const;

 private:
  AnswerKey key_;
  const TestPlan& plan_;
  std::vector<std::pair<std::uint32_t, Facts>> boards_;
};

}  // namespace oxo
