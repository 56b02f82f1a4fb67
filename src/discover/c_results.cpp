#include "c_results.hpp"

#include <algorithm>

#include "cell_values.hpp"
#include "names.hpp"

namespace oxo {

bool is_the_same_in_c(const Json& a, const Json& b) {
  const auto as_number = [](const Json& value) -> Json {
    if (value.is_boolean()) return int{value.get<bool>()};
    if (value == "\u00ff") return -1;
    return value.is_string() && text_in(value).size() == 1 ? Json(int{text_in(value)[0]}) : value;
  };
  return as_number(a) == as_number(b);
}

std::vector<Observed> with_missing_returns(std::vector<Observed> calls, const Guess& guess,
                                           const Clues& clues) {
  const FunctionOutline& function = *guess.function;
  if (function.returned.empty() || function.returns_more || !guess.check.answer_variable.empty() ||
      !guess.check.answer_part.empty() || !sounds_like_a_check(function.name))
    return calls;
  std::vector<Json> returned;
  for (const Expression& each : function.returned) {
    const std::optional<Json> value = clues.value_of(each);
    if (!value || is_the_same_in_c(*value, 0)) return calls;
    returned.push_back(*value);
  }
  for (Observed& call : calls) {
    const auto is_it = [&](const Json& value) {
      return is_the_same_in_c(value, call.result->value);
    };
    if (call.result && call.result->value.is_number() && std::ranges::none_of(returned, is_it))
      call.result = Result{0};
  }
  return calls;
}

}  // namespace oxo
