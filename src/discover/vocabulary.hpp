// What a win check's answers mean. To take whatever it says as right would hide swapped winners and
// the like, so an answer that names a player is held to the board's own marks.
#pragma once

#include "trial.hpp"

namespace oxo {

/// A guess that behaves like a win check, with the answers that its check should give.
struct Fit : Guess {
  /// What it tells, the least first.
  enum class Tells : std::uint8_t { GameOver, SomebodyWon, ThisPlayerWon, Winner };
  Tells tells = Tells::SomebodyWon;
  std::set<const Probe*> wrong;
  /// The won probes on which it gave something else than on an ongoing one.
  std::set<const Probe*> noticed;
  /// What it has a statement to return, but gave on no probe.
  std::vector<Json> unseen;
  /// What it gave on a won probe that is not full, and that is none of its answers.
  std::set<Json> strays;
};

/// Whether it is wrong on more probes than one mistyped line would spoil.
inline bool is_often_wrong(const Fit& fit, std::size_t probes) {
  return 5 * fit.wrong.size() > probes;
}

/// Nothing unless the answers tell most won boards from most ongoing ones.
std::optional<Fit> fit_of(const Trial& trial, const Clues& clues, const DiscoveryRequest& request);

}  // namespace oxo
