#include "diagnose/evidence.hpp"

#include <algorithm>

namespace oxo {

bool Evidence::fits_on(const Model& model, bool right_boards_only) const {
  const auto refutes = [&](std::size_t i) {
    return !(right_boards_only && wrong(i)) && !matches(i, model.answer(facts(i)));
  };
  const auto known = std::ranges::find_if(refuters_, refutes);
  if (known != refuters_.end()) {
    std::rotate(refuters_.begin(), known, known + 1);
    return false;
  }
  for (std::size_t i = 0; i < size(); ++i) {
    if (!refutes(i)) continue;
    refuters_.insert(refuters_.begin(), i);
    return false;
  }
  return true;
}

std::vector<std::size_t> Evidence::mismatches(const Model& model) const {
  std::vector<std::size_t> boards;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!matches(i, model.answer(facts(i)))) boards.push_back(i);
  }
  return boards;
}

}  // namespace oxo
