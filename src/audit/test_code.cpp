#include "audit/test_code.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "board_literals.hpp"
#include "core/words.hpp"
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

GivenSuite suite_of_code(const Exercise& exercise, const TextFile& file, const TestOutline& outline,
                         std::span<const Capture> captures, const ReadOptions& options) {
  const std::vector<BoardLiteral> boards = board_literals(exercise, captures, options);
  std::set<std::size_t> parts_with_a_board;
  for (const BoardLiteral& board : boards) parts_with_a_board.insert(outline.part_at(board.start));

  GivenSuite suite{.form = GivenSuite::Form::Code};
  std::set<std::size_t> parts_that_run;
  for (std::size_t i = 0; i < outline.parts.size(); ++i) {
    const Part& part = outline.parts[i];
    if (i > 0 && !part.is_test()) continue;
    const std::vector<std::size_t> reached =
        part.changes_a_cell ? std::vector<std::size_t>() : outline.reached_from(i);
    parts_that_run.insert(reached.begin(), reached.end());
    if (!part.is_test()) continue;
    ++suite.code.tests;
    suite.code.skipped += is_skipped(*part.whole, captures) ? 1 : 0;
    copy_style(*part.whole, file.text, captures, suite.code);
    if (std::ranges::none_of(reached,
                             [&](std::size_t each) { return parts_with_a_board.contains(each); })) {
      const std::string name = has_any(part.name, "\"'`") ? text_of_literal(part.name) : part.name;
      suite.code.without_a_board.push_back({name, located(file.name, part.whole->line)});
    }
  }
  for (const BoardLiteral& board : boards) {
    if (!parts_that_run.contains(outline.part_at(board.start))) continue;
    const TestInput given{board.board, exercise.rules.k};
    const std::optional<Outcome> outcome = exercise.outcome_of(given);
    suite.tests.push_back(
        {given, outcome ? exercise.answer(*outcome).text : "", located(file.name, board.line)});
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
  if (suite.code.skipped > 0)
    suite.notes.push_back(
        say("{0}: {1} of its {2} tests are skipped. They are counted as if they ran", file.name,
            suite.code.skipped, suite.code.tests));
  return suite;
}

}  // namespace oxo
