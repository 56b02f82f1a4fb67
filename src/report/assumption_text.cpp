#include <algorithm>

#include "core/words.hpp"
#include "exercise/language_file.hpp"
#include "report/assumption.hpp"
#include "text/joined.hpp"
#include "text/strings.hpp"
#include "text/variables.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

std::string form_of(const Layout& layout, Size size) {
  const std::size_t cells = size.cells() + (layout.unused ? 1 : 0);
  if (layout.shape == Layout::Shape::Dictionary) {
    return say("a dictionary from {0} to {1}", value_text(layout.keys.front()),
               value_text(layout.keys.back()));
  }
  if (layout.shape == Layout::Shape::String) return say("a string of {0} characters", cells);
  if (layout.shape == Layout::Shape::Flat) {
    return layout.by_columns ? say("a list of {0}, column by column", cells)
                             : say("a list of {0}", cells);
  }
  return layout.by_columns ? say("{0} columns of {1}", size.width, size.height)
                           : say("{0} rows of {1}", size.height, size.width);
}

std::string board_sentence(const Exercise& exercise) {
  const Layout& layout = exercise.layout;
  const Rules& rules = exercise.rules;
  const std::string game =
      rules.gravity ? say("{0}, marks fall and {1} in a row win.", exercise.largest, rules.k)
      : rules.exact ? say("{0}, and exactly {1} in a row win.", exercise.largest, rules.k)
      : exercise.largest.width > rules.k
          ? say("{0}, and {1} or more in a row win.", exercise.largest, rules.k)
          : "";
  const std::string start = game.empty() ? "" : say("The game is {0}", game) + ' ';
  const Check& check = exercise.checks.front();
  if (check.takes(Role::XFlags))
    return start +
           say("Each player has a list, with 1 for a cell that they hold and 0 for any other.");
  if (check.takes(Role::PlayersBits)) {
    return start + (rules.gravity
                        ? say("A bitboard runs up each column, with a spare bit above it.")
                        : say("A bitboard has a bit for each cell, row by row."));
  }
  if (!check.takes_marks())
    return start + say("The cells count from {0}.", check.counts_from.value_or(0));
  std::vector<std::string> parts = {check.takes(Role::Board) ? form_of(layout, exercise.largest)
                                                             : say("a value for each cell")};
  if (layout.numpy) parts.push_back(say("in numpy"));
  if (layout.unused) parts.push_back(say("used from index 1"));
  if (rules.gravity) parts.push_back(layout.bottom_up ? say("bottom first") : say("top first"));
  return start + say("The board is {0}, with {1} for X, {2} for O and {3} for an empty cell.",
                     joined(parts, ", "), value_text(layout.marks.x), value_text(layout.marks.o),
                     layout.empty.is_array() ? say("its own number") : value_text(layout.empty));
}

std::string slot_text(const Slot& slot) {
  switch (slot.role) {
    case Role::Board: return say("the board");
    case Role::Player: return say("each player");
    case Role::Mover: return say("the player who moved last");
    case Role::NextPlayer: return say("the player to move");
    case Role::LastCell: return say("the last move's cell");
    case Role::LastRow: return say("the last move's row");
    case Role::LastColumn: return say("the last move's column");
    case Role::LastMove: return say("the last move");
    case Role::Moves: return say("the moves");
    case Role::XCells: return say("the cells of {0}", Mark::X);
    case Role::OCells: return say("the cells of {0}", Mark::O);
    case Role::PlayersCells: return say("each player's cells");
    case Role::PlayersBits: return say("each player's bitboard");
    case Role::XFlags: return say("the list of {0}", Mark::X);
    case Role::OFlags: return say("the list of {0}", Mark::O);
    case Role::OneCell: return say("cell {0}", slot.constant.dump());
    case Role::MarkCount: return say("the number of marks");
    case Role::Constant: break;
  }
  return value_text(slot.constant);
}

std::string answers_text(const Check& check) {
  const auto of = [&](Outcome outcome) { return check.answer(outcome); };
  if (check.is_asked_about_each_player()) {
    return say("{0} if that player has won", of(Outcome::XWon).text());
  }
  std::vector<std::string> parts;
  const auto add = [&](Outcome outcome, const std::string& when) {
    if (of(outcome).is_asked()) parts.push_back(of(outcome).text() + ' ' + when);
  };
  if (of(Outcome::XWon) == of(Outcome::OWon)) {
    add(Outcome::XWon, say("if somebody has won"));
  } else {
    for (const Mark player : x_and_o) {
      if (of(won_by(player)) != of(Outcome::XNext))
        add(won_by(player), say("if {0} has won", player));
    }
  }
  if (of(Outcome::Draw) != of(Outcome::XNext)) add(Outcome::Draw, say("for a draw"));
  if (of(Outcome::XNext) != of(Outcome::ONext)) {
    add(Outcome::XNext, say("if {0} is to move", Mark::X));
    add(Outcome::ONext, say("if {0} is to move", Mark::O));
  } else {
    add(Outcome::XNext, say("otherwise"));
  }
  return joined(parts, ", ");
}

std::string check_sentence(const Check& check) {
  std::vector<std::string> arguments;
  std::vector<std::string> variables;
  std::vector<Slot> cells;
  for (const Slot& slot : check.slots) {
    if (slot.variable.empty()) {
      arguments.push_back(slot_text(slot));
    } else if (slot.role == Role::OneCell) {
      cells.push_back(slot);
    } else {
      variables.push_back(say("{0} in {1}", slot_text(slot), slot.variable));
    }
  }
  std::ranges::sort(cells, {}, [](const Slot& slot) { return slot.constant.get<int>(); });
  if (!cells.empty())
    variables.push_back(say("the cells in {0}", joined(cells, " ", &Slot::variable)));
  std::string call = check.full_name() + '(' + joined(arguments, ", ") + ')';
  if (!check.or_else.empty())
    call = say("{0} or else {1}", call, joined(check.or_else, say(" or ")));
  if (check.players) {
    variables.push_back(
        say("{0} for X and {1} for O", value_text(check.players->x), value_text(check.players->o)));
  }
  if (!variables.empty()) call = say("{0}, with {1},", call, joined(variables, ", "));
  const std::string answers =
      check.answer_part.empty()
          ? answers_text(check)
          : say("{0} (in its part {1})", answers_text(check), check.answer_part);
  if (check.answer_variable == printed_text) return say("{0} prints {1}.", call, answers);
  return check.answer_variable.empty()
             ? say("{0} gives {1}.", call, answers)
             : say("{0} sets {1} to {2}.", call, check.answer_variable, answers);
}

std::string way_by_an_adapter(const std::string& name, const DiscoveryRequest& request) {
  const Json templates =
      language_file(*request.language, "code.toml").value("game", Json::object());
  return say("Another way is to add a few lines like these to the file, and grade it with "
             "--function winner:") +
         "\n\n" + indent(with_variables(templates.value("adapter", ""), {{"name", name}}), "    ");
}

}  // namespace

std::vector<std::string> assumption_sentences(const Exercise& exercise) {
  std::vector<std::string> sentences = {board_sentence(exercise)};
  for (const Check& check : exercise.checks) sentences.push_back(check_sentence(check));
  return sentences;
}

std::string assumption_text(const Assumption& assumption, Style style) {
  const Exercise& exercise = assumption.exercise;
  std::vector<std::string> all_names;
  for (const Check& check : exercise.checks) {
    for (const std::string& name : check.names()) {
      if (std::ranges::count(all_names, name) == 0) all_names.push_back(name);
    }
  }
  const std::string names = joined(all_names, ", ");
  std::string text = style.paint(Tone::Strong, say("Assumed:")) + '\n';
  if (find_exercise(exercise.id) != nullptr) {
    text +=
        indent(style.wrap(say("This is the exercise {0}, \"{1}\".", exercise.id, exercise.title)));
  } else {
    for (const std::string& sentence : assumption_sentences(exercise))
      text += indent(style.wrap(sentence, "  "));
  }
  std::string limits = say("Only {0} is checked, and not the code that calls it.", names);
  if (all_names.size() > 1)
    limits = say("Only {0} are checked, and not the code that calls them.", names);
  if (std::ranges::none_of(exercise.checks, &Check::tells_a_draw))
    limits += ' ' + say("No check for a draw was graded.");
  if (!assumption.rivals.empty()) {
    limits += ' ' + say("To grade another, name it with --function: {0}.",
                        joined(assumption.rivals, ", "));
  }
  return text + style.wrap(limits) + '\n';
}

std::string no_convention_text(const NoConvention& none, const DiscoveryRequest& request) {
  constexpr std::size_t most_names = 8;
  const std::span names =
      std::span(none.candidates).first(std::min(none.candidates.size(), most_names));
  std::string text =
      say("found no win check that it can grade in {0}. {1}", request.file, none.reason) + '\n';
  if (!names.empty())
    text += say("The candidates for --function: {0}", printable(joined(names, ", "))) + '\n';
  if (!request.knows_k)
    text +=
        say("If the game is not tic-tac-toe, say what it is with --game, or with --size and --k.") +
        '\n';
  const std::string likeliest =
      names.empty() ? "check" : names.front().substr(names.front().rfind('.') + 1);
  return text + way_by_an_adapter(printable(likeliest), request);
}

std::string doubt_text(const Assumption& assumption, const std::string& doubt,
                       const DiscoveryRequest& request) {
  const Exercise& exercise = assumption.exercise;
  std::string text = say("is not sure how {0} uses {1}, so it gives no verdict. {2}", request.file,
                         exercise.checks.front().full_name(), doubt) +
                     '\n' + say("Its best guess:") + '\n';
  for (const std::string& sentence : assumption_sentences(exercise)) text += "  " + sentence + '\n';
  if (!assumption.rivals.empty()) {
    text += say("The candidates for --function: {0}", joined(assumption.rivals, ", ")) + '\n';
  }
  text += say("To settle it, write that guess down with --save game.toml, correct what is wrong in "
              "it, and run: oxo grade game.toml {0}",
              request.file) +
          '\n';
  return text + way_by_an_adapter(exercise.checks.front().name, request);
}

}  // namespace oxo
