// Writes games in random conventions, with and without a mistyped line, and counts their wrong
// boards from games that were played out.
#include <random>

#include "support/play_out.hpp"
#include "support/solutions.hpp"
#include "text/joined.hpp"
#include "text/variables.hpp"

namespace oxo::testing {
namespace {

using LineTable = std::vector<std::array<int, 3>>;

struct Storage {
  const char* new_board;
  const char* cell;
};

struct Holder {
  const char* definition;
  const char* board;
  const char* function;
};

struct AnswerKind {
  const char* parameter;
  const char* condition;
  const char* for_a_line;
  const char* otherwise;
  bool tells_who;
};

constexpr std::array<Storage, 5> storages = {{
    {"[@empty@] * 9", "@board@[n]"},
    {"[@empty@] * 10", "@board@[n + 1]"},
    {"[[@empty@] * 3 for _ in range(3)]", "@board@[n // 3][n % 3]"},
    {"{n: @empty@ for n in range(1, 10)}", "@board@[n + 1]"},
    {"{(r, c): @empty@ for r in range(3) for c in range(3)}", "@board@[n // 3, n % 3]"},
}};
constexpr std::array<Holder, 3> holders = {{
    {"board = @new@\nif True:\n    def judge(cells, @parameter@):", "cells", "judge"},
    {"board = @new@\nif True:\n    def judge(@parameter@):", "board", "judge"},
    {"class Game:\n    def __init__(self):\n        self.places = @new@\n"
     "    def judge(self, @parameter@):",
     "self.places", "Game.judge"},
}};
constexpr std::array<std::array<const char*, 3>, 5> cell_values = {{{"'X'", "'O'", "' '"},
                                                                    {"'x'", "'o'", "None"},
                                                                    {"'X'", "'O'", "''"},
                                                                    {"1", "2", "0"},
                                                                    {"1", "-1", "0"}}};
constexpr std::array<AnswerKind, 4> answer_kinds = {{
    {"", "a != @empty@", "a", "None", true},
    {"", "a != @empty@", "{'winner': a}", "None", true},
    {"", "a != @empty@", "True", "False", false},
    {"player", "a == player", "line", "None", true},
}};

constexpr const char* game_template = R"(PLAYERS = (@x@, @o@)
@definition@
        for line in @lines@:
            a, b, c = (@cell@ for n in line)
            if a == b == c and @condition@:
                return @for-a-line@
        return @otherwise@
while True:
    input()
)";

std::size_t count_wrong(const LineTable& lines, const AnswerKind& answers) {
  const std::vector<State> states = play_out({3, 3}, {});
  std::size_t wrong = 0;
  for (std::size_t number = 0; number < states.size(); ++number) {
    if (states[number] == State::Invalid) continue;
    const Board board = nth_board({3, 3}, number);
    std::vector<Mark> owners;
    for (const auto& [a, b, c] : lines) {
      const auto cells = board.marks();
      if (cells[a] != Mark::Empty && cells[a] == cells[b] && cells[a] == cells[c])
        owners.push_back(cells[a]);
    }
    const Mark winner = states[number] == State::XWon   ? Mark::X
                        : states[number] == State::OWon ? Mark::O
                                                        : Mark::Empty;
    const bool is_asked_about_both = *answers.parameter != '\0';
    if (!is_asked_about_both) owners.resize(std::min<std::size_t>(owners.size(), 1));
    const bool names_another =
        answers.tells_who && std::ranges::count(owners, winner) < std::ssize(owners);
    wrong += owners.empty() != (winner == Mark::Empty) || names_another ? 1 : 0;
  }
  return wrong;
}

void expect_the_count_of_a_random_game(unsigned seed) {
  std::mt19937 random(seed);
  const auto one_of = [&](const auto& items) { return items[random() % items.size()]; };
  LineTable lines = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                     {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  if (seed % 3 != 0) {
    std::array<int, 3>& line = lines[random() % lines.size()];
    int stray = line[0];
    while (std::ranges::count(line, stray) > 0) stray = static_cast<int>(random() % 9);
    line[random() % 3] = stray;
  }
  const Storage storage = one_of(storages);
  const Holder holder = one_of(holders);
  const auto [x, o, empty] = one_of(cell_values);
  const AnswerKind answers = one_of(answer_kinds);
  const auto as_tuple = [](const auto& line) {
    return '(' + joined(line, ", ", [](int n) { return std::to_string(n); }) + ')';
  };
  const Variables variables = {{"x", x},
                               {"o", o},
                               {"empty", empty},
                               {"new", storage.new_board},
                               {"cell", storage.cell},
                               {"definition", holder.definition},
                               {"board", holder.board},
                               {"parameter", answers.parameter},
                               {"condition", answers.condition},
                               {"for-a-line", answers.for_a_line},
                               {"otherwise", answers.otherwise},
                               {"lines", '[' + joined(lines, ", ", as_tuple) + ']'}};
  std::string source = game_template;
  for (int depth = 0; depth < 3; ++depth) source = with_variables(source, variables);
  SCOPED_TRACE(source);

  const Scratch scratch;
  const std::string game = scratch.write("game.py", source);
  const std::string saved = scratch.path() / "saved.toml";
  const Ran found = oxo({"grade", game, "--format", "json", "--no-hints", "--save", saved});
  const std::size_t wrong = count_wrong(lines, answers);
  ASSERT_EQ(found.status, wrong > 0 ? 1 : 0) << found.err;
  EXPECT_EQ(found.json()["wrong"], wrong);
  EXPECT_EQ(found.json()["function"], holder.function);

  const Ran again = oxo({"grade", saved, game, "--format", "json", "--no-hints"});
  ASSERT_EQ(again.status, found.status) << again.err;
  for (const char* field : {"boards", "wrong", "kinds", "test"}) {
    EXPECT_EQ(again.json()[field], found.json()[field]) << field;
  }
}

TEST(Conventions, ARandomGameGetsItsCountAndSoDoesItsSavedExercise) {
  SKIP_WITHOUT("py");
  for (unsigned seed = 1; seed <= 3; ++seed) expect_the_count_of_a_random_game(seed);
}

TEST(FullConventions, ManyRandomGamesGetTheirCounts) {
  SKIP_WITHOUT("py");
  for (unsigned seed = 4; seed <= 120; ++seed) expect_the_count_of_a_random_game(seed);
}

}  // namespace
}  // namespace oxo::testing
