#include "guesses.hpp"

#include <algorithm>
#include <utility>

#include "cell_values.hpp"
#include "exercise/calls.hpp"
#include "names.hpp"
#include "slot_choices.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

/// The parameters and the variables that tell where the marks are.
using Carriers = std::map<std::string, Slot>;

bool names_a_mark(const std::string& name) {
  return contains_one_of(name, "symb simb mark piece token letter");
}

bool may_list_cells(std::string_view name) {
  return contains_one_of(name, "moves positions picks choices chosen selections");
}

/// The parameters, with those fields in the place of each that tell something of the game, as
/// `player.mark` and `point.x` do. One that the file gives to no object may be a typo.
std::vector<std::string> with_fields(const Outline& outline, const FunctionOutline& function,
                                     const Game& game) {
  std::vector<std::string> names;
  for (const std::string& parameter : function.parameters) {
    const std::size_t before = names.size();
    for (const std::string& path : function.fields_of_parameters) {
      const Choices choices = choices_by_name(path, game);
      // A list has a length and a size too.
      const bool has_a_role = (!choices.empty() && choices.front()->role != Role::Constant) ||
                              sounds_like_a_board(path) || may_list_cells(last_part(path));
      if (first_part(path) == parameter && has_a_role && outline.fields.contains(last_part(path)))
        names.push_back(path);
    }
    if (names.size() == before) names.push_back(parameter);
  }
  return names;
}

/// The ways to give one function the board, with all that may go with each.
class GuessMaker {
 public:
  /// The `parameters` are the function's own, or those of `with_fields`.
  GuessMaker(const Clues& clues, const Game& game, const FunctionOutline& function,
             std::vector<std::string> parameters, Latitude latitude)
      : clues_(clues),
        game_(game),
        function_(function),
        parameters_(std::move(parameters)),
        is_wide_(latitude == Latitude::Wide) {}

  std::vector<Guess> make() {
    const std::vector<std::string>& parameters = parameters_;
    const bool names_one = std::ranges::any_of(parameters, sounds_like_a_board);
    const std::vector<std::string> variables = board_variables();
    // Only the first guesses are tried, and each of nine names could pass for a whole board.
    for (const std::vector<std::string>* names : {&parameters, &function_.reached.uses})
      add_single_cells(*names);
    for (const std::string& name : parameters) {
      const bool says_otherwise = name.size() > 1 && name != "rows" && name != "columns" &&
                                  name != "cols" && !choices_by_name(name, game_).empty();
      const bool is_all_it_has = parameters.size() == 1 && variables.empty();
      if (is_wide_ || (names_one ? sounds_like_a_board(name) : !says_otherwise || is_all_it_has)) {
        Carriers carriers = {{name, {Role::Board}}};
        // A function may be given the board, and still read the global that the game passes.
        if (!variables.empty() && sounds_like_a_board(variables[0]) && seen_in(variables[0]) &&
            !function_.own.writes.contains(variables[0])) {
          carriers[variables[0]] = {Role::Board};
        }
        add(carriers, std::nullopt);
      }
      if (is_wide_ || may_list_cells(last_part(name)) ||
          contains_one_of(last_part(name), "player joueur jugad jogad spieler")) {
        add({{name, {Role::PlayersCells}}}, std::nullopt);
        add({{name, {Role::Moves}}}, std::nullopt);
      }
    }
    if (parameters.size() == 1 && fits_in_bits(game_.rules, game_.size) &&
        contains_one_of(parameters[0], "bit mask bb pos board")) {
      add({{parameters[0], {Role::PlayersBits}}}, std::nullopt);
    }
    for (const std::string& path : variables) add({{path, {Role::Board}}}, seen_in(path));
    std::vector<std::string> lists = function_.reached.uses;
    std::erase_if(lists, [&](const std::string& path) {
      return !holds(path, Json::array()) && !holds(path, {{"member", "undefined"}});
    });
    for (const Role role : {Role::Moves, Role::PlayersCells}) {
      if (lists.size() == 1) add({{lists[0], {role}}}, std::nullopt);
    }
    if (lists.size() == 2)
      add({{lists[0], {Role::XCells}}, {lists[1], {Role::OCells}}}, std::nullopt);
    for (const std::vector<std::string>* names : {&parameters, &variables})
      add_lists_of_players(*names);
    return std::move(guesses_);
  }

 private:
  bool holds(const std::string& path, const Json& wanted) const {
    const Json* value = clues_.value_of(function_, path);
    return value != nullptr && *value == wanted;
  }

  std::optional<SeenBoard> seen_in(const std::string& path) const {
    return clues_.board_in(function_, path);
  }

  /// The file's table of lines, if a parameter such as `winning_lines` asks for it.
  const Json* table_for(const std::string& parameter) const {
    const bool asks_for_one = contains_one_of(parameter, "win lines comb pattern condition");
    return asks_for_one && clues_.tables().size() == 1 ? clues_.tables().data() : nullptr;
  }

  /// A function within this one uses its parameters as if they were variables.
  bool is_a_parameter(const std::string& path) const {
    return std::ranges::count(function_.parameters, path) > 0 && !seen_in(path);
  }

  std::vector<std::string> board_variables() const {
    constexpr std::size_t most = 3;
    std::vector<std::string> paths = function_.reached.uses;
    std::erase_if(paths, [&](const std::string& path) {
      if (is_a_parameter(path)) return true;
      if (clues_.holds_elements(function_, path)) return false;
      const Json* value = clues_.value_of(function_, path);
      const bool is_to_come =
          value == nullptr || value->empty() || (value->is_array() && value->front().empty()) ||
          *value == Json{{"member", "undefined"}} || *value == Json{{"other", "a pointer"}};
      const bool is_called = function_.reached.calls.contains(std::string(last_part(path)));
      // The game may replace the objects that it starts with by marks.
      const bool is_of_objects = value != nullptr && value->is_array() && sounds_like_a_board(path);
      return !seen_in(path) && !is_of_objects &&
             !(is_to_come && !is_called &&
               (sounds_like_a_board(path) || clues_.changes(path) ||
                (is_wide_ && value != nullptr)));
    });
    std::ranges::stable_sort(paths, std::greater(), [&](const std::string& path) {
      return std::pair(sounds_like_a_board(path), seen_in(path).has_value());
    });
    paths.resize(std::min(paths.size(), most));
    return paths;
  }

  /// For a pair such as `x_state` and `o_state`.
  void add_lists_of_players(const std::vector<std::string>& names) {
    if (names.size() != 2 || has_one_of(names[0], "x") == has_one_of(names[1], "x")) return;
    const bool is_x_first = has_one_of(names[0], "x");
    const std::string& of_x = names[is_x_first ? 0 : 1];
    const std::string& of_o = names[is_x_first ? 1 : 0];
    if (!has_one_of(of_o, "o z y 0") || of_x.size() == 1) return;
    add({{of_x, {Role::XFlags}}, {of_o, {Role::OFlags}}}, std::nullopt);
    add({{of_x, {Role::XCells}}, {of_o, {Role::OCells}}}, std::nullopt);
  }

  void add_single_cells(const std::vector<std::string>& names) {
    const std::vector<std::string> cells = names_of_cells(names);
    if (cells.size() != game_.size.cells()) return;
    Carriers carriers;
    SeenBoard seen{.layout = {.shape = Layout::Shape::Flat},
                   .inner = static_cast<int>(cells.size())};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      carriers[cells[i]] = {Role::OneCell, i};
      const Json* value = clues_.value_of(function_, cells[i]);
      if (value != nullptr && is_simple(*value)) seen.cells.push_back(*value);
    }
    add(carriers, seen);
  }

  /// Two names such as `human_mark` and `computer_mark`, which are for the marks of X and of O.
  std::vector<std::string> holders_of_marks() const {
    std::vector<std::string> names = parameters_;
    std::erase_if(names, std::not_fn(names_a_mark));
    return names.size() == 2 ? names : unchosen_marks();
  }

  /// Two variables for the marks that the players choose when the game starts, or none. To set only
  /// one of them would leave the code for the other untried.
  std::vector<std::string> unchosen_marks() const {
    std::vector<std::string> paths = function_.reached.uses;
    std::erase_if(paths, [&](const std::string& path) {
      const bool is_named_for_a_mark =
          (sounds_like_a_player(path) || has_one_of(path, "x o 1 2")) &&
          !has_one_of(path, "current turn active");
      return !is_named_for_a_mark || !awaits_text(path) || function_.reached.writes.contains(path);
    });
    return paths.size() == 2 ? paths : std::vector<std::string>();
  }

  /// Whether a variable may be for text, and has none after loading.
  bool awaits_text(const std::string& path) const {
    const Json* value = clues_.value_of(function_, path);
    if (value == nullptr) return clues_.changes(path) && !is_a_parameter(path);
    return value->is_null() || *value == Json("") || *value == std::string(1, '\0');
  }

  /// A measure that the game sets only when it starts.
  std::optional<int> missing_measure(const std::string& path, const Json* value) const {
    const bool is_a_function = path.size() > 1 && function_.reached.calls.contains(path);
    const bool is_missing = value == nullptr ? path == last_part(path) && !is_a_function
                                             : value->is_null() || *value == 0;
    return is_wide_ && is_missing ? measure_named(path, game_.size, game_.rules.k) : std::nullopt;
  }

  std::vector<Choices> choices_beside(const Carriers& carriers) const {
    std::vector<Choices> lists;
    const auto mark_in = [&](const std::string& name) -> const Json* {
      const auto place = std::ranges::find(holders_, name);
      return place == holders_.end()     ? nullptr
             : place == holders_.begin() ? &mark_of_x
                                         : &mark_of_o;
    };
    std::string_view object;
    for (const std::string& name : parameters_) {
      const bool is_a_field = std::ranges::count(function_.parameters, name) == 0;
      if (is_a_field && std::exchange(object, first_part(name)) != first_part(name))
        lists.push_back({Slot{Role::Constant, {{"object", object}}}});
      if (carriers.contains(name)) {
        lists.push_back({carriers.at(name)});
      } else if (const Json* constant = mark_in(name) ? mark_in(name) : table_for(name)) {
        lists.push_back({Slot{Role::Constant, *constant}});
      } else {
        lists.push_back(choices_for_parameter(name, game_));
        // With a fixed count of moves, a check would never get to its test for a draw.
        if (is_wide_ && (!sounds_like_a_count(name) || sounds_like_a_player(name)))
          lists.back().insert(lists.back().begin(), Slot{Role::Constant, any_value});
      }
      for (std::optional<Slot>& choice : lists.back()) choice->variable = is_a_field ? name : "";
    }
    for (const std::string& path : function_.reached.uses) {
      const Json* value = clues_.value_of(function_, path);
      if (is_a_parameter(path)) continue;
      if (carriers.contains(path)) {
        lists.push_back({Slot{carriers.at(path).role, carriers.at(path).constant, path}});
      } else if (const Json* mark = mark_in(path)) {
        lists.push_back({Slot{Role::Constant, *mark, path}});
      } else if (const std::optional<int> measure = missing_measure(path, value)) {
        lists.push_back({Slot{Role::Constant, *measure, path}});
        // A name with no value may be no variable at all.
        if (value == nullptr) lists.back().emplace_back();
      } else if (is_changing_value(path) || is_constructors_player(path)) {
        lists.push_back(choices_for_variable(path, value, game_));
      }
    }
    return lists;
  }

  bool is_changing_value(const std::string& path) const {
    const Json* value = clues_.value_of(function_, path);
    return clues_.changes(path) && (value == nullptr || is_simple(*value));
  }

  /// As in a class Player, whose objects each get their mark when they are made.
  bool is_constructors_player(const std::string& path) const {
    const Json* value = clues_.value_of(function_, path);
    const auto sets_it = [&](const FunctionOutline& each) {
      return each.name.empty() && each.owner == function_.owner && each.own.writes.contains(path);
    };
    return sounds_like_a_player(path) && (value == nullptr || value->contains("other")) &&
           std::ranges::any_of(clues_.outline().functions, sets_it);
  }

  /// With "" for its result.
  std::vector<std::string> answer_variables() const {
    std::vector<std::string> variables = {""};
    const auto is_a_sentence = [](const Json& text) { return words_in(text_in(text)).size() > 1; };
    const std::vector<Json>& literals = function_.reached.literals;
    const bool may_only_announce = function_.returned.empty() &&
                                   sounds_like_a_check(function_.name) &&
                                   (is_wide_ || std::ranges::any_of(literals, is_a_sentence));
    if (may_only_announce || std::ranges::any_of(literals, is_an_announcement))
      variables.emplace_back(printed_text);
    for (const std::string& path : function_.reached.uses) {
      // A part of something that loading did not make, such as a label's text, cannot be read.
      const bool can_be_read = clues_.value_of(function_, path) != nullptr ||
                               path == last_part(path) || has_one_of(first_part(path), "self this");
      if (!is_a_parameter(path) && is_changing_value(path) && can_be_read &&
          function_.reached.writes.contains(path))
        variables.push_back(path);
    }
    return variables;
  }

  void add(const Carriers& carriers, const std::optional<SeenBoard>& own) {
    Check blank{function_.name, function_.owner,
                constructor_arguments(clues_.outline(), function_, game_.size, game_.rules.k)};
    blank.or_else = function_.or_else;
    blank.answers.fill({Wanted::Kind::Truthy});
    const std::vector<Check> checks = combinations_of(blank, choices_beside(carriers), game_);

    const std::vector<LayoutGuess> layouts =
        !checks.empty() && checks.front().takes_marks()
            ? possible_layouts(clues_, game_, function_, own ? &*own : nullptr)
            : std::vector<LayoutGuess>(1);
    for (const LayoutGuess& layout : layouts) {
      for (Check check : checks) {
        replace_constant(check, mark_of_x, layout.layout.marks.x);
        replace_constant(check, mark_of_o, layout.layout.marks.o);
        for (const std::string& variable : answer_variables_) {
          check.answer_variable = variable;
          if (variable.empty() || std::ranges::count(check.slots, variable, &Slot::variable) == 0) {
            add_with_variants({layout, &function_, check, latitude_of(check, layout.layout)});
          }
        }
      }
    }
  }

  /// A square board also fits on its side, with the row and the column the other way round.
  Latitude latitude_of(const Check& check, const Layout& layout) const {
    const std::vector<std::string>& names = function_.parameters;
    const auto row = std::ranges::find_if(names, sounds_like_a_row);
    const bool lies_on_its_side = layout.by_columns && game_.size.width == game_.size.height &&
                                  row != names.end() && parameters_ == names &&
                                  check.slots[row - names.begin()].role == Role::LastColumn;
    const bool makes_up_marks = std::ranges::any_of(check.slots, [&](const Slot& slot) {
      return slot.role == Role::Constant && !slot.variable.empty() &&
             slot.constant == layout.marks.o;
    });
    return is_wide_ || lies_on_its_side || makes_up_marks || function_.reached.plays
               ? Latitude::Wide
               : Latitude::Narrow;
  }

  /// A typed language refuses a wrong guess at these outright, so they cannot be left for later.
  void add_with_variants(Guess guess) {
    guesses_.push_back(guess);
    Check& check = guess.check;
    if (check.takes(Role::PlayersBits)) return;
    if (!check.takes_marks() || (is_wide_ && check.takes_last_move())) {
      guesses_.emplace_back(guess).check.counts_from = 1;
    }
    if (check.takes_marks() && (check.takes(Role::Player) || check.takes(Role::Mover)) &&
        !guess.layout.marks.x.is_number()) {
      for (const ByPlayer<Json>& players : {ByPlayer<Json>{1, 2}, {0, 1}, {true, false}}) {
        check.players = players;
        guesses_.push_back(guess);
      }
    }
  }

  const Clues& clues_;
  const Game& game_;
  const FunctionOutline& function_;
  std::vector<std::string> parameters_;
  bool is_wide_;
  /// These are the same wherever the board is.
  std::vector<std::string> holders_ = holders_of_marks();
  std::vector<std::string> answer_variables_ = answer_variables();
  std::vector<Guess> guesses_;
};

}  // namespace

std::vector<Guess> guesses_for(const Clues& clues, const Game& game,
                               const FunctionOutline& function, Latitude latitude) {
  // Wide guesses are a last resort, which is worth a long wait only where the board is small.
  const std::size_t most = latitude == Latitude::Narrow ? 600 : game.size == Size{} ? 1500 : 300;
  std::vector<Guess> guesses =
      GuessMaker(clues, game, function, function.parameters, latitude).make();
  if (const auto fields = with_fields(clues.outline(), function, game);
      fields != function.parameters) {
    const std::vector<Guess> more = GuessMaker(clues, game, function, fields, latitude).make();
    guesses.insert(guesses.begin(), more.begin(), more.end());
  }
  std::ranges::stable_sort(guesses, {}, [&](const Guess& guess) {
    const bool ignores_a_result =
        !function.returned.empty() && !guess.check.answer_variable.empty();
    return std::pair(guess.support, ignores_a_result);
  });
  guesses.resize(std::min(guesses.size(), most));
  return guesses;
}

}  // namespace oxo
