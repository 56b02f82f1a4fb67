#include "audit/test_code.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "board_literals.hpp"
#include "core/words.hpp"
#include "exercise/calls.hpp"
#include "read/located.hpp"
#include "suite_symbols.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

bool encloses(const Capture& outer, std::size_t position) {
  return position >= outer.start && position < outer.end();
}

/// A test, a definition outside any test, or all the rest of the file.
struct Part {
  const Capture* whole = nullptr;
  std::string name;
  /// The words of its own code, without those of the parts within it.
  std::set<std::string> words;
  /// It assigns to an element, so a board in it may not be the one that is tested.
  bool changes_a_cell = false;
  bool extends_a_list = false;

  bool is_test() const { return whole != nullptr && whole->name == "test"; }
};

/// Which code each test leads to. Names are matched as words, without regard to their scope.
class TestOutline {
 public:
  TestOutline(std::string_view text, std::span<const Capture> captures) : owners_(text.size()) {
    std::string code(text);
    for (const Capture& capture : captures) {
      if (capture.name == "test") add_part(capture);
      if (capture.name == "comment")
        code.replace(capture.start, capture.text.size(), capture.text.size(), ' ');
    }
    for (const Capture& capture : captures) {
      const auto is_a_test = [&](std::size_t owner) { return parts[owner].is_test(); };
      if (capture.name == "definition" && std::ranges::none_of(owners_of(capture), is_a_test))
        add_part(capture);
    }
    for (const Capture& capture : captures) {
      Part& part = parts[part_at(capture.start)];
      if (capture.name == "change" && part.is_test()) part.changes_a_cell = true;
      if (capture.name == "extension" && part.is_test()) part.extends_a_list = true;
      if (part.whole != nullptr && part.name.empty() &&
          capture.name == part.whole->name + ".name") {
        part.name = capture.text;
        if (!part.is_test()) definitions_.emplace(part.name, part_at(capture.start));
      }
    }
    add_words(code);
    for (const Capture& capture : captures) {
      if (capture.name == "repetition") add_heading(capture, code);
    }
    // A test's own variable hides one of the same name outside it.
    for (const Capture& capture : captures) {
      Part& part = parts[part_at(capture.start)];
      if (capture.name == "definition.name" && part.is_test() && capture.text != part.name)
        part.words.erase(capture.text);
    }
  }

  std::size_t part_at(std::size_t position) const {
    return position < owners_.size() ? owners_[position] : 0;
  }

  /// With the part itself.
  std::vector<std::size_t> reached_from(std::size_t part) const {
    std::vector<std::size_t> reached = {part};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const std::string& word : parts[reached[next]].words) {
        for (auto [it, end] = definitions_.equal_range(word); it != end; ++it) {
          if (std::ranges::count(reached, it->second) == 0) reached.push_back(it->second);
        }
      }
    }
    return reached;
  }

  /// The first is the rest of the file.
  std::vector<Part> parts = {{}};

 private:
  std::span<std::size_t> owners_of(const Capture& capture) {
    return std::span(owners_).subspan(capture.start, capture.text.size());
  }

  void add_part(const Capture& capture) {
    std::ranges::fill(owners_of(capture), parts.size());
    parts.push_back({&capture});
  }

  void add_words(std::string_view code) {
    for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
      for (end = start;
           end < code.size() && (is_letter(code[end]) || is_digit(code[end]) || code[end] == '_');)
        ++end;
      if (end > start) parts[owners_[start]].words.emplace(code.substr(start, end - start));
    }
  }

  /// What stands before the tests in a loop, such as its table of cases, serves each of them.
  void add_heading(const Capture& repetition, std::string_view code) {
    const std::string name = "repetition " + std::to_string(repetition.start);
    std::size_t end = repetition.end();
    for (Part& part : parts) {
      if (!part.is_test() || part.whole->start == repetition.start ||
          !encloses(repetition, part.whole->start))
        continue;
      part.words.insert(name);
      end = std::min(end, part.whole->start);
    }
    if (end == repetition.end()) return;
    definitions_.emplace(name, parts.size());
    std::ranges::replace(owners_of(repetition).first(end - repetition.start), std::size_t{0},
                         parts.size());
    parts.push_back({&repetition, name});
    add_words(code.substr(0, end));
  }

  /// The place among the parts of the one that each byte belongs to.
  std::vector<std::size_t> owners_;
  std::multimap<std::string, std::size_t> definitions_;
};

bool is_skipped(const Capture& test, std::span<const Capture> captures) {
  return std::ranges::any_of(captures, [&](const Capture& each) {
    return each.name == "skipped" && (encloses(each, test.start) || encloses(test, each.start));
  });
}

/// New tests are written as the file's last one is.
void copy_style(const Capture& test, std::string_view text, std::span<const Capture> captures,
                TestCode& code) {
  const std::string_view before = text.substr(0, test.start);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  code.indentation = line.substr(0, line.find_first_not_of(" \t"));
  const auto marker = std::ranges::find_if(captures, [&](const Capture& each) {
    return each.name == "test.marker" && encloses(test, each.start);
  });
  code.marker = marker == captures.end() ? "" : marker->text;
}

/// Where an exercise has several functions, a test of one says nothing about the others.
bool calls_every_check(const Exercise& exercise, const Board& board,
                       const std::set<std::string>& words) {
  if (exercise.checks.empty()) return true;
  const std::optional<TestCase> test_case = make_test_case(exercise, {board, exercise.rules.k});
  const auto is_named = [&](const Check& check) { return words.contains(check.name); };
  return std::ranges::any_of(exercise.checks, is_named) &&
         (!test_case || std::ranges::all_of(calls_for(exercise, *test_case), [&](const Call& call) {
           return is_named(*call.check);
         }));
}

/// The places among `boards` of those that a test, or the rest of the file, puts to the test.
std::vector<std::size_t> boards_tested_by(std::size_t part, const Exercise& exercise,
                                          const TestOutline& outline,
                                          std::span<const BoardLiteral> boards) {
  const Part& own = outline.parts[part];
  if (own.changes_a_cell || (own.extends_a_list && exercise.shape == Shape::Moves)) return {};
  const std::vector<std::size_t> reached = outline.reached_from(part);
  std::set<std::string> words;
  for (const std::size_t each : reached)
    words.insert(outline.parts[each].words.begin(), outline.parts[each].words.end());
  std::vector<std::size_t> tested;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (std::ranges::count(reached, outline.part_at(boards[i].start)) > 0 &&
        calls_every_check(exercise, boards[i].board, words))
      tested.push_back(i);
  }
  return tested;
}

GivenSuite suite_of_code(const Exercise& exercise, const TextFile& file, const TestOutline& outline,
                         std::span<const Capture> captures, const ReadOptions& options) {
  const std::vector<BoardLiteral> boards = board_literals(exercise, captures, options);
  GivenSuite suite{.form = GivenSuite::Form::Code};
  std::set<std::size_t> tested;
  for (std::size_t i = 0; i < outline.parts.size(); ++i) {
    const Part& part = outline.parts[i];
    if (i > 0 && !part.is_test()) continue;
    const std::vector<std::size_t> own = boards_tested_by(i, exercise, outline, boards);
    tested.insert(own.begin(), own.end());
    if (!part.is_test()) continue;
    ++suite.code.tests;
    suite.code.skipped += is_skipped(*part.whole, captures) ? 1 : 0;
    copy_style(*part.whole, file.text, captures, suite.code);
    if (own.empty()) {
      const std::string name = has_any(part.name, "\"'`") ? text_of_literal(part.name) : part.name;
      suite.code.without_a_board.push_back({name, located(file.name, part.whole->line)});
    }
  }
  for (const std::size_t i : tested) {
    const TestInput given{boards[i].board, exercise.rules.k};
    const std::optional<Outcome> outcome = exercise.outcome_of(given);
    suite.tests.push_back(
        {given, outcome ? exercise.answer(*outcome).text : "", located(file.name, boards[i].line)});
  }
  return suite;
}

}  // namespace

GivenSuite read_test_code(const Exercise& exercise, const TextFile& file, const Language& language,
                          std::span<const Capture> captures, ReadOptions options) {
  if (exercise.k_varies()) {
    return {
        .errors = {say(
            "{0}: k varies in {1}, and oxo cannot read it from code. Give a table with a column k",
            file.name, exercise.id)}};
  }
  const TestOutline outline(file.text, captures);
  GivenSuite suite =
      read_in_its_symbols(exercise, std::move(options), [&](const ReadOptions& tried) {
        return suite_of_code(exercise, file, outline, captures, tried);
      });
  suite.code.language = &language;
  if (suite.tests.empty())
    suite.errors.push_back(
        say("{0}: found no board of {1} that is written out in its tests", file.name, exercise.id));
  if (exercise.checks.size() > 1 && !suite.code.without_a_board.empty()) {
    suite.notes.push_back(
        say("{0} has several functions, so a board counts only where a test calls all that are "
            "asked about it. --function NAME audits the tests of one",
            exercise.id));
  }
  if (const auto error = std::ranges::find(captures, "syntax-error", &Capture::name);
      error != captures.end())
    suite.notes.push_back(say("{0}: this seems to be a syntax error, so tests may have been missed",
                              located(file.name, error->line)));
  if (suite.code.skipped > 0)
    suite.notes.push_back(
        say("{0}: {1} of its {2} tests are skipped. They are counted as if they ran", file.name,
            suite.code.skipped, suite.code.tests));
  return suite;
}

}  // namespace oxo
