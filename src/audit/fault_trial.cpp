#include "fault_trial.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "faults/line_faults.hpp"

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

std::string situation(const Exercise& exercise, const Question& question) {
  const Verdict verdict = referee(question.board, exercise.rules_for(question));
  const auto lines_of = [&](Mark player) {
    return describe_lines(exercise, verdict.lines, player);
  };
  const int lead = question.board.count(Mark::X) - question.board.count(Mark::O);
  if (verdict.state == State::Draw) return say("A full board with no line");
  if (verdict.state == State::Ongoing) {
    if (question.marks == 0) return say("The empty board");
    return question.marks == 1 ? say("The first move")
                               : say("No line after {0} moves", question.marks);
  }
  if (is_legal(verdict.state)) {
    const Mark winner = verdict.lines[0].player;
    const bool full = question.board.count(Mark::Empty) == 0;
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

FaultTrial::FaultTrial(const Exercise& exercise, const Questions& questions)
    : key_(exercise), questions_(questions) {
  const std::size_t most_cells = std::max(most_cells_in_a_test, exercise.smallest.cells());
  for (std::uint32_t i = 0; i < questions.list.size(); ++i) {
    const Question& question = questions.list[i];
    if (question.board.size().cells() <= most_cells)
      boards_.emplace_back(i, Facts(exercise, question));
  }
}

std::vector<std::uint32_t> FaultTrial::wrong_boards(const Fault& fault) const {
  const Model model = model_with(key_.exercise(), {&fault, 1});
  std::vector<std::uint32_t> wrong;
  for (const auto& [index, facts] : boards_) {
    if (!key_.accepts(questions_.list[index], model.judge(facts))) wrong.push_back(index);
  }
  return wrong;
}

std::vector<std::uint32_t> FaultTrial::fit_for_tests(std::vector<std::uint32_t> boards) const {
  const auto has_two_answers = [&](std::uint32_t index) {
    const Question& question = questions_.list[index];
    return key_.canonical(question.outcome) != key_.canonical(Outcome::Impossible) &&
           key_.accepts(question, Outcome::Impossible);
  };
  if (!std::all_of(boards.begin(), boards.end(), has_two_answers))
    std::erase_if(boards, has_two_answers);
  return boards;
}

std::vector<NewTest> FaultTrial::name_tests(const std::vector<std::uint32_t>& chosen,
                                            const Catchers& catchers,
                                            const std::vector<std::string>& clauses) const {
  std::vector<NewTest> tests;
  std::map<std::string, int> uses;
  for (const std::uint32_t board : chosen) {
    NewTest& test = tests.emplace_back(NewTest{questions_.list[board]});
    test.name = situation(key_.exercise(), test.question);
    if (const int use = ++uses[test.name]; use > 1) test.name += say(" ({0})", use);
    std::size_t rarest = questions_.list.size() + 1;
    for (std::size_t fault = 0; fault < clauses.size(); ++fault) {
      const auto& boards = catchers[fault];
      if (boards.size() >= rarest || !std::binary_search(boards.begin(), boards.end(), board))
        continue;
      rarest = boards.size();
      test.catches = clauses[fault];
    }
  }
  return tests;
}

}  // namespace oxo
