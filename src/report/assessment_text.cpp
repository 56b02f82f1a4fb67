#include <algorithm>

#include "assessment_text.hpp"
#include "core/words.hpp"
#include "exercise/call_reader.hpp"
#include "report/test_code.hpp"
#include "report/verdict.hpp"

namespace oxo {
namespace {

/// More boards than this in a row, or more cells in one, and a test is too long to print.
constexpr std::size_t most_earlier_boards_shown = 8;
constexpr std::size_t most_cells_in_a_test = 1000;

std::string kind_title(const AnswerKey& key, const FailureKind& kind) {
  const std::string count = board_count(kind.count);
  const Counterexample& example = kind.simplest;
  const std::optional<Call> call = wrong_call(key, example.test_case, example.reply);
  if (call && example.reply.answered()) {
    return say("{0} answers {1} in place of {2} on {3}", call->check->name,
               call->wanted(example.reply.outcome).text(),
               call->wanted(example.test_case.outcome).text(), count);
  }
  switch (example.reply.kind) {
    case Reply::Kind::Unreadable: return say("An unreadable answer on {0}", count);
    case Reply::Kind::Crash: return say("A crash on {0}", count);
    case Reply::Kind::OutOfMemory: return say("Too much memory on {0}", count);
    case Reply::Kind::Flood: return say("Too much output on {0}", count);
    case Reply::Kind::TimedOut: return say("A hang on {0}", count);
    default: break;
  }
  return say("It answers {0} in place of {1} on {2}", key.quoted(example.reply.outcome),
             key.quoted(example.test_case.outcome), count);
}

std::string earlier_boards(const Counterexample& example, Style style) {
  std::string text =
      style.wrap(say("Alone, this board gets the right answer. It goes wrong when the same "
                     "process is first given {0}:",
                     board_count(example.after.size())));
  for (std::size_t i = 0; i < std::min(example.after.size(), most_earlier_boards_shown); ++i) {
    text += "  " + example.after[i].board.plain() + '\n';
  }
  if (example.after.size() > most_earlier_boards_shown) {
    text += "  " + say("and more, which --format json lists") + '\n';
  }
  return text;
}

std::string counterexample_text(const AnswerKey& key, const Counterexample& example, Style style) {
  const TestCase& test_case = example.test_case;
  const Verdict verdict = referee(test_case.board, key.exercise().rules_for(test_case));
  std::string text = draw_verdict(test_case.board, verdict, style) + '\n';
  if (key.exercise().k_varies()) text += say("{0} in a row win.", test_case.k) + '\n';
  const auto second = second_answer(key, test_case);
  const std::optional<Call> call = wrong_call(key, test_case, example.reply);
  const std::string expected =
      call     ? call->wanted(test_case.outcome).text()
      : second ? say("{0} or {1}", key.quoted(test_case.outcome), key.quoted(*second))
               : key.text(test_case.outcome);
  if (call) {
    text +=
        style.wrap(say("Call:     {0}", call_text(key.exercise(), test_case.board, *call)), "  ");
  }
  text += style.wrap(say("Expected: {0}", expected), "  ");
  text += style.wrap(say("Got:      {0}", example.reply.text), "  ");
  std::string reason = headline(verdict);
  for (const std::string& sentence : reasons(verdict)) reason += ' ' + sentence;
  text += style.wrap(reason);
  if (!example.after.empty()) text += earlier_boards(example, style);
  return indent(text);
}

std::string diagnosis(const Assessment& assessment, Style style) {
  const std::vector<Hint>& hints = assessment.hints;
  const std::string proof = say("That accounts for all {0} of its answers.", assessment.boards);
  if (hints.size() <= 2) {
    const std::string clauses =
        hints.size() == 1 ? hints[0].clause : say("{0}, and {1}", hints[0].clause, hints[1].clause);
    return style.wrap(say("Your code behaves as if it {0}.", clauses) + ' ' + proof);
  }
  std::string text = say("Your code behaves as if it:") + '\n';
  for (const Hint& hint : hints) text += style.wrap("- " + hint.clause, "  ");
  return text + style.wrap(proof);
}

/// The hints that need a board of their own. A lone hint that explains every board needs none.
std::span<const Hint> causes_to_show(const Assessment& assessment) {
  if (assessment.partial) return {&assessment.partial->hint, 1};
  if (assessment.hints.size() == 1) return {};
  return assessment.hints;
}

std::string explanation(const AnswerKey& key, const Assessment& assessment, Style style) {
  if (assessment.hints.empty() && assessment.pattern.empty()) return "";
  std::string text = '\n' + (assessment.hints.empty() ? style.wrap(assessment.pattern)
                                                      : diagnosis(assessment, style));
  for (const Hint& hint : causes_to_show(assessment)) {
    if (!hint.example) continue;
    text +=
        '\n' + style.paint(Tone::Strong, style.wrap(say("Because it {0}:", hint.clause))) + '\n';
    text += counterexample_text(key, *hint.example, style);
  }
  return text;
}

std::string test_to_paste(const AnswerKey& key, const Bindings& bindings,
                          const Counterexample& example, Style style) {
  const auto title = [&](const std::string& text) {
    return '\n' + style.paint(Tone::Strong, text) + "\n\n";
  };
  if (example.after.size() > most_earlier_boards_shown ||
      example.test_case.board.size().cells() > most_cells_in_a_test) {
    return '\n' + style.wrap(say("The test is too long to print. --format json has it."));
  }
  if (key.exercise().program || !key.language()) {
    const auto [input, output] = input_and_output(key.exercise(), example);
    return title(say("An input to paste:")) + input + title(say("Its right output:")) + output;
  }
  return title(say("A test to paste:")) + pasteable_test(key, bindings, example);
}

}  // namespace

std::string board_count(std::size_t count) {
  return count == 1 ? say("1 board") : say("{0} boards", count);
}

std::string assessment_text(const AnswerKey& key, const Bindings& bindings,
                            const Assessment& assessment, Style style) {
  std::string text = explanation(key, assessment, style);
  for (std::size_t place = 0; place < assessment.kinds.size(); ++place) {
    const FailureKind& kind = assessment.kinds[place];
    const std::string title = kind_title(key, kind);
    text +=
        '\n' + style.paint(Tone::Strong,
                           style.wrap(kind.count == 1 ? title + ':' : say("{0}, such as:", title)));
    text += '\n' + counterexample_text(key, kind.simplest, style);
    for (const Hint& hint : causes_to_show(assessment)) {
      if (std::ranges::count(hint.kinds, place) == 0) continue;
      text += indent(style.wrap(say("Your code gets this wrong because it {0}.", hint.clause)));
    }
  }
  if (!assessment.kinds.empty())
    text += test_to_paste(key, bindings, assessment.kinds.front().simplest, style);
  return text;
}

}  // namespace oxo
