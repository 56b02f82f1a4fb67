#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace oxo {

/// Some of the test cases, a bit for each.
class BoardSet {
 public:
  /// The indices below `count` for which `wanted` holds.
  template <class Wanted>
  BoardSet(std::size_t count, Wanted wanted) : words_((count + 63) / 64) {
    for (std::size_t i = 0; i < count; ++i) {
      if (wanted(i)) words_[i / 64] |= std::uint64_t{1} << (i % 64);
    }
  }

  bool contains(std::size_t i) const { return (words_[i / 64] >> (i % 64) & 1U) != 0; }

  BoardSet operator&(BoardSet other) const {
    for (std::size_t w = 0; w < words_.size(); ++w) other.words_[w] &= words_[w];
    return other;
  }

  bool meets(const BoardSet& other) const {
    for (std::size_t w = 0; w < words_.size(); ++w) {
      if ((words_[w] & other.words_[w]) != 0) return true;
    }
    return false;
  }

  std::size_t count_shared(const BoardSet& other) const {
    std::size_t count = 0;
    for (std::size_t w = 0; w < words_.size(); ++w)
      count += std::popcount(words_[w] & other.words_[w]);
    return count;
  }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace oxo
