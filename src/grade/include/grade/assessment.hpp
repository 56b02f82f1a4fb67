// A solution's replies, summed up.
#pragma once

#include "cases/test_plan.hpp"
#include "exercise/answer_key.hpp"

namespace oxo {

/// A board that the solution gets wrong.
struct Counterexample {
  /// Its place among the test cases. Past their end, once it has been shrunk.
  std::size_t index = 0;
  TestCase test_case;
  Reply reply;
  /// The boards that one process must be given first, if the board alone is answered rightly.
  std::vector<TestInput> after;
};

/// The boards that go wrong in the same way.
struct FailureKind {
  std::size_t count = 0;
  Counterexample simplest;
};

struct Hint {
  /// Completes "Your code behaves as if it ...".
  std::string clause;
  /// A board that is wrong because of this fault.
  std::optional<Counterexample> example;
};

struct Assessment {
  std::size_t boards = 0;
  std::size_t wrong = 0;
  std::size_t crashed = 0;
  std::size_t timed_out = 0;
  /// The boards that have no reply.
  std::size_t untried = 0;

  /// The kind with the simplest board comes first.
  std::vector<FailureKind> kinds;
  std::vector<Hint> hints;
  std::string pattern;

  /// Every board that a report shows.
  std::vector<Counterexample*> shown();
};

/// Takes a reply for each test case, and leaves the hints and the pattern empty.
Assessment assess(const AnswerKey& key, const TestPlan& plan, std::span<const Reply> replies);

/// Adds the hints and the pattern to the assessment of the same replies.
void explain(Assessment& assessment, const AnswerKey& key, const TestPlan& plan,
             std::span<const Reply> replies);

}  // namespace oxo
