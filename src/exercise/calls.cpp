#include "exercise/calls.hpp"

#include <algorithm>
#include <limits>

#include "core/by_player.hpp"
#include "core/runs.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;

Mark mover_of(const Rules& rules, const TestCase& test_case) {
  if (test_case.has_line) return test_case.outcome == Outcome::XWon ? Mark::X : Mark::O;
  return last_mover(lead_of_x(test_case.board), rules.first);
}

/// The most marks in a row through this cell.
int longest_run(const Board& board, Cell cell) {
  int longest = 0;
  for (const Direction direction : all_directions) {
    longest = std::max(longest, 1 + reach(board, cell, direction, 1, board[cell], max_side) +
                                    reach(board, cell, direction, -1, board[cell], max_side));
  }
  return longest;
}

/// On a large board nearly any mark can have been the last, and the calls would take minutes. Those
/// in the longest runs are the ones that can show a fault.
std::vector<Cell> possible_last_moves(Board board, const Rules& rules, Mark mover) {
  constexpr std::size_t most = 8;
  std::vector<std::pair<int, Cell>> own;
  for (std::size_t i = 0; i < board.size().cells(); ++i) {
    if (board.marks()[i] == mover)
      own.emplace_back(-longest_run(board, board.cell(i)), board.cell(i));
  }
  std::ranges::sort(own);
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < own.size() && cells.size() < most; ++i) {
    const Cell cell = own[i].second;
    if (rules.gravity && cell.row > 0 && board[{cell.row - 1, cell.column}] != Mark::Empty)
      continue;
    board[cell] = Mark::Empty;
    if (state_of(board, rules) == State::Ongoing) cells.push_back(cell);
    board[cell] = mover;
  }
  return cells;
}

/// Where a cell is stored, from 0.
struct Position {
  Position(const Layout& layout, Size size, Cell cell)
      : row(layout.bottom_up ? size.height - 1 - cell.row : cell.row),
        column(cell.column),
        index(layout.by_columns ? column * size.height + row : row * size.width + column) {}

  int row;
  int column;
  int index;
};

/// What each cell holds, in the order in which they are stored.
Json stored_cells(const Layout& layout, const Board& board) {
  Json cells = Json::array_t(board.size().cells());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Mark mark = board.marks()[i];
    const int index = Position(layout, board.size(), board.cell(i)).index;
    cells[index] = mark != Mark::Empty       ? layout.marks[mark]
                   : layout.empty.is_array() ? layout.empty[index]
                                             : layout.empty;
  }
  return cells;
}

std::string joined_text(const Json& cells) {
  return joined(cells, "", [](const Json& cell) {
    return cell.is_string() ? cell.get<std::string>() : cell.dump();
  });
}

Json in_lists(const Layout& layout, Json cells, std::size_t length) {
  Json lists = Json::array();
  if (layout.unused) lists.emplace_back(Json::array_t(length + 1, *layout.unused));
  for (std::size_t start = 0; start < cells.size(); start += length) {
    Json& list = lists.emplace_back(Json::array());
    if (layout.unused) list.push_back(*layout.unused);
    for (std::size_t i = start; i < start + length; ++i) list.push_back(std::move(cells[i]));
  }
  if (layout.shape != Layout::Shape::Strings) return lists;
  for (Json& list : lists) list = joined_text(list);
  return lists;
}

class SlotFiller {
 public:
  SlotFiller(const Layout& layout, const Rules& rules, const Board& board, const Call& call)
      : layout_(layout),
        rules_(rules),
        board_(board),
        call_(call),
        first_(call.check->counts_from.value_or(layout.unused ? 1 : 0)) {}

  Json value_of(const Slot& slot) const {
    const Position last = position(call_.last_move.value_or(Cell()));
    switch (slot.role) {
      case Role::Board: return board_value(layout_, board_);
      case Role::Player:
      case Role::Mover: return player(call_.player);
      case Role::NextPlayer: return player(opponent(call_.player));
      case Role::LastCell: return number(last);
      case Role::LastRow: return first_ + last.row;
      case Role::LastColumn: return first_ + last.column;
      case Role::LastMove: return pair(last);
      case Role::Moves: return moves();
      case Role::XCells: return cells_of(Mark::X);
      case Role::OCells: return cells_of(Mark::O);
      case Role::PlayersCells: return cells_of(call_.player);
      case Role::PlayersBits: return bits_of(call_.player);
      case Role::XFlags: return flags_of(Mark::X);
      case Role::OFlags: return flags_of(Mark::O);
      case Role::OneCell: return stored_cells(layout_, board_)[slot.constant.get<std::size_t>()];
      case Role::MarkCount: return board_.count(Mark::X) + board_.count(Mark::O);
      case Role::Constant: break;
    }
    return slot.constant;
  }

 private:
  Position position(Cell cell) const { return {layout_, board_.size(), cell}; }
  Json player(Mark mark) const { return call_.check->players.value_or(layout_.marks)[mark]; }

  Json number(const Position& at) const {
    return layout_.keys.empty() ? Json(first_ + at.index) : layout_.keys[at.index];
  }

  Json pair(const Position& at) const {
    return layout_.by_columns ? Json::array({first_ + at.column, first_ + at.row})
                              : Json::array({first_ + at.row, first_ + at.column});
  }

  Json moves() const {
    Json list = Json::array();
    for (const Cell cell : referee(board_, rules_).moves) list.push_back(pair(position(cell)));
    return list;
  }

  Json cells_of(Mark mark) const {
    Json list = Json::array();
    for (const Cell cell : referee(board_, rules_).moves) {
      if (board_[cell] == mark) list.push_back(number(position(cell)));
    }
    return list;
  }

  /// Where marks fall, the usual bitboard runs up each column and has a spare bit above it.
  Json bits_of(Mark mark) const {
    std::int64_t bits = 0;
    const int height = board_.height();
    for (std::size_t i = 0; i < board_.size().cells(); ++i) {
      const Cell cell = board_.cell(i);
      const int bit = rules_.gravity ? cell.column * (height + 1) + height - 1 - cell.row
                                     : position(cell).index;
      if (board_[cell] == mark) bits |= std::int64_t{1} << bit;
    }
    return bits;
  }

  Json flags_of(Mark mark) const {
    Layout flags = layout_;
    flags.empty = flags.marks[opponent(mark)] = 0;
    flags.marks[mark] = 1;
    return stored_cells(flags, board_);
  }

  const Layout& layout_;
  const Rules& rules_;
  const Board& board_;
  const Call& call_;
  int first_;
};

}  // namespace

std::vector<Call> calls_of(const Check& check, const Rules& rules, const TestCase& test_case) {
  if (!check.wanted(test_case.outcome, Mark::X).is_asked()) return {};
  if (check.is_asked_about_each_player()) return {{&check, Mark::X}, {&check, Mark::O}};
  const Mark mover = mover_of(rules, test_case);
  if (!check.takes_last_move()) return {{&check, mover}};
  std::vector<Call> calls;
  for (const Cell cell : possible_last_moves(test_case.board, rules, mover)) {
    calls.push_back({&check, mover, cell});
  }
  return calls;
}

std::vector<Call> calls_for(const Exercise& exercise, const TestCase& test_case) {
  std::vector<Call> calls;
  for (const Check& check : exercise.checks) {
    for (const Call& call : calls_of(check, exercise.rules, test_case)) calls.push_back(call);
  }
  return calls;
}

bool fits_in_bits(const Rules& rules, Size size) {
  return size.width * (size.height + (rules.gravity ? 1 : 0)) <=
         std::numeric_limits<double>::digits;
}

Json board_value(const Layout& layout, const Board& board) {
  Json cells = stored_cells(layout, board);
  if (layout.shape == Layout::Shape::Dictionary) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      cells[i] = Json::array({layout.keys[i], cells[i]});
    return {{"dictionary", std::move(cells)}};
  }
  if (layout.shape == Layout::Shape::Nested || layout.shape == Layout::Shape::Strings) {
    cells = in_lists(layout, std::move(cells), layout.by_columns ? board.height() : board.width());
  } else if (layout.unused) {
    cells.insert(cells.begin(), *layout.unused);
  }
  if (layout.shape == Layout::Shape::String) return joined_text(cells);
  return layout.numpy ? Json{{"numpy", std::move(cells)}} : cells;
}

std::vector<Json> slot_values(const Layout& layout, const Rules& rules, const Board& board,
                              const Call& call) {
  const SlotFiller filler(layout, rules, board, call);
  std::vector<Json> values;
  values.reserve(call.check->slots.size());
  for (const Slot& slot : call.check->slots) values.push_back(filler.value_of(slot));
  return values;
}

std::vector<std::string> call_lines(const Layout& layout, const Rules& rules, const Board& board,
                                    const Call& call) {
  const Check& check = *call.check;
  std::vector<Json> values = slot_values(layout, rules, board, call);
  Json line = Json::array({check.owner, check.name, check.constructor_arguments, Json::array(),
                           Json::array(), check.answer_variable});
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string& variable = check.slots[i].variable;
    if (variable.empty()) {
      line[4].push_back(std::move(values[i]));
    } else {
      Json& pair = line[3].emplace_back(Json::array({variable}));
      pair.push_back(std::move(values[i]));
    }
  }
  std::vector<std::string> lines;
  for (const std::string& name : check.names()) {
    line[1] = name;
    lines.push_back(json_text(line));
  }
  return lines;
}

std::string call_text(const Exercise& exercise, const Board& board, const Call& call) {
  const Check& check = *call.check;
  const std::vector<Json> values = slot_values(exercise.layout, exercise.rules, board, call);
  std::vector<std::string> arguments;
  std::vector<std::string> variables;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Slot& slot = check.slots[i];
    if (slot.variable.empty()) {
      arguments.push_back(slot.role == Role::Board ? "board" : value_text(values[i]));
    } else if (slot.role != Role::Board && slot.role != Role::OneCell &&
               slot.role != Role::Constant) {
      variables.push_back(slot.variable + " = " + value_text(values[i]));
    }
  }
  const std::string text = joined(check.names(), say(" or "), [&](const std::string& name) {
    return name + '(' + joined(arguments, ", ") + ')';
  });
  return variables.empty() ? text : say("{0} with {1}", text, joined(variables, ", "));
}

}  // namespace oxo
