// Guesses, with what each gave on the probes.
#pragma once

#include "exercise/calls.hpp"
#include "guesses.hpp"

namespace oxo {

struct Observed {
  const Probe* probe = nullptr;
  /// The player whom the call was about.
  Mark player = Mark::X;
  /// Nothing if the call failed.
  std::optional<Result> result;
  bool has_exited = false;
};

struct Trial : Guess {
  std::vector<Observed> calls;
};

/// Tries them all in one process. The probes must outlive the trials.
std::vector<Trial> try_guesses(std::vector<Guess> guesses, const Game& game,
                               std::span<const Probe> probes, Prober& prober);

/// The probes on which any call is not as the check wants.
std::set<const Probe*> wrong_probes(const Check& check, std::span<const Observed> calls,
                                    bool loosely);

/// The calls with their results cut down to the check's answer.
std::vector<Observed> answers_in(const Check& check, std::vector<Observed> calls);

/// "" for the whole result, and the fields or the places of the results that have any.
std::vector<std::string> parts_of(std::span<const Observed> calls);

}  // namespace oxo
