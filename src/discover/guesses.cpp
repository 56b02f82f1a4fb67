#include "guesses.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "cell_values.hpp"
#include "exercise/calls.hpp"
#include "function_variables.hpp"
#include "names.hpp"
#include "slot_choices.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

/// The parameters and the variables that tell where the marks are.
using Carriers = std::map<std::string, Slot>;

bool is_named_for_lines(std::string_view name) {
  return name == "rows" || name == "columns" || name == "cols";
}

bool is_named_for_a_mark(std::string_view name) {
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
        is_wide_(latitude == Latitude::Wide),
        variables_(clues, function, latitude) {}

  std::vector<Guess> make() {
    const std::vector<std::string> variables = variables_.for_the_board();
    // Only the first guesses are tried, and each of nine names could pass for a whole board.
    add_single_cells(parameters_);
    add_single_cells(function_.reached.uses);
    for (const std::string& name : parameters_) add_parameter(name, variables);
    for (const std::string& path : variables) add_variable(path);
    add_lists_of_moves();
    add_lists_of_players(parameters_);
    add_lists_of_players(variables);
    return std::move(guesses_);
  }

 private:
  bool may_be_the_board(const std::string& parameter, bool has_variables) const {
    if (is_wide_) return true;
    if (std::ranges::any_of(parameters_, sounds_like_a_board))
      return sounds_like_a_board(parameter);
    // A board may be called `rows`, but not beside a parameter `columns`.
    const bool is_the_only_side = is_named_for_lines(parameter) &&
                                  std::ranges::count_if(parameters_, is_named_for_lines) == 1;
    const bool has_another_role =
        parameter.size() > 1 && !choices_by_name(parameter, game_).empty() && !is_the_only_side;
    return !has_another_role || (parameters_.size() == 1 && !has_variables);
  }

  /// The `variables` are those that may hold the board.
  void add_parameter(const std::string& name, const std::vector<std::string>& variables) {
    if (may_be_the_board(name, !variables.empty())) {
      Carriers carriers = {{name, {Role::Board}}};
      // A function may be given the board, and still read the global that the game passes.
      if (!variables.empty() && sounds_like_a_board(variables[0]) &&
          variables_.board_in(variables[0]) && !function_.own.writes.contains(variables[0])) {
        carriers[variables[0]] = {Role::Board};
      }
      add(carriers, std::nullopt);
    }
    if (is_wide_ || may_list_cells(last_part(name)) ||
        contains_one_of(last_part(name), "player joueur jugad jogad spieler")) {
      add({{name, {Role::PlayersCells}}}, std::nullopt);
      add({{name, {Role::Moves}}}, std::nullopt);
    }
    if (parameters_.size() == 1 && fits_in_bits(game_.rules, game_.size) &&
        contains_one_of(name, "bit mask bb pos board")) {
      add({{name, {Role::PlayersBits}}}, std::nullopt);
    }
  }

  void add_variable(const std::string& path) {
    const std::optional<SeenBoard> seen = variables_.board_in(path);
    // Tic-tac-toe may use only a corner of its array.
    const bool takes_a_corner = is_wide_ && game_.size == Size{} && seen && seen->outer > 3 &&
                                std::pair(seen->outer, seen->inner) != std::pair(4, 4);
    add({{path, {Role::Board}}}, takes_a_corner ? std::nullopt : seen);
  }

  void add_lists_of_moves() {
    const std::vector<std::string> lists = variables_.for_moves();
    if (lists.size() == 1) {
      add({{lists[0], {Role::Moves}}}, std::nullopt);
      add({{lists[0], {Role::PlayersCells}}}, std::nullopt);
    } else if (lists.size() == 2) {
      add({{lists[0], {Role::XCells}}, {lists[1], {Role::OCells}}}, std::nullopt);
    }
  }

  /// The file's table of lines, if a parameter such as `winning_lines` asks for it.
  const Json* table_for(const std::string& parameter) const {
    const bool asks_for_one = contains_one_of(parameter, "win lines comb pattern condition");
    return asks_for_one && clues_.tables().size() == 1 ? clues_.tables().data() : nullptr;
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

  /// Two names for the marks of X and of O, such as `human_mark` and `other_mark`, or `player` and
  /// `computer`.
  std::vector<std::string> holders_of_marks() const {
    std::vector<std::string> names = parameters_;
    std::erase_if(names, std::not_fn(is_named_for_a_mark));
    if (names.size() == 2) return names;
    const auto human = std::ranges::find_if(parameters_, [](const std::string& name) {
      return name == "player" || name == "human" || name == "user";
    });
    const auto computer = std::ranges::find_if(parameters_, [](const std::string& name) {
      return names_the_computer(name) && words_in(name).size() == 1;
    });
    if (human != parameters_.end() && computer != parameters_.end()) return {*human, *computer};
    return variables_.for_unchosen_marks();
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
    // Only the first combinations are tried, and the last lists vary most in those. What a function
    // writes is seldom what it must be told.
    std::vector<std::string> paths = function_.reached.uses;
    std::stable_partition(paths.begin(), paths.end(), [&](const std::string& path) {
      return function_.reached.writes.contains(path) && !carriers.contains(path);
    });
    for (const std::string& path : paths) {
      const Json* value = clues_.value_of(function_, path);
      if (variables_.is_a_parameter(path)) continue;
      if (carriers.contains(path)) {
        lists.push_back({Slot{carriers.at(path).role, carriers.at(path).constant, path}});
      } else if (const Json* mark = mark_in(path)) {
        lists.push_back({Slot{Role::Constant, *mark, path}});
      } else if (const std::optional<int> measure = variables_.missing_measure(path, game_)) {
        lists.push_back({Slot{Role::Constant, *measure, path}});
        // A name with no value may be no variable at all.
        if (value == nullptr) lists.back().emplace_back();
      } else if (variables_.may_follow_the_game(path)) {
        lists.push_back(
            choices_for_variable(path, value, game_, variables_.may_count_moves(path, game_.size)));
      }
    }
    return lists;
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
        const ByPlayer<Json>& marks = layout.layout.marks;
        replace_constant(check, mark_of_x, marks.x);
        replace_constant(check, mark_of_o, marks.o);
        replace_constant(check, both_marks, Json::array({marks.x, marks.o}));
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
    // A parameter that is only called `computer` may be for a name, or the computer may play X.
    const bool is_unsure_of_parameters = !holders_.empty() && !is_named_for_a_mark(holders_[0]);
    const bool makes_up_marks = std::ranges::any_of(check.slots, [&](const Slot& slot) {
      return slot.role == Role::Constant && slot.constant == layout.marks.o &&
             (!slot.variable.empty() || is_unsure_of_parameters);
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
    if (!check.takes_marks() || !(check.takes(Role::Player) || check.takes(Role::Mover))) return;
    std::vector<ByPlayer<Json>> others = {{1, 2}, {0, 1}, {true, false}};
    if (guess.layout.marks.x.is_number()) {
      // A board of numbers may go with players such as "red" and "yellow", or true and false.
      others.clear();
      if (is_wide_) others.push_back({true, false});
      // To compare a number with "X" is a slip, so only words that the whole game has will do.
      const Json& word = likeliest_marks_.x;
      const auto own = std::ranges::count(function_.reached.literals, word);
      if (text_in(word).size() > 1 && own > 0 && std::ranges::count(clues_.values(), word) > own)
        others.push_back(likeliest_marks_);
    }
    for (const ByPlayer<Json>& players : others) {
      check.players = players;
      guesses_.push_back(guess);
    }
  }

  const Clues& clues_;
  const Game& game_;
  const FunctionOutline& function_;
  std::vector<std::string> parameters_;
  bool is_wide_;
  FunctionVariables variables_;
  /// These are the same wherever the board is.
  std::vector<std::string> holders_ = holders_of_marks();
  std::vector<std::string> answer_variables_ = variables_.for_the_answer();
  ByPlayer<Json> likeliest_marks_ = possible_marks(clues_, function_).front().first;
  std::vector<Guess> guesses_;
};

/// Keeps `most` in their order, shared out among the places that the marks may be in. Otherwise the
/// guesses for the first parameter could leave no room for the right one.
std::vector<Guess> first_of_each_kind(std::vector<Guess> guesses, std::size_t most) {
  if (guesses.size() <= most) return guesses;
  std::map<std::pair<std::string, std::ptrdiff_t>, std::size_t> counts;
  std::vector<std::pair<std::size_t, std::size_t>> ranks;
  for (const Guess& guess : guesses) {
    const std::vector<Slot>& slots = guess.check.slots;
    const auto board = std::ranges::find(slots, Role::Board, &Slot::role);
    const std::string variable = board != slots.end() ? board->variable : "";
    const std::ptrdiff_t argument =
        board != slots.end() && variable.empty() ? board - slots.begin() : -1;
    ranks.emplace_back(counts[{variable, argument}]++, ranks.size());
  }
  std::ranges::sort(ranks);
  ranks.resize(most);
  std::ranges::sort(ranks, {}, [](const auto& rank) { return rank.second; });
  std::vector<Guess> kept;
  kept.reserve(most);
  for (const auto& rank : ranks) kept.push_back(std::move(guesses[rank.second]));
  return kept;
}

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
  return first_of_each_kind(std::move(guesses), most);
}

}  // namespace oxo
