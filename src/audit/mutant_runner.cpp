#include "mutant_runner.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "faults/lines.hpp"

namespace oxo {
namespace {

constexpr std::size_t most_cells_in_a_test = 2500;

std::string describe_lines(const Exercise& exercise, const std::vector<Line>& lines, Mark player) {
  std::vector<Line> own = lines;
  std::erase_if(own, [&](const Line& line) { return line.player != player; });
  if (own.size() > 1) return say("{0} lines", own.size());
  if (is_tic_tac_toe(exercise)) return line_name(own[0]);
  return say("{0} of {1} from {2}", direction_name(own[0].direction), own[0].length, own[0].start);
}

std::string situation(const Exercise& exercise, const TestCase& test_case) {
  const Verdict verdict = referee(test_case.board, exercise.rules_for(test_case));
  const auto lines_of = [&](Mark player) {
    return describe_lines(exercise, verdict.lines, player);
  };
  const int lead = test_case.board.count(Mark::X) - test_case.board.count(Mark::O);
  if (verdict.state == State::Draw) return say("A full board with no line");
  if (verdict.state == State::Ongoing) {
    if (test_case.marks == 0) return say("The empty board");
    return test_case.marks == 1 ? say("The first move")
                                : say("No line after {0} moves", test_case.marks);
  }
  if (is_legal(verdict.state)) {
    const Mark winner = verdict.lines[0].player;
    const bool full = test_case.board.count(Mark::Empty) == 0;
    return full ? say("{0} wins on the last move with {1}", winner, lines_of(winner))
                : say("{0} wins with {1}", winner, lines_of(winner));
  }
  const Problem& problem = verdict.problems[0];
  switch (problem.code) {
    case ProblemCode::FloatingMark: return say("A mark floats");
    case ProblemCode::ExtraMove: return say("Out of turn: {0}", describe_lead(lead));
    case ProblemCode::BothWon:
      return say("X has {0} and O has {1}", lines_of(Mark::X), lines_of(Mark::O));
    case ProblemCode::MovedAfterWin:
      return say("{0} moves after {1} won with {2}", *problem.player, opponent(*problem.player),
                 lines_of(opponent(*problem.player)));
    case ProblemCode::NoLastMove:
      return say("No last move gives {0} {1}", *problem.player, lines_of(*problem.player));
    default: return say("No order of moves builds the board");
  }
}

}  // namespace

MutantRunner::MutantRunner(const Exercise& exercise, const TestPlan& plan)
    : key_(exercise), plan_(plan) {
  const std::size_t most_cells = std::max(most_cells_in_a_test, exercise.smallest.cells());
  for (std::uint32_t i = 0; i < plan.cases.size(); ++i) {
    const TestCase& test_case = plan.cases[i];
    if (test_case.board.size().cells() <= most_cells)
      boards_.emplace_back(i, Facts(exercise, test_case));
  }
}

std::vector<std::uint32_t> MutantRunner::wrong_boards(const Fault& fault) const {
  const Model model = model_with(key_.exercise(), {&fault, 1});
  std::vector<std::uint32_t> wrong;
  for (const auto& [index, facts] : boards_) {
    if (!key_.accepts(plan_.cases[index], model.answer(facts))) wrong.push_back(index);
  }
  return wrong;
}

std::vector<std::uint32_t> MutantRunner::fit_for_tests(std::vector<std::uint32_t> boards) const {
  const auto has_two_answers = [&](std::uint32_t index) {
    const TestCase& test_case = plan_.cases[index];
    return key_.canonical(test_case.outcome) != key_.canonical(Outcome::Impossible) &&
           key_.accepts(test_case, Outcome::Impossible);
  };
  if (!std::all_of(boards.begin(), boards.end(), has_two_answers))
    std::erase_if(boards, has_two_answers);
  return boards;
}

std::vector<NewTest> MutantRunner::name_tests(const std::vector<std::uint32_t>& chosen,
                                              const KillMatrix& kills,
                                              const std::vector<std::string>& clauses) const {
  std::vector<NewTest> tests;
  std::map<std::string, int> uses;
  for (const std::uint32_t board : chosen) {
    NewTest& test = tests.emplace_back(NewTest{plan_.cases[board]});
    test.name = situation(key_.exercise(), test.test_case);
    if (const int use = ++uses[test.name]; use > 1) test.name += say(" ({0})", use);
    std::size_t rarest = plan_.cases.size() + 1;
    for (std::size_t fault = 0; fault < clauses.size(); ++fault) {
      const auto& boards = kills[fault];
      if (boards.size() >= rarest || !std::binary_search(boards.begin(), boards.end(), board))
        continue;
      rarest = boards.size();
      test.catches = clauses[fault];
    }
  }
  return tests;
}

}  // namespace oxo
