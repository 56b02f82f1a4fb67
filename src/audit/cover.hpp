// Choosing few boards that catch many faults.
#pragma once

#include <cstdint>
#include <vector>

namespace oxo {

/// For each fault, the boards that catch it, in rising order.
using KillMatrix = std::vector<std::vector<std::uint32_t>>;

/// The smallest set that a bounded search finds, in rising order. On a tie it prefers low numbers.
std::vector<std::uint32_t> smallest_cover(const KillMatrix& kills);

/// Adds whichever board catches the most of what is left, until nothing is or there are `most`.
void extend_cover(const KillMatrix& kills, std::vector<std::uint32_t>& chosen, std::size_t most);

}  // namespace oxo
