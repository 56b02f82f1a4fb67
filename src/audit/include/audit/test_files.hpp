// Other people's test suites, from their text.
#pragma once

#include "audit/audit.hpp"

namespace oxo {

struct TextFile {
  std::string name;
  std::string text;
};

/// What is known of a suite that is kept as code, besides its boards.
struct TestCode {
  struct Test {
    std::string name;
    std::string place;
  };

  const Language* language = nullptr;
  std::size_t tests = 0;
  std::size_t skipped = 0;
  std::vector<Test> without_a_board;
  /// How its last test is indented, and the word of its framework that makes it one.
  std::string indentation;
  std::string marker;
};

struct GivenSuite {
  enum class Form : std::uint8_t { CanonicalData, Judge, Table, Code };
  Form form = Form::Judge;
  std::vector<GivenTest> tests;
  std::size_t withdrawn = 0;
  /// Each names its place.
  std::vector<std::string> errors;
  std::vector<std::string> notes;

  TestCode code;
  /// For canonical data: the name of the function under test.
  std::string property;
  /// For a table: a row of it, and the field of the answer.
  Reading example;
  std::size_t answer_field = 0;
  /// How one of its boards is read, and the symbols of its cells by Mark.
  ReadOptions reading;
  std::array<std::string, 3> symbols = {".", "X", "O"};
};

/// Exercism's canonical data, or a table. `options` may name the columns: `label` is the answer's.
GivenSuite read_suite(const Exercise& exercise, const TextFile& file, ReadOptions options);

/// Adds the tests of a judge's input and its output. For a function, a board and an answer a line.
/// Of `options`, only the marks count, and only for a function.
void read_judge_files(const Exercise& exercise, const TextFile& input, const TextFile& output,
                      GivenSuite& suite, const ReadOptions& options = {});

}  // namespace oxo
