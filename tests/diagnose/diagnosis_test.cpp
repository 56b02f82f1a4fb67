// Faulty solutions are simulated here with plain loops, and each explanation is read back from its
// sentences, so that neither side rests on the grader's own model.
#include <gmock/gmock.h>

#include "diagnose/explanation.hpp"
#include "grade/grade.hpp"
#include "support/simulated.hpp"
#include "text/joined.hpp"

namespace oxo::testing {
namespace {

class Diagnosis : public ::testing::Test {
 protected:
  template <class Accepts>
  std::vector<Reply> replies_of(Accepts accepts) const {
    std::vector<Reply> replies;
    replies.reserve(plan.cases.size());
    for (const TestCase& test_case : plan.cases) {
      replies.push_back(key.reply(accepts(test_case.board) ? Outcome::Draw : Outcome::Impossible));
    }
    return replies;
  }

  void explain_faulty_models(int count) const;

  const Exercise& exercise = *find_exercise("programmers");
  const AnswerKey key{exercise};
  const TestPlan plan = plan_tests(exercise);
};

void Diagnosis::explain_faulty_models(int count) const {
  std::mt19937 random(703);
  int wrong = 0;
  int explained = 0;
  int read_back = 0;
  while (wrong < count) {
    const Simulated solution = faulty(random);
    const auto replies = replies_of([&](const Board& board) { return solution.accepts(board); });
    if (assess(key, plan, replies, false).wrong == 0) continue;
    ++wrong;
    const Evidence evidence(key, plan.cases, replies);
    const Explanation explanation = diagnose(evidence);
    if (explanation.size() == 0) continue;
    ++explained;
    Simulated described;
    bool readable = explanation.special_cases.empty();
    for (const Fault& fault : explanation.faults)
      readable = readable && follow(fault.clause, described);
    read_back += readable ? 1 : 0;
    const std::vector<Reply> predicted = explanation.predict(evidence);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      const Board& board = plan.cases[i].board;
      const bool accepts = readable ? described.accepts(board) : is_legal(predicted[i].outcome);
      ASSERT_EQ(accepts, solution.accepts(board))
          << joined(explanation.faults, "; ", &Fault::clause) << " on " << board.plain();
    }
  }
  std::cout << "explained " << explained << " of " << wrong << ", read back " << read_back << '\n';
  EXPECT_GE(read_back, count * 9 / 10);
}

TEST_F(Diagnosis, NoneOf200FaultyModelsIsExplainedWrongly) { explain_faulty_models(200); }

using FullDiagnosis = Diagnosis;
TEST_F(FullDiagnosis, NoneOf600FaultyModelsIsExplainedWrongly) { explain_faulty_models(600); }

TEST_F(Diagnosis, ANearFitIsNotShown) {
  Simulated blind_to_a_row;
  blind_to_a_row.wins[0].erase(line_cells[0]);
  const auto replies = replies_of([&](const Board& board) {
    return blind_to_a_row.accepts(board) && board.plain() != "OX./.O./..X";
  });
  EXPECT_TRUE(assess(key, plan, replies, true).hints.empty());
}

TEST_F(Diagnosis, WithNoFitSaysWhatTheWrongBoardsShare) {
  const Grade grade = assess(key, plan, replies_of([](const Board& board) {
                               return Simulated().accepts(board) && board[{1, 1}] != Mark::Empty;
                             }),
                             true);
  EXPECT_TRUE(grade.hints.empty());
  EXPECT_EQ(grade.pattern,
            "It is wrong on just those boards where the board is legal and [1,1] is empty.");
}

TEST(Model, WithNoFaultIsRightOnEveryExercise) {
  for (const Exercise& exercise : built_in_exercises()) {
    const AnswerKey key(exercise);
    const Model model(exercise);
    for (const TestCase& test_case : plan_tests(exercise).cases) {
      ASSERT_TRUE(key.accepts(test_case, model.answer(Facts(exercise, test_case))))
          << exercise.id << ' ' << test_case.board.plain();
    }
  }
}

}  // namespace
}  // namespace oxo::testing
