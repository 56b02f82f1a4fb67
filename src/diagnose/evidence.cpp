#include "diagnose/evidence.hpp"

#include <algorithm>

namespace oxo {

bool Evidence::fits(const Model& model) const {
  const auto refutes = [&](std::size_t i) { return !matches(i, model.answer(facts(i))); };
  const auto known = std::find_if(refuters_.begin(), refuters_.end(), refutes);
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
