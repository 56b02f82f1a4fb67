// A greedy search: toggle whichever patterns take away the most disagreements.
#include "line_fit.hpp"

#include <algorithm>
#include <bit>
#include <bitset>

#include "faults/line_faults.hpp"

namespace oxo {
namespace {

constexpr CellSet cell_sets = 512;
constexpr int most_steps = 16;

/// A bit for each CellSet that wins.
using Patterns = std::bitset<cell_sets>;
/// For X, then for O.
using Wins = std::array<Patterns, 2>;

Patterns lines_in(std::uint8_t directions) {
  Patterns patterns;
  for (const Line& line : named_lines()) {
    if ((bit(line.direction) & directions) != 0) patterns.set(cells_of(line));
  }
  return patterns;
}

Patterns shortened_lines(Direction direction, int position) {
  Patterns patterns;
  for (const CellSet cells : without_position(direction, position)) patterns.set(cells);
  return patterns;
}

constexpr std::array<std::uint8_t, 4> kinds_of_line = {every_direction, bit(Direction::Row),
                                                       bit(Direction::Column), both_diagonals};

/// Counts the boards on which a choice of patterns disagrees with the solution.
class Scorer {
 public:
  explicit Scorer(const Evidence& evidence) {
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      unsigned matching = 0;
      for (const Outcome outcome : all_outcomes) {
        matching |= (evidence.matches(i, outcome) ? 1U : 0U) << static_cast<unsigned>(outcome);
      }
      auto found = std::find(matchings_.begin(), matchings_.end(), matching);
      if (found == matchings_.end()) found = matchings_.insert(found, matching);
      const Facts& facts = evidence.facts(i);
      boards_.push_back({facts.cells[1], facts.cells[2], row_of(facts.lead, facts.full()),
                         static_cast<std::size_t>(found - matchings_.begin())});
    }
    fill_right_table(evidence.exercise());
  }

  /// With `any_table`, each row of the table may give whichever answer suits it best.
  int disagreements(const Wins& wins, bool any_table) const {
    const auto winning = close_upward(wins);
    std::vector<int> counts(rows * matchings_.size());
    for (const Entry& board : boards_) {
      ++counts[(board.row + winning[board.x] % 2 + winning[board.o] / 2 * 2) * matchings_.size() +
               board.matching];
    }
    int total = static_cast<int>(boards_.size());
    for (std::size_t row = 0; row < rows; ++row) {
      int best = 0;
      for (const Outcome outcome : all_outcomes) {
        if (!any_table && outcome != right_table_[row]) continue;
        int agreeing = 0;
        for (std::size_t m = 0; m < matchings_.size(); ++m) {
          if ((matchings_[m] >> static_cast<unsigned>(outcome) & 1U) == 0) continue;
          agreeing += counts[row * matchings_.size() + m];
        }
        best = std::max(best, agreeing);
      }
      total -= best;
    }
    return total;
  }

 private:
  /// Leads from -9 to 9, full or not, and who has a line.
  static constexpr std::size_t rows = 19 * 2 * 4;
  static std::size_t row_of(int lead, bool full) { return ((lead + 9) * 2 + (full ? 1 : 0)) * 4; }

  /// For each set of cells: 1 if it holds a pattern of X, plus 2 if it holds one of O.
  static std::array<std::uint8_t, cell_sets> close_upward(const Wins& wins) {
    std::array<std::uint8_t, cell_sets> winning{};
    for (CellSet cells = 0; cells < cell_sets; ++cells) {
      winning[cells] = (wins[0][cells] ? 1 : 0) + (wins[1][cells] ? 2 : 0);
      for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
        winning[cells] |= winning[cells ^ (rest & -rest)];
      }
    }
    return winning;
  }

  void fill_right_table(const Exercise& exercise) {
    Facts facts(exercise, {});
    for (unsigned winners = 0; winners < 4; ++winners) {
      // The empty pattern is on every board.
      Model model(exercise);
      if ((winners & 1U) != 0) model.win_check(Mark::X).false_lines = {0};
      if ((winners & 2U) != 0) model.win_check(Mark::O).false_lines = {0};
      for (facts.lead = -9; facts.lead <= 9; ++facts.lead) {
        for (const bool full : {false, true}) {
          facts.marks = full ? 9 : 1;
          right_table_[row_of(facts.lead, full) + winners] = model.answer(facts);
        }
      }
    }
  }

  struct Entry {
    CellSet x;
    CellSet o;
    std::size_t row;
    std::size_t matching;
  };
  std::vector<Entry> boards_;
  /// The distinct sets of outcomes that match an answer.
  std::vector<unsigned> matchings_;
  std::array<Outcome, rows> right_table_{};
};

std::vector<Wins> all_toggles() {
  std::vector<Patterns> changes;
  changes.reserve(cell_sets);
  for (const std::uint8_t directions : kinds_of_line) changes.push_back(lines_in(directions));
  for (const int size : {3, 2, 1}) {
    for (CellSet cells = 0; cells < cell_sets; ++cells) {
      if (std::popcount(cells) == size) changes.emplace_back().set(cells);
    }
  }
  std::vector<Wins> toggles;
  for (const Patterns& change : changes) {
    toggles.insert(toggles.end(), {{change, {}}, {Patterns{}, change}, {change, change}});
  }
  return toggles;
}

/// True once no disagreement is left.
bool descend(const Scorer& scorer, Wins& wins, bool any_table) {
  static const std::vector<Wins> toggles = all_toggles();
  int score = scorer.disagreements(wins, any_table);
  for (int step = 0; step < most_steps && score > 0; ++step) {
    const Wins from = wins;
    for (const Wins& toggle : toggles) {
      const Wins tried = {from[0] ^ toggle[0], from[1] ^ toggle[1]};
      const int tried_score = scorer.disagreements(tried, any_table);
      if (tried_score >= score) continue;
      score = tried_score;
      wins = tried;
    }
    if (wins == from) break;
  }
  return score == 0;
}

/// Undoes each change that the fit does not need, so that no innocent line is blamed.
void undo_needless(const Scorer& scorer, Wins& wins, bool any_table) {
  const Patterns right = lines_in(every_direction);
  for (Patterns& patterns : wins) {
    for (CellSet cells = 0; cells < cell_sets; ++cells) {
      if (patterns[cells] == right[cells]) continue;
      patterns.flip(cells);
      if (scorer.disagreements(wins, any_table) > 0) patterns.flip(cells);
    }
  }
}

/// Names whole kinds of line before single ones, and both players before each.
std::vector<Fault> describe(const Wins& wins) {
  const Patterns right = lines_in(every_direction);
  Wins left = {wins[0] ^ right, wins[1] ^ right};
  std::vector<Fault> faults;
  const auto take = [&](const Patterns& group, const auto& make_fault) {
    const bool x = (left[0] & group) == group;
    const bool o = (left[1] & group) == group;
    if (!x && !o) return;
    faults.push_back(make_fault(x && o ? Mark::Empty : x ? Mark::X : Mark::O));
    if (x) left[0] ^= group;
    if (o) left[1] ^= group;
  };
  for (const std::uint8_t directions : kinds_of_line) {
    take(lines_in(directions), [&](Mark player) { return missed_directions(player, directions); });
  }
  for (const Line& line : named_lines()) {
    take(Patterns{}.set(cells_of(line)), [&](Mark player) { return missed_line(player, line); });
  }
  for (const Direction direction : {Direction::Row, Direction::Column}) {
    for (const int position : {0, 1, 2}) {
      take(shortened_lines(direction, position),
           [&](Mark player) { return cell_left_out(player, direction, position); });
    }
  }
  for (CellSet cells = 0; cells < cell_sets; ++cells) {
    take(Patterns{}.set(cells), [&](Mark player) { return false_line(player, cells); });
  }
  return faults;
}

}  // namespace

std::vector<std::vector<Fault>> fit_lines(const Evidence& evidence) {
  const Scorer scorer(evidence);
  std::vector<std::vector<Fault>> fits;
  const auto fit_from = [&](Wins& wins, bool any_table) {
    if (!descend(scorer, wins, any_table)) return false;
    undo_needless(scorer, wins, any_table);
    fits.push_back(describe(wins));
    return true;
  };
  Wins from_right_lines = {lines_in(every_direction), lines_in(every_direction)};
  Wins from_right_table = from_right_lines;
  if (fit_from(from_right_table, false)) return fits;
  if (!fit_from(from_right_lines, true)) fit_from(from_right_table, true);
  return fits;
}

}  // namespace oxo
