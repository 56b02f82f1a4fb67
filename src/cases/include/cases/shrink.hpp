#pragma once

#include "cases/test_plan.hpp"
#include "exercise/answer_key.hpp"

namespace oxo {

/// Boards with fewer marks or cells, on which the same reply would be the same mistake. None for a
/// failure that is slow to repeat.
TestPlan simpler_neighbours(const AnswerKey& key, const TestCase& test_case, const Reply& reply);

}  // namespace oxo
