#include "assessment_text.hpp"
#include "core/words.hpp"
#include "report/grade.hpp"

namespace oxo {
namespace {

std::string summary(const Grade& grade, Style style) {
  std::string text =
      grade.wrong > 0
          ? style.paint(Tone::Bad,
                        say("Wrong on {0} of {1}.", grade.wrong, board_count(grade.boards)))
          : style.paint(Tone::Good, grade.sampled
                                        ? say("Right on {0}.", board_count(grade.boards))
                                        : say("Right on all {0}.", board_count(grade.boards)));
  text += '\n';
  if (grade.sampled) {
    text += style.wrap(
        say("This is a sample, aimed at the hard cases: there are too many boards to try "
            "them all."));
  }
  if (grade.untried > 0) {
    text += style.wrap(say("Stopped early, because the failures kept coming. Not tried: {0}.",
                           board_count(grade.untried)));
  }
  if (grade.timed_out > 0) {
    text +=
        style.wrap(say("If your code is only slow, oxo grade --time-limit allows it more time."));
  }
  if (grade.leftover_state) {
    text +=
        style.wrap(say("Your code keeps state from one board to the next. In this exercise one "
                       "process gets many boards, so reset everything for each of them."));
  }
  if (grade.unsteady) {
    text += style.wrap(
        say("Your code gave different answers to the same input, so the boards below may "
            "not fail every time."));
  }
  return text;
}

}  // namespace

std::string grade_text(const AnswerKey& key, const Grade& grade, Style style) {
  return summary(grade, style) + assessment_text(key, grade, style);
}

}  // namespace oxo
