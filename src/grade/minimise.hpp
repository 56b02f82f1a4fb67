// Makes a counterexample as small as the solution allows.
#pragma once

#include "examiner.hpp"

namespace oxo {

/// The shortest sequence found after which one process repeats the counterexample's reply. `likely`
/// are tried first, one at a time, and then parts of `history`, which is known to bring it out.
Task<std::vector<const TestCase*>> shortest_lead_up(Examiner& examiner, const JobQueue& queue,
                                                    const Counterexample& example, Boards likely,
                                                    Boards history);

/// Moves on to a board with fewer marks or cells for as long as one goes wrong in the same way.
/// Returns whether it found any.
Task<bool> shrink(Examiner& examiner, const JobQueue& queue, const AnswerKey& key,
                  Counterexample& example);

}  // namespace oxo
