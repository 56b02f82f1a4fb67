#include "suite_symbols.hpp"

#include <algorithm>

#include "core/words.hpp"

namespace oxo {
namespace {

std::ptrdiff_t count_right(const Exercise& exercise, const GivenSuite& suite) {
  const AnswerKey key(exercise);
  return std::count_if(suite.tests.begin(), suite.tests.end(), [&](const GivenTest& test) {
    const auto test_case = make_test_case(exercise, test.given);
    return test_case && key.accepts(*test_case, read_expected(key, test.expected));
  });
}

/// Records with just the keys that `oxo suite --format json` writes.
bool is_written_by_oxo(const GivenSuite& suite) {
  if (!suite.example.columns || suite.example.columns->separator != 0) return false;
  std::vector<std::string> keys = suite.example.columns->names;
  std::erase(keys, "k");
  std::erase(keys, "moves");
  return keys == std::vector<std::string>{"board", "expected", "name"};
}

}  // namespace

GivenSuite read_in_its_symbols(const Exercise& exercise, ReadOptions options,
                               const std::function<GivenSuite(const ReadOptions&)>& read) {
  const ReadOptions own = exercise.read_options();
  options.size = own.size;
  options.one_row_allowed = own.one_row_allowed;
  const bool are_own = !options.marks || options.marks == exercise.marks();
  if (!options.marks) options.marks = own.marks;
  GivenSuite best = read(options);
  if (exercise.shape == Shape::Moves && !options.marks) {
    options.moves = exercise.rules;
    GivenSuite games = read(options);
    const bool are_games = games.tests.size() >= best.tests.size() && !is_written_by_oxo(best);
    return std::move(are_games && !games.tests.empty() ? games : best);
  }
  if (!options.marks) return best;

  ReadOptions plain_options = options;
  plain_options.marks = {"X", "O", "."};
  GivenSuite plain = read(plain_options);
  bool is_plain = plain.tests.size() > best.tests.size();
  // With O for X and X for O, say, only the answers can show which is meant.
  if (are_own && plain.tests.size() == best.tests.size()) {
    const std::ptrdiff_t gain = count_right(exercise, plain) - count_right(exercise, best);
    is_plain = gain > 0 || (gain == 0 && is_written_by_oxo(plain));
    if (gain > 0) {
      plain.notes.push_back(
          say("read the boards as X, O and . because more answers fit so than in the exercise's "
              "own symbols"));
    }
  }
  if (is_plain) best = std::move(plain);
  if (!are_own) return best;

  // A suite may also have some boards in each.
  options.plain_marks_too = true;
  GivenSuite mixed = read(options);
  return std::move(mixed.tests.size() > best.tests.size() ? mixed : best);
}

}  // namespace oxo
