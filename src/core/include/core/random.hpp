#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace oxo {

/// The same numbers from a seed on every machine, which the standard distributions do not promise.
/// Compilers work out a call's arguments in different orders, so only one of them may draw.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to `count` - 1. The bias is below 2^-32 for any count that fits an int.
  template <class Count>
  Count below(Count count) {
    return static_cast<Count>(engine_() % static_cast<std::uint64_t>(count));
  }
  int between(int least, int most) { return least + below(most - least + 1); }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace oxo
