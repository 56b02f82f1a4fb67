#pragma once

#include "grade/assessment.hpp"
#include "report/drawing.hpp"

namespace oxo {

/// "1 board", "2 boards".
std::string board_count(std::size_t count);

/// The explanation, a board for each kind of failure, and the test to paste.
std::string assessment_text(const AnswerKey& key, const Bindings& bindings,
                            const Assessment& assessment, Style style);

}  // namespace oxo
