// A grade for people and for programs.
#pragma once

#include "exercise/json.hpp"
#include "grade/grade.hpp"
#include "report/drawing.hpp"

namespace oxo {

std::string grade_text(const AnswerKey& key, const Grade& grade, Style style);

/// A note on the first wrong board, for someone who is still waiting for the grade.
std::string preview_text(const AnswerKey& key, const Counterexample& example);

Json grade_json(const AnswerKey& key, const Grade& grade);

}  // namespace oxo
