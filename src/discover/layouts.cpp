#include "layouts.hpp"

#include <algorithm>
#include <cmath>

#include "cell_values.hpp"
#include "exercise/rule_choice.hpp"
#include "names.hpp"

namespace oxo {
namespace {

/// A larger number in a game is more likely a size in pixels.
constexpr int longest_side = 30;

using BoardShape = Layout::Shape;

/// The ways in which a board that was seen can be one of this size.
std::vector<Layout> readings_of(const SeenBoard& seen, Size size) {
  std::vector<Layout> layouts;
  for (const bool by_columns : {false, true}) {
    if (seen.takes_any_size) {
      layouts.emplace_back(seen.layout).by_columns = by_columns;
      continue;
    }
    const int outer = by_columns ? size.width : size.height;
    const int inner = by_columns ? size.height : size.width;
    const bool is_nested = seen.layout.shape == BoardShape::Nested;
    const int spare = seen.inner - (is_nested ? inner : outer * inner);
    // A row of characters in C may have room for the zero that ends a string.
    const bool ends_in_zero = spare == 1 && seen.cells.back() == std::string(1, '\0') &&
                              seen.cells.front() != seen.cells.back();
    const bool is_padded = spare == 1 && !ends_in_zero && seen.layout.keys.empty();
    if (is_nested && seen.outer != outer + (is_padded ? 1 : 0)) continue;
    if (spare != 0 && !is_padded && !ends_in_zero) continue;
    Layout& layout = layouts.emplace_back(seen.layout);
    layout.by_columns = by_columns;
    if (is_padded) layout.unused.emplace(seen.cells.front());
  }
  return layouts;
}

/// A game that stores its bottom row first turns the board over to print it, or says so.
bool hints_at_bottom_up(const Clues& clues) {
  const auto says_so = [](const Json& text) {
    return has_one_of(text_in(text), "bottom") && has_one_of(text_in(text), "0");
  };
  return std::ranges::any_of(clues.values(), says_so) ||
         std::ranges::any_of(clues.outline().functions, [](const FunctionOutline& function) {
           return function.own.calls.contains("flip") || function.own.calls.contains("flipud");
         });
}

/// From constants such as ROWS and COLUMNS, or BOARD_SIZE.
std::optional<Size> named_size(const Clues& clues) {
  const auto number_named = [&](std::string_view words) {
    for (const auto& [path, value] : clues.constants()) {
      const bool is_a_side = value.is_number_integer() && value >= 3 && value <= longest_side;
      if (is_a_side && has_one_of(last_part(path), words)) return value.get<int>();
    }
    return 0;
  };
  const Size size{number_named("c col column colonne " + std::string(words_for_columns)),
                  number_named("r row ligne " + std::string(words_for_rows))};
  const int side = number_named(words_for_a_side);
  return size.allowed() ? size : side > 0 ? std::optional(Size{side, side}) : std::nullopt;
}

std::vector<LayoutGuess> possible_shapes(const Clues& clues, const Game& game,
                                         const SeenBoard* own) {
  std::vector<LayoutGuess> shapes;
  const bool is_likely_bottom_up = hints_at_bottom_up(clues);
  const auto add = [&](Layout layout, Support support) {
    // Turning a square board over changes no answer, unless its marks fall.
    if (layout.by_columns && game.size.width == game.size.height && !game.rules.gravity) return;
    for (const bool bottom_up : {is_likely_bottom_up, !is_likely_bottom_up}) {
      layout.bottom_up = bottom_up;
      const bool is_known = std::ranges::count(shapes, layout, &LayoutGuess::layout) > 0;
      if (!is_known && (!bottom_up || game.rules.gravity))
        shapes.push_back({layout, is_likely_bottom_up && game.rules.gravity && !bottom_up
                                      ? Support::Supposed
                                      : support});
    }
  };
  if (own != nullptr) {
    for (const Layout& layout : readings_of(*own, game.size)) add(layout, Support::Seen);
    return shapes;
  }
  for (const SeenBoard& seen : clues.boards()) {
    for (const Layout& layout : readings_of(seen, game.size)) add(layout, Support::Seen);
  }
  const Support support = shapes.empty() ? Support::Seen : Support::Written;
  if (has_a_spare_side(clues, game.size))
    add({.unused = std::optional<Json>(std::in_place)}, support);
  const bool has_numpy = clues.outline().uses("numpy");
  for (const bool by_columns : {false, true}) {
    for (const BoardShape shape : {BoardShape::Nested, BoardShape::Flat}) {
      if (has_numpy) add({.shape = shape, .by_columns = by_columns, .numpy = true}, support);
      add({.shape = shape, .by_columns = by_columns}, support);
    }
  }
  if (game.size != Size{}) return shapes;
  for (const BoardShape shape : {BoardShape::Flat, BoardShape::Nested})
    add({.shape = shape, .unused = std::optional<Json>(std::in_place)}, support);
  add({.shape = BoardShape::String}, support);
  // A dictionary that only a function makes is not seen.
  for (const bool as_text : {false, true}) {
    if (support == Support::Seen)
      add({.shape = BoardShape::Dictionary, .keys = numbered_cells(1, as_text)}, Support::Written);
  }
  return shapes;
}

/// A board may have a row and a column more than its game, so that it can count from 1.
std::vector<Size> sizes_within(Size stored) {
  const Size from_one{stored.width - 1, stored.height - 1};
  return {is_usual(from_one) ? from_one : stored, stored};
}

/// The sizes that a board that was seen may stand for.
std::vector<Size> sizes_of(const SeenBoard& seen) {
  if (seen.layout.shape == BoardShape::Nested) {
    // A game of falling marks is wider than it is high far more often than not.
    const auto [shorter, longer] = std::minmax(seen.outer, seen.inner);
    if (longer <= 4) return {Size{}, Size{longer, shorter}};
    return sizes_within({longer, shorter});
  }
  const int side = static_cast<int>(std::sqrt(seen.inner));
  if (seen.inner - side * side <= 1) return {{side, side}};
  return seen.inner == 42 ? std::vector{Size{7, 6}} : std::vector<Size>();
}

int usual_k(Size size) {
  if (size.width <= 5 && size.width == size.height) return size.width;
  return size.width <= (size.width == size.height ? 8 : 10) ? 4 : 5;
}

}  // namespace

bool is_usual(Size size) {
  constexpr Size go_board{19, 19};
  return size == go_board || std::ranges::count(presets, size, &Preset::size) > 0;
}

Size size_by_name(std::string_view file) {
  const std::string_view name = file.substr(file.rfind('/') + 1);
  if (has_one_of(name, "connect four vier") ||
      contains_one_of(name, "connectfour puissance viergewinnt"))
    return {7, 6};
  return contains_one_of(name, "gomoku omok gobang wuzi renju") ? Size{15, 15} : Size{};
}

std::vector<Game> possible_games(const Clues& clues, const DiscoveryRequest& request) {
  std::vector<Game> games;
  const auto add = [&](Size size, int k) {
    Game game{request.rules, size};
    if (!request.knows_k) {
      game.rules.k = k;
      // Boards with falling marks are legal without that rule too, so it is the safe guess.
      game.rules.gravity |= k == 4 && size.width > 4;
    }
    const bool is_known = std::ranges::any_of(
        games, [&](const Game& each) { return each.size == size && each.rules.k == game.rules.k; });
    if (!is_known && size.allowed() && size.width <= longest_side) games.push_back(game);
  };
  if (request.size_is_fixed) return {{request.rules, *request.size}};
  const Size by_name = size_by_name(request.file);
  // A check for five that stops at four would be right for another game.
  const auto names_five = [](const FunctionOutline& each) { return has_one_of(each.name, "five"); };
  const bool needs_five =
      usual_k(by_name) == 5 || std::ranges::any_of(clues.outline().functions, names_five);
  const auto add_all = [&](const std::vector<Size>& sizes) {
    for (const Size size : sizes) {
      if (needs_five && size.width > 5) {
        add(size, 5);
        continue;
      }
      add(size, usual_k(size));
      if (!is_usual(size) && size.width > 4 && size.width <= 10)
        add(size, usual_k(size) == 4 ? 5 : 4);
    }
  };
  for (const SeenBoard& seen : clues.boards()) add_all(sizes_of(seen));
  if (const std::optional<Size> size = named_size(clues)) add_all(sizes_within(*size));
  const std::size_t games_shown = games.size();
  if (request.size) add(*request.size, 0);
  const std::size_t games_known = games.size();
  if (games.empty() && !request.knows_k) add(by_name, usual_k(by_name));
  const bool has_a_usual_board =
      std::ranges::any_of(std::span(games).first(games_known), is_usual, &Game::size);
  for (const Preset& preset : presets) {
    // The probes of a large game are slow, so it is tried beside a known one only with some reason.
    if (has_a_usual_board && preset.size != Size{} && !shows_size(clues, preset.size)) continue;
    if (needs_five && preset.k == 4 && !request.knows_k) continue;
    if (!request.knows_k || preset.k == request.rules.k) add(preset.size, preset.k);
  }
  // A board that is only a local variable shows no size, but a check for a larger game counts to
  // it.
  for (const int side : {4, 5, 19}) {
    const auto counts_to_it = [&](const FunctionOutline& function) {
      return sounds_like_a_check(function.name) &&
             std::ranges::count(function.own.literals, Json(side)) >= 3;
    };
    if (games_shown == 0 && !request.knows_k &&
        std::ranges::any_of(clues.outline().functions, counts_to_it))
      add({side, side}, usual_k({side, side}));
  }
  return games;
}

bool has_a_spare_side(const Clues& clues, Size size) {
  return named_size(clues) == Size{size.width + 1, size.height + 1};
}

bool declares_size(const Clues& clues, Size size) {
  return named_size(clues) == size ||
         std::ranges::any_of(clues.boards(), [&](const SeenBoard& seen) {
           return !readings_of(seen, size).empty();
         });
}

bool shows_size(const Clues& clues, Size size) {
  const auto has = [&](int number) { return std::ranges::count(clues.values(), Json(number)) > 0; };
  return (has(size.width) && has(size.height) && !has_a_spare_side(clues, size)) ||
         declares_size(clues, size);
}

bool shows_empty(const Clues& clues, const LayoutGuess& guess) {
  return guess.support < Support::Supposed ||
         (looks_blank(guess.layout.empty) &&
          std::ranges::count(clues.values(), guess.layout.empty) > 0);
}

bool shows_another_form(const Clues& clues, Size size, const Layout& layout) {
  bool shows_any = false;
  for (const SeenBoard& seen : clues.boards()) {
    for (const Layout& shown : readings_of(seen, size)) {
      if (shown.shape == layout.shape && shown.unused.has_value() == layout.unused.has_value())
        return false;
      shows_any = true;
    }
  }
  return shows_any;
}

std::vector<LayoutGuess> possible_layouts(const Clues& clues, const Game& game,
                                          const FunctionOutline& function, const SeenBoard* own) {
  std::vector<LayoutGuess> guesses;
  const std::vector<LayoutGuess> shapes = possible_shapes(clues, game, own);
  const auto empties = possible_empties(clues, game.size, function, own);
  const auto pairs = possible_marks(clues, function);
  const bool has_text_marks = pairs.front().first.x.is_string();
  for (const auto& [marks, marks_support] : pairs) {
    for (const auto& [empty, empty_support] : empties) {
      const auto is_a_mark = [&, &pair = marks](const Json& value) {
        return value == pair.x || value == pair.o;
      };
      if (is_a_mark(empty) || (empty.is_array() && std::ranges::any_of(empty, is_a_mark))) continue;
      for (LayoutGuess guess : shapes) {
        // numpy would turn the number in an empty cell into text.
        if (guess.layout.numpy && marks.x.is_string() && empty.is_number()) continue;
        // Text in the empty cells speaks against numbers for the players, and numpy against text.
        const bool is_odd =
            marks.x.is_number()
                ? (empty.is_array() ? empty.front() : empty).is_string() && has_text_marks
                : guess.layout.numpy && !empty.is_string();
        guess.support = std::max({guess.support, marks_support, empty_support,
                                  is_odd ? Support::Supposed : Support::Seen});
        guess.layout.marks = marks;
        guess.layout.empty = empty;
        if (guess.layout.unused && guess.layout.unused->is_null()) {
          guess.layout.unused.emplace(empty.is_array() ? empty.front() : empty);
        }
        guesses.push_back(std::move(guess));
      }
    }
  }
  // Many checks do as well with any marks, and then those of the empty cell's kind are likelier.
  std::ranges::stable_sort(guesses, {}, [&](const LayoutGuess& guess) {
    const Layout& layout = guess.layout;
    return std::pair(guess.support,
                     !has_text_marks && layout.marks.x.is_number() != layout.empty.is_number());
  });
  return guesses;
}

}  // namespace oxo
