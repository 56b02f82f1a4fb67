// What a loaded game file shows of its own values. A guess must rest on these: one that was chosen
// only because the check does well with it could excuse a fault.
#pragma once

#include "prober.hpp"

namespace oxo {

using Functions = std::vector<const FunctionOutline*>;

/// The value of a variable that has the form of a board.
struct SeenBoard {
  /// Its shape and its keys.
  Layout layout;
  /// How many lists it has, which is 1 unless it is nested, and how long each is.
  int outer = 1;
  int inner = 0;
  std::vector<Json> cells;
  /// Its size is only the one that oxo gave to a constructor.
  bool takes_any_size = false;
};

class Clues {
 public:
  /// Reads the variables that the file uses, in the scope of each of the candidates.
  Clues(const Outline& outline, const Functions& candidates, Size likely_size, Prober& prober);

  const Outline& outline() const { return outline_; }
  /// Null if there is no such variable after loading.
  const Json* value_of(const FunctionOutline& function, const std::string& path) const;
  /// A literal, or the value of a constant.
  std::optional<Json> value_of(const Expression& expression) const;

  /// Each path that has a value of one cell's kind, with that value.
  const std::vector<std::pair<std::string, Json>>& constants() const { return constants_; }
  /// The board that a variable holds, if it holds one.
  std::optional<SeenBoard> board_in(const FunctionOutline& function, const std::string& path) const;
  const std::vector<SeenBoard>& boards() const { return boards_; }
  /// The lists of lists of numbers that are no board, such as a table of the lines.
  const std::vector<Json>& tables() const { return tables_; }
  /// The literals and the constants of the whole file, and those that a function leads to.
  const std::vector<Json>& values() const { return values_; }
  std::vector<Json> values_in(const FunctionOutline& function) const;

  /// Whether a variable holds the elements of a page, of which the file shows neither the number
  /// nor the first text.
  bool holds_elements(const FunctionOutline& function, const std::string& path) const;
  /// Whether the game assigns to the variable once it has started.
  bool changes(const std::string& path) const;

 private:
  void add_boards_that_are_made(const Functions& candidates, Prober& prober);
  void add_type(const Json& value);
  void add(const FunctionOutline* scope, const std::string& path, const Json& value);

  const Outline& outline_;
  Size likely_size_;
  std::map<std::pair<const FunctionOutline*, std::string>, Json> variables_;
  std::vector<std::pair<std::string, Json>> constants_;
  std::vector<SeenBoard> boards_;
  std::vector<Json> tables_;
  std::vector<Json> values_;
};

/// Null, a truth value, a number, text or a member of an enum.
bool is_simple(const Json& value);

/// The size, the rows, the columns or k, if a name asks for one of those.
std::optional<int> measure_named(std::string_view name, Size size, int k);

/// Arguments for the constructor of a function's class: measures where it asks for them, or null.
Json constructor_arguments(const Outline& outline, const FunctionOutline& function, Size size,
                           int k);

}  // namespace oxo
