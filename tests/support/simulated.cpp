#include "support/simulated.hpp"

#include <bit>
#include <map>
#include <sstream>

namespace oxo::testing {
namespace {

/// A fault's code, taken apart.
struct Code {
  explicit Code(const std::string& code) {
    const std::map<std::string, std::vector<int>> line_names = {{"row-0", {0}},
                                                                {"row-1", {1}},
                                                                {"row-2", {2}},
                                                                {"column-0", {3}},
                                                                {"column-1", {4}},
                                                                {"column-2", {5}},
                                                                {"falling-diagonal", {6}},
                                                                {"rising-diagonal", {7}},
                                                                {"rows", {0, 1, 2}},
                                                                {"columns", {3, 4, 5}},
                                                                {"diagonals", {6, 7}}};
    std::istringstream parts(code);
    std::getline(parts, kind, ':');
    for (std::string part; std::getline(parts, part, ':');) {
      if (part == "o" || part == "x") {
        players = {part == "o" ? 0 : 1};
      } else if (line_names.contains(part)) {
        lines = line_names.at(part);
      } else {
        cells.push_back(part);
      }
    }
  }

  /// A cell such as "r2ci", where i is the number of the row or column.
  unsigned cell(std::size_t which, int line = 0) const {
    const auto index = [&](char symbol) { return symbol == 'i' ? line % 3 : symbol - '0'; };
    return 1U << (index(cells.at(which).at(1)) * 3 + index(cells.at(which).at(3)));
  }

  std::string kind;
  std::vector<int> players = {0, 1};
  std::vector<int> lines = {0, 1, 2, 3, 4, 5, 6, 7};
  std::vector<std::string> cells;
};

}  // namespace

bool Simulated::accepts(const Board& board) const {
  std::array<unsigned, 2> cells{};
  for (unsigned i = 0; i < 9; ++i) {
    if (board.marks()[i] != Mark::Empty) cells[board.marks()[i] == Mark::X ? 1 : 0] |= 1U << i;
  }
  std::array<bool, 2> won{};
  for (const int p : {0, 1}) {
    for (const unsigned win : wins[p]) won[p] = won[p] || (cells[p] & win) == win;
  }
  const int lead = std::popcount(cells[0]) - std::popcount(cells[1]);
  return lead >= 0 && lead <= most_lead && !(won[0] && won[1]) &&
         !(won[0] && checks_turn[0] && lead != 1) && !(won[1] && checks_turn[1] && lead != 0);
}

Simulated faulty(std::mt19937& random) {
  Simulated solution;
  for (unsigned count = 1 + random() % 3; count > 0; --count) {
    const unsigned players = 1 + random() % 3;
    const unsigned line = line_cells[random() % 8];
    const unsigned kind = random() % 6;
    const unsigned typo = (line & (line - 1)) | 1U << (random() % 9);
    for (const int p : {0, 1}) {
      if ((players >> p & 1U) == 0) continue;
      if (kind <= 2) solution.wins[p].erase(line);
      if (kind == 2 || kind == 3) solution.wins[p].insert(typo);
      if (kind == 4) solution.checks_turn[p] = false;
    }
    if (kind == 5) solution.most_lead = 2;
  }
  return solution;
}

bool plant(const std::string& code, Simulated& solution) {
  const Code fault(code);
  const std::string& kind = fault.kind;
  for (const int p : fault.players) {
    if (kind == "lead-of-two-allowed") {
      solution.most_lead = 2;
    } else if (kind == "no-last-mover-check") {
      solution.checks_turn[p] = false;
    } else if (kind == "false-line") {
      unsigned cells = 0;
      for (std::size_t i = 0; i < fault.cells.size(); ++i) cells |= fault.cell(i);
      solution.wins[p].insert(cells);
    } else if (kind == "missed-line" || kind == "cell-left-out" || kind == "wrong-cell") {
      for (const int line : fault.lines) {
        if (kind != "cell-left-out") solution.wins[p].erase(line_cells[line]);
        if (kind == "missed-line") continue;
        const unsigned stray = kind == "wrong-cell" ? fault.cell(1, line) : 0;
        solution.wins[p].insert((line_cells[line] ^ fault.cell(0, line)) | stray);
      }
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace oxo::testing
