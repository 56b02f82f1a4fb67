// What a game file's syntax tree shows. languages/games.md names the captures that it is made from.
#pragma once

#include <algorithm>
#include <set>
#include <span>

#include "exercise/capture.hpp"
#include "exercise/json.hpp"

namespace oxo {

/// The names and the literals in a stretch of code.
struct Mentions {
  /// The paths that it uses, without those that start with a local name, in the order of the
  /// source.
  std::vector<std::string> uses;
  std::set<std::string> writes;
  std::set<std::string> calls;
  std::vector<Json> literals;
  /// It reads input, uses chance, or reaches outside its process.
  bool plays = false;
  /// It does the last of those, so that to call it could do harm.
  bool reaches_out = false;

  void add(const Mentions& more);
};

/// A value as the source gives it: a literal, or the path of a constant.
struct Expression {
  Json literal;
  /// Empty for a literal.
  std::string path;
};

struct FunctionOutline {
  /// As `--function` takes it: NAME or Class.NAME.
  std::string full_name() const { return owner.empty() ? name : owner + '.' + name; }

  /// Whether it calls the other, by way of any number of functions.
  bool leads_to(const FunctionOutline& other) const { return reached.calls.contains(other.name); }
  /// Whether either leads to the other.
  bool is_nested_with(const FunctionOutline& other) const {
    return leads_to(other) || other.leads_to(*this);
  }
  bool gives_a_result() const { return !returned.empty() || returns_more; }
  /// As `getWinner() { return winner; }` is, which only returns one name.
  bool is_a_getter() const {
    return parameters.empty() && own.calls.empty() && own.literals.empty() &&
           returned.size() == 1 && !returns_more;
  }

  /// A check may ask for another game. So one that plays is called if it is named for a win, or is
  /// named as a check and calls an announcer.
  bool may_be_called() const;

  /// Its class. Nested classes have dots between them.
  std::string owner;
  /// Empty for a constructor.
  std::string name;
  std::size_t line = 0;
  std::vector<std::string> parameters;
  /// The paths such as `player.mark` that it or its helpers read of its parameters.
  std::vector<std::string> fields_of_parameters;
  /// The list of parameters as it is written, if the query captures that.
  std::string declaration;
  std::vector<Expression> returned;
  /// It also returns something that is neither a literal nor a path.
  bool returns_more = false;
  /// It leaves the end of the game to a function such as `x_wins`, which gives nothing back.
  bool calls_an_announcer = false;
  /// Only where it stands for a check that is split into several functions: the others.
  std::vector<std::string> or_else;

  Mentions own;
  /// Its own, and those of every function that it leads to. Of one that plays, only that counts.
  Mentions reached;
};

struct Outline {
  explicit Outline(std::span<const Capture> captures);

  /// Whether the code outside every function has this name.
  bool uses(std::string_view name) const { return std::ranges::count(top_level.uses, name) > 0; }

  bool is_called(const FunctionOutline& function) const;

  /// In the order of the source, with the constructors.
  std::vector<FunctionOutline> functions;
  /// The code outside every function.
  Mentions top_level;
  /// By anonymous functions, which may run long after the constructor that holds them.
  std::set<std::string> written_by_handlers;
  /// The names of the fields that it gives to any object.
  std::set<std::string, std::less<>> fields;
  /// The names of the types that it mentions, which a file beside it may define.
  std::set<std::string> types;
  /// What is put in lists and in their elements.
  std::vector<Expression> cells;
  /// The names by which it may look its cells up in a page.
  std::set<std::string> pages;
  bool numbers_its_cells = false;
  /// Some of the code was changed or left out, because the file would not run with it.
  bool is_altered = false;
};

}  // namespace oxo
