// What the grading procedure asks, and what it concludes, with no process involved.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "cases/telling_order.hpp"
#include "core/random.hpp"
#include "fake_runner.hpp"
#include "faults/catalogue.hpp"
#include "support/property.hpp"

namespace oxo::testing {
namespace {

using Result = Grade::Result;

enum class Site { FreshFunction, SharedFunction, SharedProgram, FreshProgram };
constexpr std::array<Site, 4> all_sites = {Site::FreshFunction, Site::SharedFunction,
                                           Site::SharedProgram, Site::FreshProgram};

/// An exercise of 729 boards that asks whether a board is legal.
Exercise small_exercise(Site site) {
  const std::map<Site, std::string> starts = {
      {Site::FreshFunction, "process = 'fresh'\nfunction.name = 'f'"},
      {Site::SharedFunction, "function.name = 'f'"},
      {Site::SharedProgram, "program.boards = 'counted'"},
      {Site::FreshProgram, "program.boards = 'one'"}};
  return parse_exercise("version = 1\n" + starts.at(site) +
                        "\nrules = {size = '3x2', k = 3}\n"
                        "answers = {x-won = 1, o-won = 1, draw = 1, ongoing = 1, invalid = 0}")
      .value();
}

bool is_board(const TestInput& input, const char* plain) { return input.board.plain() == plain; }

class Policy : public ::testing::TestWithParam<Site> {
 protected:
  static Grade grade_of(const std::function<Act(const Call&)>& solution) {
    return FakeRunner(small_exercise(GetParam()), solution).grade();
  }
};
using SharedPolicy = Policy;

TEST_P(Policy, RightCodeIsRightInFewJobs) {
  FakeRunner runner(small_exercise(GetParam()), [](const Call&) { return Act{}; });
  const Grade grade = runner.grade();
  EXPECT_EQ(grade.result(), Result::Right);
  EXPECT_EQ(grade.boards, 729U);
  EXPECT_LE(runner.jobs, 14U);
}

TEST_P(Policy, ACrashAndAHangArePinnedToTheirBoards) {
  const Grade grade = grade_of([](const Call& call) {
    if (is_board(call.board, "XO./...")) return Act{.death = Reply::Kind::Crash};
    if (is_board(call.board, "XOX/O..")) return Act{.waiting_seconds = forever};
    return Act{.cpu_seconds = is_board(call.board, "XOX/...") ? forever : 0};
  });
  EXPECT_TRUE(grade.exhaustive());
  EXPECT_EQ(std::tuple(grade.wrong, grade.crashed, grade.timed_out), std::tuple(3, 1, 2));
  EXPECT_FALSE(grade.leftover_state || grade.unsteady);
}

TEST_P(Policy, StopsSoonWhenEveryBoardHangs) {
  FakeRunner runner(small_exercise(GetParam()),
                    [](const Call&) { return Act{.cpu_seconds = forever}; });
  const Grade grade = runner.grade();
  EXPECT_EQ(grade.result(), Result::Wrong);
  EXPECT_EQ(grade.early_stop, EarlyStop::Failures);
  EXPECT_LE(runner.jobs, 8U);
}

TEST_P(Policy, AFewPausesChangeNothing) {
  std::set<std::string> to_pause = {"X../...", "XO./...", "OOO/...", "XOX/OXO"};
  const Grade grade = grade_of([&](const Call& call) {
    if (to_pause.erase(call.board.board.plain()) == 0) return Act{};
    return to_pause.size() % 2 == 0 ? Act{.cpu_seconds = forever} : Act{.waiting_seconds = forever};
  });
  EXPECT_TRUE(to_pause.empty());
  EXPECT_EQ(grade.result(), Result::Right);
}

TEST_P(Policy, SlowCodeIsSlowAndNotWrong) {
  const Grade always = grade_of([](const Call&) { return Act{.cpu_seconds = 3}; });
  EXPECT_EQ(always.result(), Result::TooSlow);
  EXPECT_EQ(always.early_stop, EarlyStop::TooSlow);
  EXPECT_EQ(always.slowest_seconds, 3);

  const Grade once = grade_of(
      [](const Call& call) { return Act{.cpu_seconds = call.board.marks == 0 ? 3.0 : 0}; });
  EXPECT_EQ(once.result(), Result::TooSlow);
  EXPECT_EQ(std::tuple(once.slow, once.untried), std::tuple(1, 0));

  EXPECT_EQ(grade_of([](const Call&) { return Act{.cpu_seconds = 1.9}; }).result(), Result::Right);
}

TEST_P(Policy, ChanceIsNeverTakenForLeftoverState) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const int one_in = seed % 2 == 0 ? 2 : 20;
    const Grade grade = grade_of([&](const Call& call) {
      return call.board.marks >= 5 && random.below(one_in) == 0 ? wrong_answer(call) : Act{};
    });
    EXPECT_TRUE(grade.unsteady && !grade.leftover_state) << seed;
  }
}

TEST_P(Policy, AFlawOfTheEmulationIsNotBlamedOnTheSolution) {
  for (const Act& flaw : {Act{Outcome::Impossible}, Act{.cpu_seconds = forever},
                          Act{.death = Reply::Kind::Crash}, Act{.cannot_emulate = true}}) {
    const Grade grade = grade_of([&](const Call& call) { return call.emulated ? flaw : Act{}; });
    EXPECT_EQ(grade.result(), Result::Right);
  }
}

TEST_P(Policy, AnInterruptionKeepsWhatIsKnown) {
  for (const bool is_wrong : {false, true}) {
    FakeRunner runner(small_exercise(GetParam()), [&](const Call& call) {
      return is_wrong && call.board.marks == 0 ? wrong_answer(call) : Act{};
    });
    runner.interrupt_at = 300;
    const Grade grade = runner.grade();
    EXPECT_EQ(grade.result(), is_wrong ? Result::Wrong : Result::Unfinished);
    EXPECT_GT(grade.boards, 100U);
    EXPECT_LT(runner.calls, 305U);
  }
}

TEST_P(Policy, TheFirstWrongBoardIsShownEarlyToSomeoneWhoWaits) {
  FakeRunner runner(small_exercise(GetParam()), [](const Call& call) {
    return call.board.outcome == Outcome::Draw ? wrong_answer(call) : Act{};
  });
  std::vector<std::size_t> shown_at;
  // The other lane's long job is ahead of the short one that confirms the board.
  runner.options.parallel_jobs = 2;
  runner.options.wants_preview = [] { return true; };
  runner.options.on_preview = [&](const Counterexample& example) {
    EXPECT_EQ(example.test_case.outcome, Outcome::Draw);
    shown_at.push_back(runner.calls);
  };
  EXPECT_TRUE(runner.grade().exhaustive());
  EXPECT_THAT(shown_at, ::testing::ElementsAre(::testing::Lt(24U)));
}

TEST_P(SharedPolicy, LeftoverStateIsShownWithTheShortestLeadUp) {
  const Grade grade = grade_of([](const Call& call) {
    const auto has_met = [&](const char* plain) {
      return std::any_of(call.before.begin(), call.before.end(),
                         [&](const TestInput* each) { return is_board(*each, plain); });
    };
    return has_met("XOX/O..") && has_met("OOO/X..") ? wrong_answer(call) : Act{};
  });
  EXPECT_TRUE(grade.leftover_state && !grade.unsteady);
  std::set<std::string> after;
  for (const TestInput& each : grade.kinds.at(0).simplest.after) after.insert(each.board.plain());
  EXPECT_EQ(after, (std::set<std::string>{"XOX/O..", "OOO/X.."}));
}

TEST_P(SharedPolicy, AHangThatNeedsEarlierBoardsIsLeftoverState) {
  const Grade grade = grade_of([](const Call& call) {
    return Act{.cpu_seconds =
                   is_board(call.board, "XO./...") && !call.before.empty() ? forever : 0};
  });
  EXPECT_EQ(std::tuple(grade.timed_out, grade.leftover_state), std::tuple(1, true));
  EXPECT_EQ(grade.kinds.at(0).simplest.after.size(), 1U);
}

TEST_P(SharedPolicy, ALeakIsReportedAndBlamesNoBoard) {
  for (const std::size_t jobs : {1, 16}) {
    FakeRunner runner(small_exercise(GetParam()), [](const Call& call) {
      if (call.before.size() == 500) return Act{.death = Reply::Kind::OutOfMemory};
      return is_board(call.board, "XOX/OXO") ? wrong_answer(call) : Act{};
    });
    runner.options.parallel_jobs = jobs;
    const Grade grade = runner.grade();
    EXPECT_EQ(std::tuple(grade.wrong, grade.untried, grade.leaks_after), std::tuple(1, 0, 500));
  }
}

TEST_P(SharedPolicy, EndlessPausesLeaveTheGradeOpen) {
  const Grade grade = grade_of([](const Call& call) {
    return Act{.waiting_seconds = call.before.size() == 3 ? forever : 0};
  });
  EXPECT_EQ(grade.result(), Result::Unfinished);
  EXPECT_EQ(grade.early_stop, EarlyStop::Pauses);
}

TEST(SharedFunction, EachBoardIsAlsoAskedOnFreshState) {
  const Grade grade =
      FakeRunner(small_exercise(Site::SharedFunction), [](const Call& call) {
        return call.before.empty() && is_board(call.board, "XOX/O..") ? wrong_answer(call) : Act{};
      }).grade();
  EXPECT_EQ(std::tuple(grade.wrong, grade.leftover_state), std::tuple(1, true));
  EXPECT_TRUE(grade.kinds.at(0).simplest.after.empty());
}

TEST(SharedFunction, WithoutStateEachBoardIsAskedOnceAndAFewAlone) {
  std::size_t first_calls = 0;
  FakeRunner runner(small_exercise(Site::SharedFunction), [&](const Call& call) {
    first_calls += call.before.empty() ? 1 : 0;
    return is_board(call.board, "XOX/O..") ? wrong_answer(call) : Act{};
  });
  runner.options.is_stateless = true;
  const Grade grade = runner.grade();
  EXPECT_EQ(std::tuple(grade.wrong, grade.untried, grade.leftover_state), std::tuple(1, 0, false));
  EXPECT_GT(first_calls, 2U);
  EXPECT_LT(runner.calls, runner.plan.cases.size() + 20);
}

TEST(SharedFunction, ASlowLoadIsNotPaidForEachBoard) {
  std::size_t loads = 0;
  FakeRunner runner(small_exercise(Site::SharedFunction), [&](const Call& call) {
    loads += call.before.empty() ? 1 : 0;
    return Act{.cpu_seconds = call.before.empty() ? 0.5 : 0};
  });
  std::vector<std::string> notes;
  runner.options.on_note = [&](const std::string& note) { notes.push_back(note); };
  EXPECT_EQ(runner.grade().result(), Result::Right);
  EXPECT_LT(loads, 20U);
  EXPECT_THAT(notes, ::testing::ElementsAre(::testing::HasSubstr("only some")));
}

TEST(Shrinking, EndsOnABoardThatStillFails) {
  const auto fails = [](const TestCase& board) { return board.board.count(Mark::X) >= 8; };
  const Grade grade = FakeRunner(*find_exercise("topcoder"), [&](const Call& call) {
                        return fails(call.board) ? Act{.death = Reply::Kind::Crash} : Act{};
                      }).grade();
  const TestCase& shown = grade.kinds.at(0).simplest.test_case;
  EXPECT_TRUE(fails(shown));
  EXPECT_LE(shown.marks, 16);
}

/// A solution that goes wrong in every way at random, and remembers what it did.
struct Unreliable {
  Act operator()(const Call& call) {
    if (random.below(one_in) != 0) {
      answered_rightly.insert(&call.board);
      return {};
    }
    const std::array<Act, 7> mishaps = {wrong_answer(call),
                                        {.death = Reply::Kind::Crash},
                                        {.death = Reply::Kind::Flood},
                                        {.death = Reply::Kind::OutOfMemory},
                                        {.cpu_seconds = forever},
                                        {.waiting_seconds = forever},
                                        {.cannot_emulate = call.emulated}};
    const int kind = random.between(first_mishap, 6);
    if (kind == 6 && !call.emulated) answered_rightly.insert(&call.board);
    return mishaps[kind];
  }

  Random random;
  int one_in = 1;
  int first_mishap = 0;
  std::set<const TestCase*> answered_rightly;
};

TEST(Verdict, IsRightOnlyIfEveryPlannedBoardWasAnsweredRightly) {
  std::map<Result, int> results;
  for_all([&] {
    Unreliable solution{Random(between(0, 1'000'000)), 1 << between(0, 11), between(0, 6)};
    FakeRunner runner(small_exercise(all_sites[between(0, 3)]), std::ref(solution));
    runner.options.parallel_jobs = between(1, 4);
    runner.options.can_emulate = between(0, 5) != 0;
    runner.interrupt_at = between(0, 2) == 0 ? between(1, 1500) : 0;
    const Grade grade = runner.grade();
    ++results[grade.result()];
    RC_ASSERT(grade.boards + grade.untried == runner.plan.cases.size());
    if (grade.result() == Result::Right) {
      RC_ASSERT(solution.answered_rightly.size() == runner.plan.cases.size());
      RC_ASSERT(grade.exhaustive() && grade.kinds.empty());
    }
    // A solution that never fails in a real process is never called wrong.
    if (solution.first_mishap == 6) RC_ASSERT(grade.result() != Result::Wrong);
  });
  for (const Result result : {Result::Right, Result::Wrong, Result::Unfinished}) {
    EXPECT_GT(results[result], 20);
  }
}

TEST(TellingOrder, HasEachBoardOnceAndShowsNearlyEveryFaultSoon) {
  // A solution that needs 30 ms a board gets through these in 4 s on one core.
  constexpr std::size_t soon = 128;
  for (const char* name : {"programmers", "exercism", "baekjoon", "codewars"}) {
    const Exercise& exercise = *find_exercise(name);
    const AnswerKey key(exercise);
    const TestPlan plan = plan_tests(exercise);
    const std::vector<const TestCase*> order = telling_order(plan);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), plan.cases.size());
    EXPECT_EQ(order.size(), plan.cases.size());

    std::vector<Facts> facts;
    facts.reserve(order.size());
    for (const TestCase* board : order) facts.emplace_back(exercise, *board);
    int shown = 0;
    int shown_soon = 0;
    for (const Fault& fault : fault_catalogue(exercise)) {
      const Model model = model_with(exercise, {&fault, 1});
      std::size_t i = 0;
      while (i < order.size() && key.accepts(*order[i], model.answer(facts[i]))) ++i;
      shown += i < order.size() ? 1 : 0;
      shown_soon += i < soon ? 1 : 0;
    }
    std::cout << name << ": " << shown_soon << " of " << shown << '\n';
    EXPECT_GE(shown_soon, shown * 90 / 100) << name;
  }
}

std::string site_name(const ::testing::TestParamInfo<Site>& each) {
  return std::array{"FreshFunction", "SharedFunction", "SharedProgram",
                    "FreshProgram"}[static_cast<std::size_t>(each.param)];
}
INSTANTIATE_TEST_SUITE_P(Grading, Policy, ::testing::ValuesIn(all_sites), site_name);
INSTANTIATE_TEST_SUITE_P(Grading, SharedPolicy,
                         ::testing::Values(Site::SharedFunction, Site::SharedProgram), site_name);

}  // namespace
}  // namespace oxo::testing
