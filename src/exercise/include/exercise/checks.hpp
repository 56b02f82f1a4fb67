// A game's convention: how it holds its board, and how its checks are called and answer.
// docs/exercise-files.md has the keys, and languages/games.md the JSON that stands for a value.
#pragma once

#include <array>
#include <vector>

#include "core/by_player.hpp"
#include "exercise/json.hpp"
#include "exercise/outcome.hpp"

namespace oxo {

struct Layout {
  enum class Shape : std::uint8_t { Nested, Flat, Dictionary, Strings, String };
  static constexpr std::array<std::string_view, 5> shape_names = {"nested", "flat", "dictionary",
                                                                  "strings", "string"};
  Shape shape = Shape::Nested;
  ByPlayer<Json> marks = {"X", "O"};
  /// A list gives each cell a value of its own, in the order in which the cells are stored.
  Json empty = " ";
  bool by_columns = false;
  bool bottom_up = false;
  bool numpy = false;
  /// What stands at index 0, if the cells start at index 1.
  std::optional<Json> unused;
  /// For a dictionary, in the order in which the cells are stored.
  Json keys = Json::array();

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// What a check is given in an argument or a variable.
struct Slot {
  enum class Role : std::uint8_t {
    Board,
    /// Each player in turn.
    Player,
    /// The player who made the last move.
    Mover,
    NextPlayer,
    LastCell,
    LastRow,
    LastColumn,
    /// The last row and the last column as a pair.
    LastMove,
    /// Every move so far, as pairs.
    Moves,
    /// The numbers of the cells that X, O or the player who is asked about holds.
    XCells,
    OCells,
    PlayersCells,
    /// A flat list with 1 for each cell that X or O holds, and 0 for every other.
    XFlags,
    OFlags,
    MarkCount,
    /// A bitboard of the cells of the player who is asked about.
    PlayersBits,
    Constant,
    /// What the cell holds whose index is `constant`.
    OneCell,
  };
  static constexpr std::array<std::string_view, 16> role_names = {
      "board",       "player",    "mover",      "next-player", "last-cell", "last-row",
      "last-column", "last-move", "moves",      "x-cells",     "o-cells",   "players-cells",
      "x-flags",     "o-flags",   "mark-count", "players-bits"};

  Role role = Role::Board;
  Json constant;
  /// Empty for an argument.
  std::string variable;

  friend bool operator==(const Slot&, const Slot&) = default;
};

/// For a value of which no driver has said so: all but null, false, zero and what is empty.
bool counts_as_true(const Json& value);

/// What a call gave.
struct Result {
  Json value;
  /// Whether a condition in its language takes it as true.
  bool is_truthy = false;

  /// A field by its name, or an item by its place. Null if there is none.
  Result part(const std::string& key) const;
};

/// What a call should give.
struct Wanted {
  enum class Kind : std::uint8_t { NotAsked, Value, Truthy, Falsy };
  Kind kind = Kind::NotAsked;
  /// Where any truthy or falsy value will do, this is the one that reports show.
  Json value;

  bool is_asked() const { return kind != Kind::NotAsked; }
  /// `loosely` is for a language that cannot tell true from 1.
  bool accepts(const Result& result, bool loosely) const;
  /// As a sentence has it: "X" in quotes, 1, null, true.
  std::string text() const;
  friend bool operator==(const Wanted&, const Wanted&) = default;
};

/// A value as a sentence has it.
std::string value_text(const Json& value);

/// Stands for a variable that holds what a call has printed.
inline constexpr std::string_view printed_text = "<printed>";

/// A function of a game that tells something of how the game stands.
struct Check {
  std::string name;
  std::string owner;
  Json constructor_arguments = Json::array();
  /// The arguments come in their order.
  std::vector<Slot> slots;
  /// What stands for the players in a slot, if not their marks.
  std::optional<ByPlayer<Json>> players;
  /// The number of the first row, column and cell, if that is not their index.
  std::optional<int> counts_from;

  /// The variable that it leaves its answer in, if it does not return that.
  std::string answer_variable;
  /// The field or the place of the answer, if that is only a part of the result.
  std::string answer_part;
  /// By legal Outcome. A check that is asked about each player has them as they are for X.
  std::array<Wanted, legal_outcome_count> answers;
  /// Further functions that are called in the same way, as where a game has one for each direction.
  /// The first result that is truthy counts, or else the last.
  std::vector<std::string> or_else;

  /// NAME or Class.NAME.
  std::string full_name() const { return owner.empty() ? name : owner + '.' + name; }
  /// Its own, and then those of `or_else`.
  std::vector<std::string> names() const;
  bool takes(Slot::Role role) const;
  bool takes_last_move() const;
  /// Whether it is given the marks of the layout, and not only numbers that say where they are.
  bool takes_marks() const { return takes(Slot::Role::Board) || takes(Slot::Role::OneCell); }
  bool is_asked_about_each_player() const {
    return takes(Slot::Role::Player) || takes(Slot::Role::PlayersCells) ||
           takes(Slot::Role::PlayersBits);
  }
  Wanted& answer(Outcome outcome) { return answers[static_cast<std::size_t>(outcome)]; }
  const Wanted& answer(Outcome outcome) const { return answers[static_cast<std::size_t>(outcome)]; }

  /// Its answer, given all that a call gave.
  Result answer_from(Result result) const;
  /// Of the outcomes that are not legal, only Impossible has a meaning: both players have a line.
  Wanted wanted(Outcome outcome, Mark player) const;
  bool tells_a_draw() const {
    return answer(Outcome::Draw).is_asked() && answer(Outcome::Draw) != answer(Outcome::XNext);
  }

  friend bool operator==(const Check&, const Check&) = default;
};

/// So that a bit can stand for each.
inline constexpr std::size_t most_checks = 8;

}  // namespace oxo
