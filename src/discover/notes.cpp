#include "notes.hpp"

#include <algorithm>

#include "cell_values.hpp"
#include "names.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

std::string note_on_a_call_cut_short(const Fit& fit) {
  if (!fit.function->reached.plays) return "";
  return say("what {0} does after its first prompt or use of chance is not checked.",
             fit.check.name);
}

std::string note_on_a_draw_as_a_win(const Fit& fit) {
  const std::string& name = fit.check.name;
  const bool is_named_for_both =
      !asks_about_a_win(name) || speaks_of_a_draw(name) || has_one_of(name, "or over end");
  if (fit.tells != Fit::Tells::GameOver || is_named_for_both) return "";
  return say(
      "{0} gives the same for a draw as for a win, so the code that calls it must tell them apart.",
      name);
}

/// Says so if the check has a word for a draw that rests on variables which oxo does not set.
std::string note_on_an_unseen_draw(const Clues& clues, const Fit& fit) {
  const std::vector<std::string> unset = unset_variables(clues, fit);
  const bool has_one = std::ranges::any_of(
      fit.unseen, [](const Json& value) { return speaks_of_a_draw(text_in(value)); });
  if (!has_one || unset.empty()) return "";
  return say("its test for a draw is not checked, because oxo does not set {0}.",
             joined(unset, ", "));
}

}  // namespace

std::vector<std::string> notes_on(const Clues& clues, const Fit& fit) {
  std::vector<std::string> notes = {note_on_an_unseen_draw(clues, fit),
                                    note_on_a_draw_as_a_win(fit), note_on_a_call_cut_short(fit)};
  std::erase(notes, "");
  return notes;
}

}  // namespace oxo
