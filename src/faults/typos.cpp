#include "faults/typos.hpp"

#include "core/runs.hpp"
#include "core/words.hpp"
#include "faults/line_faults.hpp"

namespace oxo {
namespace {

std::vector<Cell> cells_off(const Line& line) {
  std::vector<Cell> cells;
  for (int i = 0; i < 9; ++i) {
    if (position_in(line, {i / 3, i % 3}) < 0) cells.push_back({i / 3, i % 3});
  }
  return cells;
}

/// The line is lost, and a false one takes its place.
void mistype(Model& model, Mark player, Line line, int position, Cell typed) {
  for (const Mark each : {Mark::X, Mark::O}) {
    if (player != each && player != Mark::Empty) continue;
    line.player = each;
    model.win_check(each).missed_lines.push_back(line);
    model.win_check(each).false_lines.push_back((cells_of(line) ^ cell_bit(line[position])) |
                                                cell_bit(typed));
  }
}

std::string looks_at(const Word& typed, const Word& meant, const std::string& line, Mark player) {
  return player == Mark::Empty
             ? say("looks at {0} in place of {1} in {2}", typed.text, meant.text, line)
             : say("looks at {0} in place of {1} in {2}, for {3}", typed.text, meant.text, line,
                   player);
}

/// A cell as the body of a loop over the rows, or over the columns, names it.
struct LoopCell {
  static constexpr int counter = -1;
  int row = 0;
  int column = 0;

  Cell at(int i) const { return {row == counter ? i : row, column == counter ? i : column}; }
  std::string text() const {
    const auto index = [](int value) {
      return value == counter ? 'i' : static_cast<char>('0' + value);
    };
    return {'[', index(row), ',', index(column), ']'};
  }
};

LoopCell loop_cell(Direction direction, int track, int along) {
  return direction == Direction::Row ? LoopCell{track, along} : LoopCell{along, track};
}

Line loop_line(Direction direction, int i) {
  return {Mark::X, direction, loop_cell(direction, i, 0).at(i), 3};
}

std::string loop_name(Direction direction) {
  return direction == Direction::Row ? say("row i") : say("column i");
}

void add_loop_typos(Mark player, Direction direction, std::vector<Fault>& faults) {
  constexpr int i = LoopCell::counter;
  for (const int position : {0, 1, 2}) {
    for (const auto& [track, along] :
         {std::pair{position, i}, {i, i}, {0, position}, {1, position}, {2, position}}) {
      const LoopCell typed = loop_cell(direction, track, along);
      faults.push_back({"",
                        looks_at(typed.text(), loop_cell(direction, i, position).text(),
                                 loop_name(direction), player),
                        [=](Model& model) {
                          for (const int n : {0, 1, 2})
                            mistype(model, player, loop_line(direction, n), position, typed.at(n));
                        }});
    }
  }
}

/// For code that tests each player's lines in a copy of its own, with one letter left unchanged.
void add_wrong_letters(Mark player, const std::vector<Line>& lines, const std::string& name,
                       const std::array<std::string, 3>& cells, std::vector<Fault>& faults) {
  const auto add = [&](std::string clause, Mark credited, auto pattern_of) {
    faults.push_back({"", std::move(clause), [=](Model& model) {
                        for (Line line : lines) {
                          line.player = player;
                          model.win_check(player).missed_lines.push_back(line);
                          model.win_check(credited).mixed_lines.push_back(pattern_of(line));
                        }
                      }});
  };
  add(say("counts {0} in {1} as a win for {2}", player, name, opponent(player)), opponent(player),
      [](const Line& line) { return std::pair(CellSet{}, cells_of(line)); });
  faults.push_back(
      {"", say("takes either mark in {0} for a line of {1}", name, player), [=](Model& model) {
         for (const Line& line : lines)
           model.win_check(player).mixed_lines.emplace_back(0, cells_of(line));
       }});
  for (const int position : {0, 1, 2}) {
    add(say("looks for {0} in place of {1} at {2} in {3}", opponent(player), player,
            cells[position], name),
        player, [=](const Line& line) {
          return std::pair(cells_of(line) ^ cell_bit(line[position]), cell_bit(line[position]));
        });
  }
}

/// Lines, each with the cell that is read in place of one of its own.
using Strays = std::vector<std::pair<Line, Cell>>;

template <class Test>
Fault misreading(std::string clause, const Strays& strays, Test test_for) {
  std::vector<LineTest> tests;
  for (const auto& [line, stray] : strays) tests.push_back(test_for(line, cell_bit(stray)));
  return {"", std::move(clause), [=](Model& model) {
            model.line_tests.insert(model.line_tests.end(), tests.begin(), tests.end());
            for (const Mark player : {Mark::X, Mark::O}) {
              for (auto stray : strays) {
                stray.first.player = player;
                model.win_check(player).missed_lines.push_back(stray.first);
              }
            }
          }};
}

/// For code that finds three equal cells, and then looks at one to see whose they are.
void add_misreadings(const std::string& line, const std::string& cell, const Strays& strays,
                     std::vector<Fault>& faults) {
  const std::string wrong_owner = say("reads the owner of {0} from {1}", line, cell);
  const std::string wrong_guard = say("looks at {0} to tell whether {1} is blank", cell, line);
  faults.push_back(misreading(wrong_owner, strays, [](const Line& own, CellSet stray) {
    return LineTest{cells_of(own), stray, stray};
  }));
  for (const Mark if_empty : {Mark::Empty, Mark::X, Mark::O}) {
    faults.push_back(misreading(wrong_owner, strays, [=](const Line& own, CellSet stray) {
      return LineTest{cells_of(own), cell_bit(own[0]), stray, if_empty};
    }));
    faults.push_back(misreading(wrong_guard, strays, [=](const Line& own, CellSet stray) {
      return LineTest{cells_of(own), stray, cell_bit(own[0]), if_empty};
    }));
  }
}

/// A test that was copied from another line's, and only partly changed.
void add_half_copied_tests(const Line& line, Cell cell, std::vector<Fault>& faults) {
  for (const int position : {0, 1, 2}) {
    faults.push_back(
        misreading(say("leaves {0} out of {1} and reads its owner from {2}", line[position],
                       line_name(line), cell),
                   {{line, cell}}, [=](const Line& own, CellSet stray) {
                     return LineTest{cells_of(own) ^ cell_bit(own[position]), stray, stray};
                   }));
  }
}

void add_loop_faults(Direction direction, std::vector<Fault>& faults) {
  constexpr int i = LoopCell::counter;
  const std::vector<Line> lines = {loop_line(direction, 0), loop_line(direction, 1),
                                   loop_line(direction, 2)};
  const auto cell = [&](int position) { return loop_cell(direction, i, position).text(); };
  for (const Mark player : {Mark::Empty, Mark::X, Mark::O})
    add_loop_typos(player, direction, faults);
  for (const Mark player : {Mark::X, Mark::O}) {
    add_wrong_letters(player, lines, loop_name(direction), {cell(0), cell(1), cell(2)}, faults);
  }
  for (const LoopCell read : {loop_cell(direction, 0, i), LoopCell{0, 0}}) {
    Strays strays;
    for (const int n : {0, 1, 2}) strays.emplace_back(lines[n], read.at(n));
    add_misreadings(loop_name(direction), read.text(), strays, faults);
  }
}

}  // namespace

void add_mistyped_cells(Mark player, std::vector<Fault>& faults) {
  for (const Line& line : named_lines()) {
    for (const int position : {0, 1, 2}) {
      const Cell meant = line[position];
      for (const Cell typed : cells_off(line)) {
        if (typed.row != meant.row && typed.column != meant.column) continue;
        faults.push_back({say("A false line wins"), looks_at(typed, meant, line_name(line), player),
                          [=](Model& model) { mistype(model, player, line, position, typed); }});
      }
    }
  }
}

void add_typos(std::vector<Fault>& faults) {
  for (const Mark player : {Mark::X, Mark::O}) add_mistyped_cells(player, faults);
  for (const Direction direction : {Direction::Row, Direction::Column})
    add_loop_faults(direction, faults);
  for (const Line& line : named_lines()) {
    for (const Mark player : {Mark::X, Mark::O}) {
      add_wrong_letters(player, {line}, line_name(line),
                        {Word(line[0]).text, Word(line[1]).text, Word(line[2]).text}, faults);
    }
    for (const Cell cell : cells_off(line)) {
      add_misreadings(line_name(line), Word(cell).text, {{line, cell}}, faults);
      add_half_copied_tests(line, cell, faults);
    }
  }
}

}  // namespace oxo
