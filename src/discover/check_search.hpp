// The search for the win check of one game.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

/// Whether its name and its way of answering leave no doubt that it is meant to tell a win.
bool is_plainly_a_check(const Fit& fit);

class CheckSearch {
 public:
  CheckSearch(const Clues& clues, const Game& game, const DiscoveryRequest& request, Prober& prober)
      : clues_(clues),
        game_(game),
        request_(request),
        prober_(prober),
        probes_(make_probes(game)) {}

  void look_among(const Functions& functions, Latitude latitude = Latitude::Narrow);

  Size size() const { return game_.size; }
  /// Null if nothing fits.
  const Fit* best() const;
  /// Whether the best fit is wrong, and reads something that it has not been given.
  bool lacks_a_value() const;
  /// The best fit, with a check for a draw from among the candidates, and the doubts about both.
  Assumption assumption(const Functions& candidates);

 private:
  std::vector<Guess> screened(const Functions& functions, Latitude latitude);
  void add_fits(std::vector<Guess> guesses);
  /// The best fit, unless it is poor and in doubt, and a function that is named for a win is
  /// neither.
  const Fit& surest() const;
  /// In the order of the source.
  std::vector<const Fit*> best_of_each_function() const;

  const Clues& clues_;
  Game game_;
  const DiscoveryRequest& request_;
  Prober& prober_;
  std::vector<Probe> probes_;
  std::vector<Fit> fits_;
};

}  // namespace oxo
