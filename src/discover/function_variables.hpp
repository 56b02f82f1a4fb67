// What the variables that a function uses may be for.
#pragma once

#include "exercise/path.hpp"
#include "guesses.hpp"

namespace oxo {

class FunctionVariables {
 public:
  FunctionVariables(const Clues& clues, const FunctionOutline& function, Latitude latitude)
      : clues_(clues), function_(function), is_wide_(latitude == Latitude::Wide) {}

  /// A function within this one uses its parameters as if they were variables.
  bool is_a_parameter(const std::string& path) const;
  std::optional<SeenBoard> board_in(const std::string& path) const {
    return clues_.board_in(function_, path);
  }

  /// The likeliest first.
  std::vector<std::string> for_the_board() const;
  /// Those that start as empty lists, and so may be for moves.
  std::vector<std::string> for_moves() const;
  /// Two for the marks that the players choose when the game starts, or none. To set only one of
  /// them would leave the code for the other untried.
  std::vector<std::string> for_unchosen_marks() const;
  /// With "" for the function's result.
  std::vector<std::string> for_the_answer() const;

  /// Whether it may be for the player, the last move or the number of moves.
  bool may_follow_the_game(const std::string& path) const;
  bool may_count_moves(const std::string& path, Size size) const;
  /// A measure that the game sets only when it starts.
  std::optional<int> missing_measure(const std::string& path, const Game& game) const;

 private:
  bool is_called(const std::string& path) const {
    return function_.reached.calls.contains(std::string(last_part(path)));
  }
  bool may_hold_the_board(const std::string& path) const;
  bool awaits_text(const std::string& path) const;
  bool is_changing_value(const std::string& path) const;
  bool is_constructors_player(const std::string& path) const;

  const Clues& clues_;
  const FunctionOutline& function_;
  bool is_wide_;
};

}  // namespace oxo
