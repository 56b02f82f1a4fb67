// Why a solution gives the answers that it does.
#pragma once

#include <functional>

#include "diagnose/evidence.hpp"

namespace oxo {

/// A board, with what a condition may ask about it.
struct View {
  const TestCase& test_case;
  const Facts& facts;
  /// How many lines of each player the model detects.
  ByPlayer<int> detected;
};

struct Condition {
  /// Stable, like a fault's. It is empty for a condition that no special case uses.
  std::string code;
  std::string phrase;
  std::function<bool(const View&)> holds;
};

/// "Answers 1 whenever O leads by 1": for a bug that no fault expresses.
struct SpecialCase {
  Reply reply;
  /// It applies where all the conditions of any one of these hold.
  std::vector<std::vector<Condition>> alternatives;

  bool applies(const View& view) const;
  std::string code(const AnswerKey& key) const;
  std::string clause(const AnswerKey& key) const;
};

/// The right model with these faults, except where a special case applies.
struct Explanation {
  std::vector<Fault> faults;
  std::vector<SpecialCase> special_cases;

  /// The parts are the faults and then the special cases.
  std::size_t size() const { return faults.size() + special_cases.size(); }
  std::string code(std::size_t part, const AnswerKey& key) const;
  std::string clause(std::size_t part, const AnswerKey& key) const;
  Explanation only(std::size_t part) const;
  Explanation without(std::size_t part) const;
};

/// What an explanation says that the solution replies.
class Prediction {
 public:
  Prediction(Explanation explanation, const Evidence& evidence);

  Reply reply(std::size_t i) const;
  bool reproduces(std::size_t i) const;
  bool reproduces_all() const;

 private:
  const Evidence& evidence_;
  Model model_;
  std::vector<SpecialCase> special_cases_;
};

/// The simplest explanation found that reproduces all the answers, or an empty one.
Explanation diagnose(const Evidence& evidence);

struct MainFault {
  Fault fault;
  /// The planned boards on which it gives the solution's wrong answer.
  std::size_t explained = 0;
};

/// The known fault that accounts for the most wrong boards, if that is more than half but not all,
/// and if it is right wherever the solution is.
std::optional<MainFault> find_main_fault(const Evidence& evidence);

/// A short, true sentence on what the wrong boards have in common, or "".
std::string common_ground(const Evidence& evidence);

}  // namespace oxo
