// Why a solution gives the answers that it does.
#pragma once

#include "diagnose/evidence.hpp"

namespace oxo {

/// A board, as a condition may look at it.
struct View {
  const TestCase& test_case;
  const Facts& facts;
  Seen seen;
};

struct Condition {
  std::string phrase;
  std::function<bool(const View&)> holds;
};

/// "Answers 1 whenever O leads by 1": for a bug that no fault expresses.
struct SpecialCase {
  std::string clause;
  std::vector<Condition> conditions;
  Reply reply;
};

/// The right model with these faults, except where a special case applies.
struct Explanation {
  std::vector<Fault> faults;
  std::vector<SpecialCase> special_cases;

  /// The parts are the faults and then the special cases.
  std::size_t size() const { return faults.size() + special_cases.size(); }
  const std::string& clause(std::size_t part) const;
  Explanation without(std::size_t part) const;

  /// What it says the solution replies to each test case.
  std::vector<Reply> predict(const Evidence& evidence) const;
  bool reproduces(const Evidence& evidence) const;
};

/// The simplest explanation found that reproduces all the answers, or an empty one.
Explanation diagnose(const Evidence& evidence);

/// A short, true sentence on what the wrong boards have in common, or "".
std::string common_ground(const Evidence& evidence);

}  // namespace oxo
