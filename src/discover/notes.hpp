// What a verdict on a win check leaves unchecked. Unlike a doubt, a note does not hold it back.
#pragma once

#include "vocabulary.hpp"

namespace oxo {

std::vector<std::string> notes_on(const Clues& clues, const Fit& fit);

}  // namespace oxo
