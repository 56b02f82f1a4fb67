// What a check may be given beside the board.
#pragma once

#include "probes.hpp"

namespace oxo {

/// Nothing stands for leaving a variable as it is.
using Choices = std::vector<std::optional<Slot>>;

/// Constants that stand for others until those are known.
inline const Json mark_of_x = {{"other", "X"}};
inline const Json mark_of_o = {{"other", "O"}};
inline const Json both_marks = {{"other", "X and O"}};
inline const Json any_value = {{"other", "any"}};

/// Empty if the name says nothing.
Choices choices_by_name(std::string_view path, const Game& game);
Choices choices_for_parameter(const std::string& name, const Game& game);
/// `value` is null if the variable has none after loading.
Choices choices_for_variable(const std::string& path, const Json* value, const Game& game,
                             bool may_count_moves);

/// Returns whether the check had that constant.
bool replace_constant(Check& check, const Json& old, const Json& replacement);

/// The first of the sensible ways to make one choice from each list, with `any_value` filled in.
std::vector<Check> combinations_of(const Check& blank, std::span<const Choices> lists,
                                   const Game& game);

}  // namespace oxo
