#include "hard_cases.hpp"

#include <algorithm>
#include <set>

#include "core/census.hpp"
#include "core/runs.hpp"
#include "sketch.hpp"

namespace oxo {
namespace {

constexpr std::size_t wanted_cases = 4000;

/// Makes the cases of one size and one k.
class BoardGenerator {
 public:
  BoardGenerator(Size size, const Rules& rules, Random& random)
      : size_(size), rules_(rules), k_(rules.k), random_(random) {}

  std::vector<Board> all() {
    for (const Mark player : {Mark::X, Mark::O}) {
      for (const Direction direction : all_directions) {
        single_lines(player, direction);
        false_lines(player, direction);
        for (const Direction other : all_directions) two_lines(player, direction, other);
      }
    }
    counts_and_full_boards();
    played_games();
    return std::move(boards_);
  }

  /// A win in the far corner, a line that is one short, and a board that is crowded.
  std::vector<Board> few() {
    for (const int length : {k_, k_ - 1}) {
      const std::vector<Line> lines =
          placements(Mark::X, length == k_ ? Direction::AntiDiagonal : Direction::Column, length);
      if (!lines.empty()) add_legal([&](Sketch& sketch) { sketch.plant(lines.back()); }, Mark::X);
    }
    Board stripes = *Board::empty(size_);
    for (std::size_t i = 0; i < size_.cells(); ++i) {
      const Cell cell = stripes.cell(i);
      stripes[cell] = (cell.row + cell.column / std::max(k_ / 2, 2)) % 2 == 0 ? Mark::X : Mark::O;
    }
    boards_.push_back(std::move(stripes));
    return std::move(boards_);
  }

 private:
  using Planting = std::function<void(Sketch&)>;

  /// X's lead when `player` has just moved.
  int lead_after(Mark player) {
    const bool x_started =
        rules_.first == First::Any ? random_.below(2) == 0 : rules_.first == First::X;
    return (x_started ? 1 : 0) - (player == Mark::X ? 0 : 1);
  }

  Board sketched(const Planting& planting, int lead, std::size_t least_marks = 0) {
    Sketch sketch(size_, rules_, random_);
    planting(sketch);
    return sketch.finish(lead, least_marks);
  }

  /// With gravity, it takes luck for a sketch to be legal.
  void add_legal(const Planting& planting, Mark last_mover, std::size_t least_marks = 0) {
    Board board = sketched(planting, lead_after(last_mover), least_marks);
    for (int tries = 0; tries < 100 && rules_.gravity && !is_legal(state_of(board, rules_));
         ++tries) {
      board = sketched(planting, lead_after(last_mover), least_marks);
    }
    boards_.push_back(std::move(board));
  }

  /// Every place on a small board. On a larger one: each corner, each edge, and within.
  std::vector<Line> placements(Mark player, Direction direction, int length) {
    const Cell span = advance({}, direction, length - 1);
    const auto choices = [&](int least, int most) {
      std::set<int> chosen;
      if (length < 1 || least > most) return chosen;
      chosen = {least, most, random_.between(least, most)};
      for (int i = least; i < most && size_.cells() <= 64 && length == k_; ++i) chosen.insert(i);
      return chosen;
    };
    std::vector<Line> lines;
    for (const int row : choices(0, size_.height - 1 - span.row)) {
      for (const int column :
           choices(std::max(0, -span.column), size_.width - 1 - std::max(0, span.column))) {
        lines.push_back({player, direction, {row, column}, length});
      }
    }
    return lines;
  }

  void single_lines(Mark player, Direction direction) {
    for (const int length : std::set{k_ - 1, k_, k_ + 1, 2 * k_ - 1, 2 * k_}) {
      for (const Line& line : placements(player, direction, length)) {
        const Planting planting = [&](Sketch& sketch) { sketch.plant(line); };
        add_legal(planting, player);
        if (length != k_) continue;
        const int lead_if_too_late = rules_.first != First::Any ? lead_after(opponent(player))
                                     : player == Mark::X        ? -1
                                                                : 1;
        boards_.push_back(sketched(planting, lead_if_too_late));
        add_legal(planting, player, random_.below(size_.cells()));
      }
    }
  }

  void false_lines(Mark player, Direction direction) {
    for (const Line& line : placements(player, direction, k_ + 1)) {
      add_legal(
          [&](Sketch& sketch) {
            sketch.plant(line);
            sketch.plant(line[random_.between(std::min(1, k_ - 1), k_ - 1)],
                         random_.below(2) == 0 ? Mark::Empty : opponent(player));
          },
          player);
    }
    // Off one side and in at the other: in the next row as in a flat array, or in the same row.
    for (int i = 0; i < 6 && k_ > 1; ++i) {
      const int before_edge = random_.between(1, k_ - 1);
      const bool down = direction == Direction::Column;
      const Cell start =
          down ? Cell{size_.height - before_edge, random_.below(size_.width)}
               : Cell{random_.below(std::max(1, size_.height - k_)),
                      direction == Direction::AntiDiagonal ? before_edge - 1
                                                           : size_.width - before_edge};
      add_legal(
          [&](Sketch& sketch) {
            for (int step = 0; step < k_; ++step) {
              Cell cell = advance(start, direction, step);
              const int turns = cell.column < 0 ? -1 : cell.column >= size_.width ? 1 : 0;
              cell = {cell.row + (i % 3 == 0 ? 0 : turns), cell.column - turns * size_.width};
              sketch.plant({down ? cell.row % size_.height : cell.row, cell.column}, player);
            }
          },
          player);
    }
  }

  void two_lines(Mark player, Direction direction, Direction other) {
    for (const int length : {k_, k_, k_ + 1}) {
      const std::vector<Line> firsts = placements(player, direction, length);
      const std::vector<Line> seconds = placements(player, other, k_);
      if (firsts.empty() || seconds.empty()) continue;
      const Line first = firsts[random_.below(firsts.size())];
      Line crossing = seconds[0];
      for (int tries = 0; tries < 20; ++tries) {
        crossing.start = advance(first[random_.below(length)], other, -random_.below(k_));
        if (size_.contains(crossing.start) && size_.contains(crossing[k_ - 1])) break;
      }
      const Line apart = seconds[random_.below(seconds.size())];
      const Line rival = {opponent(player), other, apart.start, k_};
      for (const Line& second : {crossing, apart, rival}) {
        const Planting planting = [&](Sketch& sketch) {
          sketch.plant(first);
          sketch.plant(second);
        };
        if (second == crossing) add_legal(planting, player);
        if (second != crossing) boards_.push_back(sketched(planting, lead_after(player)));
      }
    }
  }

  void counts_and_full_boards() {
    for (int lead = -3; lead <= 3; ++lead) {
      for (const std::size_t marks : {0, 4, 9})
        boards_.push_back(sketched([](Sketch&) {}, lead, marks));
    }
    // Draws, wins on the last move, and boards with one cell left: a few of each.
    std::map<std::pair<State, int>, int> found;
    for (int i = 0; i < 400; ++i) {
      Board board = random_play(size_, rules_, size_.cells() - (i % 8 == 0 ? 1 : 0), true, random_);
      const int free = board.count(Mark::Empty);
      if (free <= 1 && ++found[{state_of(board, rules_), free}] <= 12)
        boards_.push_back(std::move(board));
    }
  }

  void played_games() {
    for (int i = 0; i < 150; ++i) {
      const std::size_t length =
          i % 3 == 0 ? size_.cells() : random_.below(i % 3 == 1 ? size_.cells() : 8);
      Board board = random_play(size_, rules_, length, false, random_);
      boards_.push_back(board);
      const auto marks = board.marks();
      Mark& changed = marks[random_.below(marks.size())];
      if (i % 2 == 0) std::swap(changed, marks[random_.below(marks.size())]);
      if (i % 4 == 1) changed = static_cast<Mark>(random_.below(3));
      // The right counts, in an order that may be impossible.
      for (Mark& mark : marks) mark = i % 4 == 3 && mark != Mark::Empty ? opponent(mark) : mark;
      boards_.push_back(std::move(board));
    }
  }

  Size size_;
  Rules rules_;
  int k_;
  Random& random_;
  std::vector<Board> boards_;
};

/// Widths, heights and ks: the extremes, those near k, and some between.
std::set<std::array<int, 3>> settings_of(const Exercise& exercise, Random& random) {
  const Size least = exercise.smallest;
  const Size most = exercise.largest;
  std::set<std::array<int, 3>> settings;
  const auto add = [&](int width, int height, int k) {
    width = std::clamp(width, least.width, most.width);
    height = exercise.square() ? width : std::clamp(height, least.height, most.height);
    settings.insert(
        {width, height,
         exercise.k_varies() ? std::clamp(k, 1, std::max(width, height)) : exercise.rules.k});
  };
  for (const int k :
       exercise.k_varies() ? std::vector{1, 2, 3, 4, 5} : std::vector{exercise.rules.k}) {
    for (const int side : {1, k - 1, k, k + 1, 2 * k + 1}) add(side, side, k);
    const int wide = random.between(k + 2, 3 * k);
    for (const int narrow : {1, 2, k, k + 1}) {
      add(wide, narrow, k);
      add(narrow, wide, k);
    }
  }
  add(15, 15, 12);
  add(100, 100, 50);
  add(most.width, most.height, std::max(most.width, most.height) / 2);
  return settings;
}

}  // namespace

std::vector<TestInput> hard_cases(const Exercise& exercise, std::uint64_t seed) {
  Random random(seed);
  const auto settings = settings_of(exercise, random);
  std::vector<TestInput> cases;
  for (const auto& [width, height, k] : settings) {
    const Size size{width, height};
    // A large board gets only a few cases: each is slow to write, to read and to solve.
    const bool is_large = size.cells() > (settings.size() > 1 ? 900 : 2500);
    BoardGenerator generator(size, exercise.rules_for({Board(), k}), random);
    std::vector<Board> boards = is_large ? generator.few() : generator.all();
    random.shuffle(boards);
    const std::size_t share = std::max<std::size_t>(wanted_cases / settings.size(), 400);
    boards.resize(std::min(boards.size(), share));
    for (Board& board : boards) cases.push_back({std::move(board), k});
    if (!is_large) cases.push_back({*Board::empty(size), k});
  }
  return cases;
}

}  // namespace oxo
