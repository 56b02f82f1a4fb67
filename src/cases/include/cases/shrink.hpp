#pragma once

#include "cases/questions.hpp"
#include "exercise/answer_key.hpp"

namespace oxo {

/// Boards with fewer marks or cells, on which the same reply would be the same mistake. None for a
/// miss that is slow to repeat.
Questions simpler_neighbours(const AnswerKey& key, const Question& question, const Reply& reply);

}  // namespace oxo
