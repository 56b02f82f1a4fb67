#pragma once

#include <array>

#include "oxo/board.hpp"

namespace oxo {

/// Everything that an exercise may give an answer of its own.
enum class Outcome : std::uint8_t {
  XWon,
  OWon,
  Draw,
  XNext,
  ONext,
  /// The second player has more marks.
  WrongStarter,
  /// The starter leads by two or more.
  ExtraMove,
  /// The counts are right, yet no game reaches the board.
  Impossible,
};
inline constexpr std::size_t outcome_count = 8;
inline constexpr std::size_t legal_outcome_count = 5;
inline constexpr std::array<Outcome, outcome_count> all_outcomes = {
    Outcome::XWon,  Outcome::OWon,         Outcome::Draw,      Outcome::XNext,
    Outcome::ONext, Outcome::WrongStarter, Outcome::ExtraMove, Outcome::Impossible};

constexpr bool is_legal(Outcome outcome) { return outcome < Outcome::WrongStarter; }
constexpr Outcome won_by(Mark winner) { return winner == Mark::X ? Outcome::XWon : Outcome::OWon; }

/// By Outcome: its own key in an exercise file, then the wider one that it falls back on.
inline constexpr std::array<std::array<std::string_view, 2>, outcome_count> answer_keys = {{
    {"x-won", "x-won"},
    {"o-won", "o-won"},
    {"draw", "draw"},
    {"x-next", "ongoing"},
    {"o-next", "ongoing"},
    {"wrong-starter", "invalid"},
    {"extra-move", "invalid"},
    {"invalid", "invalid"},
}};

/// A set of outcomes, a bit for each.
using Outcomes = std::uint8_t;
constexpr Outcomes bit(Outcome outcome) { return 1U << static_cast<unsigned>(outcome); }

}  // namespace oxo
