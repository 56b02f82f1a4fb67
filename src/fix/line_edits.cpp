#include <algorithm>
#include <numeric>
#include <set>

#include "edits.hpp"
#include "faults/lines.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// How code writes a cell of tic-tac-toe: in one digit or two, counted from 0 or from 1.
struct Notation {
  int digits = 1;
  int first = 0;
};
constexpr std::array<Notation, 4> notations = {{{2, 0}, {1, 0}, {1, 1}, {2, 1}}};

/// A piece of code that names some cells by digits.
class Mention {
 public:
  /// `digits` are places in the source.
  Mention(const Code& code, const Capture& node, std::vector<std::size_t> digits, Notation notation)
      : node_(&node), digits_(std::move(digits)), notation_(notation) {
    const auto digit = [&](std::size_t i) {
      return code.text()[digits_[i]] - '0' - notation.first;
    };
    for (std::size_t i = 0; digits_.size() % notation.digits == 0 && i < digits_.size();
         i += notation.digits) {
      const Cell cell =
          notation.digits == 1 ? Cell{digit(i) / 3, digit(i) % 3} : Cell{digit(i), digit(i + 1)};
      is_sound_ &= Size{}.contains(cell);
      cells_.push_back(cell);
    }
  }

  const Capture& node() const { return *node_; }
  bool has_three_cells() const { return is_sound_ && cells_.size() == 3; }

  /// Null unless its cells are just those of one line.
  const Line* line() const {
    CellSet cells = 0;
    for (const Cell cell : cells_) cells |= is_sound_ ? cell_bit(cell) : 0;
    const auto found = std::ranges::find(named_lines(), cells, cells_of);
    return found != named_lines().end() ? &*found : nullptr;
  }

  /// What makes it name this line.
  std::vector<Replacement> turned_to(const Line& other) const {
    std::vector<Cell> own = cells_;
    if (line() != nullptr) own = cells_in(cells_of(*line()));
    std::vector<Replacement> replacements;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const auto position = line() != nullptr ? std::ranges::find(own, cells_[i]) - own.begin()
                                              : static_cast<std::ptrdiff_t>(i);
      const Cell cell = other[static_cast<int>(position)];
      const std::array numbers = {notation_.digits == 1 ? 3 * cell.row + cell.column : cell.row,
                                  cell.column};
      for (int part = 0; part < notation_.digits; ++part) {
        const std::size_t at = digits_[i * notation_.digits + part];
        replacements.push_back({at, at + 1, std::to_string(numbers[part] + notation_.first)});
      }
    }
    return replacements;
  }

  std::string text_for(const Line& other) const {
    return with_replacements(node_->text, turned_to(other), node_->start);
  }

 private:
  const Capture* node_;
  std::vector<std::size_t> digits_;
  Notation notation_;
  std::vector<Cell> cells_;
  bool is_sound_ = true;
};

std::vector<std::size_t> digits_of_indices(const Code& code, const Capture& node) {
  std::vector<std::size_t> digits;
  for (const Capture* index : code.within(node, "index")) {
    if (index->text.size() != 1 || !is_digit(index->text[0])) return {};
    digits.push_back(index->start);
  }
  return digits;
}

/// What puts a second test after this one, so that either will do.
Replacement with_second_test(const Code& code, const Capture& node, const std::string& text) {
  if (node.name == "statement") return followed_by(code, node, text);
  const Capture* junction = code.around({.text = node.text + ' ', .start = node.start}, "junction");
  const bool is_on_its_own_line = code.indentation(node) && junction != nullptr;
  return replacing(node, node.text + ' ' + code.piece("or") +
                             (is_on_its_own_line ? code.separator(node) : " ") + text);
}

/// The statements, or the operands of an `or`, or the conditions, that each test one line.
std::vector<Mention> tests_of_lines(const Code& code, std::string_view kind, Notation notation) {
  std::vector<Mention> mentions;
  for (const Capture* node : code.all(kind)) {
    const Mention mention(code, *node, digits_of_indices(code, *node), notation);
    if (mention.line() == nullptr || code.is(*node, "declaration")) continue;
    if (!mentions.empty() && holds(*node, mentions.back().node())) mentions.pop_back();
    if (mentions.empty() || !holds(mentions.back().node(), *node)) mentions.push_back(mention);
  }
  return mentions;
}

void add_copies_for_other_lines(const Code& code, const std::vector<Mention>& mentions,
                                Edits& edits) {
  for (const Line& wanted : named_lines()) {
    // The last test of each line is copied, for both players if each has one.
    for (const Mention& model : mentions) {
      const auto is_alike = [&](const Mention& other) { return other.line() == model.line(); };
      if (model.line() == &wanted || &*std::ranges::find_if(mentions, is_alike) != &model) continue;
      const auto count_of = [&](const Line* line) {
        return std::ranges::count(mentions, line, &Mention::line);
      };
      if (count_of(&wanted) >= count_of(model.line())) continue;
      const int cost =
          model.line()->direction == wanted.direction ||
                  (bit(model.line()->direction) & bit(wanted.direction) & both_diagonals) != 0
              ? 5
              : 6;
      Edit all{{}, say("It adds a test of {0}.", line_name(wanted)), cost + 1};
      Edit all_turned{{}, say("It makes this test look at {0}.", line_name(wanted)), 4};
      for (const Mention& each : mentions) {
        if (!is_alike(each)) continue;
        all.replacements.push_back(with_second_test(code, each.node(), each.text_for(wanted)));
        edits.push_back({{all.replacements.back()}, all.sentence, cost});
        edits.push_back({each.turned_to(wanted), all_turned.sentence, all_turned.cost});
      }
      edits.push_back(all);
    }
  }
}

/// In a loop, [i][j] goes along the rows and [j][i] along the columns, and [i][i] along one
/// diagonal.
std::vector<Replacement> turned_in_a_loop(const Code& code, const Capture& stretch,
                                          bool to_diagonal) {
  std::vector<Replacement> replacements;
  for (const Capture* subscript : code.children(stretch, "subscript")) {
    const Nodes indices = code.children(*subscript, "index");
    if (indices.size() != 2 || (indices[0]->text == indices[1]->text) != to_diagonal) continue;
    const std::string& column = indices[1]->text;
    if (!to_diagonal) replacements.push_back(replacing(*indices[0], column));
    const std::string mirrored = is_digits(column)       ? std::to_string(2 - (column[0] - '0'))
                                 : has_any(column, "+-") ? "2 - (" + column + ')'
                                                         : "2 - " + column;
    replacements.push_back(replacing(*indices[1], to_diagonal ? mirrored : indices[0]->text));
  }
  return replacements;
}

void add_turned_stretch(const Code& code, const Nodes& run, Edits& edits) {
  const Capture stretch{"", code.between(run.front()->start, run.back()->end()),
                        run.front()->start};
  for (const bool to_diagonal : {true, false}) {
    const std::vector<Replacement> turn = turned_in_a_loop(code, stretch, to_diagonal);
    if (turn.empty()) continue;
    const int cost = 5 + static_cast<int>(run.size());
    if (run.size() == 1) {
      edits.push_back({turn,
                       to_diagonal ? say("It makes this test look at the other diagonal.")
                                   : say("It swaps the rows and the columns in this test."),
                       3});
    }
    std::string copy = with_replacements(stretch.text, turn, stretch.start);
    // A variable that the stretch declares is only set anew by its copy.
    for (const Capture* statement : run) {
      const Nodes targets = code.within(*statement, "target");
      if (!code.is(*statement, "declaration")) continue;
      if (targets.size() != 1) return;
      copy = replace_all(copy, statement->text, code.between(targets[0]->start, statement->end()));
    }
    edits.push_back({{with_second_test(code, *run.back(), copy)},
                     to_diagonal
                         ? say("It adds a test of the other diagonal, like that of the first.")
                         : say("It adds a test of the other direction, like the one before it."),
                     cost});
  }
}

/// A test of the diagonal through a cell finds false lines if the cell is on none.
void add_guards_of_diagonals(const Code& code, Edits& edits) {
  for (const char* kind : {"operand", "condition"}) {
    for (const Capture* test : code.all(kind)) {
      const Nodes cells = code.children(*test, "subscript");
      if (cells.size() < 3 || test->text.find(' ' + code.piece("or") + ' ') != npos) continue;
      const Nodes own = code.children(*cells.front(), "index");
      const Nodes other = code.children(*cells.back(), "index");
      if (own.size() != 2 || other.size() != 2 || !code.is(*own[0], "name") ||
          !code.is(*own[1], "name") || own[0]->text == other[0]->text ||
          own[1]->text == other[1]->text)
        continue;
      const std::string equal = ' ' + code.equality(true) + ' ';
      const std::size_t start = test->start + test->text.find_first_not_of('(');
      for (const std::string& guard : {own[0]->text + equal + own[1]->text,
                                       own[0]->text + " + " + own[1]->text + equal + '2'}) {
        edits.push_back(
            {{{start, test->end(),
               guard + ' ' + code.piece("and") + ' ' + code.between(start, test->end())}},
             say("It tests this diagonal only for a cell that is on it, where {0}.",
                 in_backticks(guard)),
             4});
      }
    }
  }
}

}  // namespace

void add_line_edits(const Code& code, Edits& edits) {
  add_guards_of_diagonals(code, edits);
  for (const Notation notation : notations) {
    for (const char* kind : {"statement", "operand", "condition"}) {
      add_copies_for_other_lines(code, tests_of_lines(code, kind, notation), edits);
    }
  }
  constexpr std::size_t longest_run = 4;
  for (const Capture* block : code.all("block")) {
    const Nodes statements = code.children(*block, "statement");
    for (auto first = statements.begin(); first != statements.end(); ++first) {
      for (auto last = first; last != statements.end() && last < first + longest_run; ++last) {
        if (code.is(**last, "declaration") || code.is(**last, "exit")) continue;
        add_turned_stretch(code, {first, last + 1}, edits);
      }
    }
  }
}

std::optional<Edit> completed_table(const Code& code) {
  constexpr std::ptrdiff_t fewest_lines = 5;
  for (const Capture* list : code.all("list")) {
    const Capture inside{"", list->text.substr(1, list->text.size() - 2), list->start + 1};
    for (const Notation notation : notations) {
      std::vector<Mention> entries;
      for (const Capture* entry : code.children(inside, "entry")) {
        std::vector<std::size_t> digits;
        for (std::size_t i = entry->start; i < entry->end(); ++i) {
          if (is_digit(code.text()[i])) digits.push_back(i);
        }
        entries.emplace_back(code, *entry, digits, notation);
      }
      std::vector<const Line*> missing;
      for (const Line& line : named_lines()) {
        if (std::ranges::count(entries, &line, &Mention::line) == 0) missing.push_back(&line);
      }
      if (missing.empty() || std::ssize(named_lines()) - std::ssize(missing) < fewest_lines)
        continue;

      const auto name_of = [](const Line* line) { return line_name(*line); };
      Edit edit{{}, say("It puts {0} in the table of lines.", joined(missing, ", ", name_of)), 1};
      std::set<const Line*> seen;
      for (const Mention& entry : entries) {
        const bool is_spare =
            entry.line() == nullptr ? entry.has_three_cells() : !seen.insert(entry.line()).second;
        if (!is_spare || missing.empty()) continue;
        const auto nearest = std::ranges::min_element(missing, {}, [&](const Line* line) {
          const std::string text = entry.text_for(*line);
          return std::inner_product(text.begin(), text.end(), entry.node().text.begin(), 0,
                                    std::plus(), std::not_equal_to());
        });
        edit.replacements.push_back(replacing(entry.node(), entry.text_for(**nearest)));
        missing.erase(nearest);
      }
      const Mention& model = *std::ranges::find_if(entries, &Mention::line);
      const Capture& last = entries.back().node();
      const std::string comma = ',' + (code.indentation(last) ? code.separator(last) : " ");
      const auto added = [&](const Line* line) { return comma + model.text_for(*line); };
      if (!missing.empty())
        edit.replacements.push_back({last.end(), last.end(), joined(missing, "", added)});
      return edit;
    }
  }
  return std::nullopt;
}

}  // namespace oxo
