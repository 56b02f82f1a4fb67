#include <algorithm>

#include "assessment_text.hpp"
#include "core/words.hpp"
#include "report/audit.hpp"
#include "report/grade.hpp"
#include "report/suite.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

constexpr int most_of_a_group = 6;
constexpr std::size_t most_cells_shown = 400;

std::string tests_count(std::size_t count) {
  return count == 1 ? say("1 test") : say("{0} tests", count);
}

std::string heading(const std::string& text, Tone tone, Style style) {
  return '\n' + style.paint(tone, style.wrap(text));
}

std::string test_line(const GivenTest& test, const std::string& remark) {
  const bool fits = test.given.board.size().cells() <= most_cells_shown;
  return "  " + printable(test.place) + "\n    " + (fits ? test.given.board.plain() + "   " : "") +
         remark + '\n';
}

std::string wrong_tests(const AuditReport& report, Style style) {
  const Audit& audit = report.audit;
  std::string text;
  if (!audit.mislabelled.empty()) {
    text += heading(say("With a wrong answer: {0}.", tests_count(audit.mislabelled.size())),
                    Tone::Bad, style);
  }
  for (const auto& [test, right] : audit.mislabelled) {
    text +=
        test_line(test, say("expects {0}, but the right answer is {1}", in_quotes(test.expected),
                            in_quotes(report.exercise.answer(right).text)));
  }
  if (!audit.out_of_bounds.empty()) {
    text += heading(say("With a board that the exercise promises not to give: {0}.",
                        tests_count(audit.out_of_bounds.size())),
                    Tone::Bad, style);
  }
  for (const auto& [test, reason] : audit.out_of_bounds) text += test_line(test, reason);
  return text;
}

std::string holes(const AuditReport& report, Style style) {
  const Audit& audit = report.audit;
  if (audit.survivors.empty()) {
    return heading(say("The tests catch all {0} catalogued faults.", audit.faults), Tone::Good,
                   style);
  }
  std::string text = heading(
      say("Catalogued faults that pass every test: {0} of {1}. Each is shown with the smallest "
          "board that it gets wrong, and the number of such boards.",
          audit.survivors.size(), audit.faults),
      Tone::Bad, style);
  std::vector<std::string> groups;
  for (const Survivor& survivor : audit.survivors) {
    if (std::find(groups.begin(), groups.end(), survivor.group) == groups.end())
      groups.push_back(survivor.group);
  }
  for (const std::string& group : groups) {
    text += heading(say("{0}. Code passes that", group), Tone::Strong, style);
    int count = 0;
    for (const Survivor& survivor : audit.survivors) {
      if (survivor.group != group || ++count > most_of_a_group) continue;
      const Size size = survivor.simplest.board.size();
      std::string board = size.cells() <= most_cells_shown ? survivor.simplest.board.plain()
                                                           : say("a board of {0}", size);
      if (report.exercise.k_varies()) board += say(" with k {0}", survivor.simplest.k);
      text +=
          indent(style.wrap(say("{0}: {1} ({2})", survivor.clause, board, survivor.wrong), "  "));
    }
    if (count > most_of_a_group) {
      text += "  " +
              say("and {0} more like these, which --format json lists", count - most_of_a_group) +
              '\n';
    }
  }
  return text;
}

std::string solution_text(const SolutionAudit& solution, Style style) {
  if (!solution.is_settled()) {
    return heading(say("The grading did not settle how the solution fares."), Tone::Doubt, style) +
           '\n' + indent(grade_text(solution.key, solution.grade, style));
  }
  if (!solution.failed.empty()) {
    return heading(
               say("The solution fails {0}, so the suite {1}. The first:",
                   tests_count(solution.failed.size()),
                   solution.grade.wrong > 0 ? say("catches it") : say("rejects a right solution")),
               solution.grade.wrong > 0 ? Tone::Good : Tone::Bad, style) +
           "  " + printable(solution.failed[0]) + '\n';
  }
  if (!solution.slips_through())
    return heading(say("The solution passes every test, and is right."), Tone::Good, style);
  return heading(say("The solution passes every test, yet is wrong."), Tone::Bad, style) + '\n' +
         indent(grade_text(solution.key, solution.grade, style));
}

std::string what_was_read(const AuditReport& report, Style style) {
  const GivenSuite& suite = report.suite;
  if (suite.form != GivenSuite::Form::Code) {
    return say("Read {0}", tests_count(report.audit.tests)) +
           (suite.withdrawn > 0 ? say(", and skipped {0} withdrawn", suite.withdrawn) : "") + ".\n";
  }
  const std::vector<TestCode::Test>& unread = suite.code.without_a_board;
  const std::string boards = board_count(report.audit.tests);
  std::string text = style.wrap((suite.code.tests == 0 ? say("Found {0}.", boards)
                                                       : say("Found {0} in a file of {1}.", boards,
                                                             tests_count(suite.code.tests))) +
                                ' ' + say("The answers that the code expects were not checked."));
  if (!unread.empty())
    text += heading(
        say("With no board that could be read, and so left out: {0}.", tests_count(unread.size())),
        Tone::Doubt, style);
  for (const auto& [name, place] : unread)
    text += "  " + printable(place) + "  " + printable(name) + '\n';
  return text;
}

}  // namespace

std::string audit_text(const AuditReport& report, Style style) {
  const Audit& audit = report.audit;
  std::string text =
      what_was_read(report, style) + wrong_tests(report, style) + holes(report, style);
  if (report.solution) text += solution_text(*report.solution, style);
  if (!audit.add.empty()) {
    text += heading(say("The fewest tests found that close these holes: {0}.", audit.add.size()),
                    Tone::Strong, style);
    text += '\n' + tests_like(report.exercise, report.suite, audit.add);
  }
  std::string limits =
      say("An audit covers the catalogue of faults, not every bug: wrong code may pass even a "
          "suite with a clean audit.");
  if (!audit.mislabelled.empty())
    limits += ' ' + say("The wrong answers were counted as if mended.");
  if (audit.sampled) limits += ' ' + say("The faults were tried on a sample of the boards.");
  return text + '\n' + style.wrap(limits);
}

}  // namespace oxo
