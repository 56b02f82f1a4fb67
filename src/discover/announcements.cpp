#include "announcements.hpp"

#include <algorithm>
#include <map>

#include "cell_values.hpp"
#include "core/words.hpp"
#include "names.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// What was printed about the wins of one player.
struct Announcements {
  std::vector<std::string> naming_the_winner;
  std::vector<std::string> naming_the_loser;
  std::vector<std::string> naming_nobody;
  /// How often each text came, whatever it is about.
  std::map<std::string, int> counts;

  /// The text of most of them, or "".
  std::string usual() const {
    int total = 0;
    for (const auto& [text, count] : counts) total += count;
    for (const auto& [text, count] : counts) {
      if (2 * count > total) return text;
    }
    return "";
  }
};

bool names(const std::string& text, const Json& mark) {
  return mark.is_string() &&
         std::ranges::count(words_in(text), lower_case(trim(text_in(mark)))) > 0;
}

}  // namespace

std::string doubt_about_announcements(const Game& game, const Fit& fit,
                                      std::span<const Probe> probes, Prober& prober) {
  if (fit.check.answer_variable == printed_text || !fit.wrong.empty() ||
      std::ranges::none_of(fit.function->reached.literals, is_an_announcement)) {
    return "";
  }
  Guess printing = fit;
  printing.check.answer_variable = printed_text;
  printing.check.answer_part.clear();
  const Trial trial = try_guesses({printing}, game, probes, prober).front();

  const auto doubt = [](const std::string& text, Mark winner) {
    return say("Its answers are right, but it prints {0} where {1} has won.", in_quotes(text),
               winner);
  };
  ByPlayer<Announcements> about;
  for (const Observed& call : answers_in(trial.check, trial.calls)) {
    const Mark winner = call.probe->mover;
    if (!call.probe->has_line || call.player != winner || !call.result) continue;
    const std::string text = text_in(call.result->value);
    if (speaks_of_a_draw(text)) return doubt(text, winner);
    Announcements& own = about[winner];
    if (!text.empty()) ++own.counts[text];
    if (!speaks_of_winning(text)) continue;
    (names(text, fit.layout.marks[winner])             ? own.naming_the_winner
     : names(text, fit.layout.marks[opponent(winner)]) ? own.naming_the_loser
                                                       : own.naming_nobody)
        .push_back(text);
  }
  // A name that never varies with the winner may come of a variable that oxo does not set.
  for (const Mark player : x_and_o) {
    const Announcements& own = about[player];
    const bool is_swapped = !about[opponent(player)].naming_the_loser.empty();
    if (!own.naming_the_loser.empty() &&
        (!own.naming_the_winner.empty() || (is_swapped && !fit.check.takes(Slot::Role::Mover))))
      return doubt(own.naming_the_loser.front(), player);
    if (!own.naming_nobody.empty() && !own.naming_the_winner.empty())
      return doubt(own.naming_nobody.front(), player);
    // Texts such as "You win" and "You lose" name no mark, but each belongs to one player.
    const std::string others = about[opponent(player)].usual();
    if (!own.usual().empty() && others != own.usual() && own.counts.contains(others))
      return doubt(others, player);
  }
  return "";
}

}  // namespace oxo
