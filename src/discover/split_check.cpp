#include "split_check.hpp"

#include <algorithm>

#include "names.hpp"

namespace oxo {
namespace {

bool names_a_diagonal(const FunctionOutline* function) {
  return contains_one_of(function->name, "diag slant");
}

/// check_rows goes with check_left_diagonal, but is_column_full does not.
bool goes_with(const FunctionOutline& part, const FunctionOutline& diagonal) {
  if (!names_a_direction(part.name) || part.owner != diagonal.owner ||
      part.parameters.size() != diagonal.parameters.size()) {
    return false;
  }
  return names_a_diagonal(&part) ||
         std::ranges::all_of(words_in(part.name), [&](const std::string& word) {
           return names_a_direction(word) || sounds_like_a_check(word) ||
                  has_one_of(diagonal.name, word);
         });
}

/// The player whose lines alone it notices, if it only says yes or no.
std::optional<Mark> only_player_of(const Fit& fit) {
  if (fit.tells != Fit::Tells::SomebodyWon || fit.check.tells_a_draw()) return std::nullopt;
  for (const Mark player : x_and_o) {
    const auto is_its_own = [&](const Probe* probe) { return probe->mover == player; };
    if (std::ranges::all_of(fit.noticed, is_its_own)) return player;
  }
  return std::nullopt;
}

Fit for_one_player(Fit fit, Mark player) {
  fit.check.answer(won_by(opponent(player))) = fit.check.answer(Outcome::XNext);
  std::erase_if(fit.wrong,
                [&](const Probe* probe) { return probe->has_line && probe->mover != player; });
  return fit;
}

}  // namespace

bool names_a_direction(std::string_view name) {
  return contains_one_of(name,
                         "row col diag slant horiz vert straight orizz linea linha ligne fila riga "
                         "righe zeile reihe spalte");
}

std::optional<FunctionOutline> joined_check(const Functions& candidates) {
  for (const FunctionOutline* diagonal : candidates) {
    if (!names_a_diagonal(diagonal)) continue;
    Functions parts = candidates;
    std::erase_if(parts, [&](const FunctionOutline* each) { return !goes_with(*each, *diagonal); });
    if (std::ranges::all_of(parts, names_a_diagonal)) continue;

    std::ranges::sort(parts, {}, &FunctionOutline::line);
    FunctionOutline whole = *parts.front();
    for (const FunctionOutline* part : parts) {
      whole.reached.calls.insert(part->name);
      if (part == parts.front()) continue;
      whole.or_else.push_back(part->name);
      whole.returned.insert(whole.returned.end(), part->returned.begin(), part->returned.end());
      whole.own.add(part->own);
      whole.reached.add(part->reached);
    }
    return whole;
  }
  return std::nullopt;
}

std::optional<TwinChecks> twin_checks(const Fit& fit, std::span<const Fit> others) {
  std::optional<TwinChecks> best;
  for (const Fit& own : others) {
    const std::optional<Mark> player = only_player_of(own);
    if (own.function != fit.function || own.support > fit.support || !player) continue;
    for (const Fit& other : others) {
      if (other.function == fit.function || other.layout != own.layout ||
          other.check.slots != own.check.slots || only_player_of(other) != opponent(*player))
        continue;
      Fit both = for_one_player(own, *player);
      Fit twin = for_one_player(other, opponent(*player));
      both.wrong.merge(twin.wrong);
      both.noticed.merge(twin.noticed);
      if (best && best->both.wrong.size() <= both.wrong.size()) continue;
      best = {player == Mark::X ? std::vector{both.check, twin.check}
                                : std::vector{twin.check, both.check},
              both};
    }
  }
  return best && best->both.wrong.size() < fit.wrong.size() ? best : std::nullopt;
}

}  // namespace oxo
