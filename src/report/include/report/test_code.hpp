// Boards and answers as source code.
#pragma once

#include "core/words.hpp"
#include "grade/grade.hpp"

namespace oxo {

/// Code is not translated, so it does not go through say().
template <class... Values>
std::string code(std::string_view pattern, const Values&... values) {
  return fill_in(pattern, {Word(values)...});
}

/// Speaks about one function exercise in one language.
class CodeWriter {
 public:
  CodeWriter(const Exercise& exercise, Language language);

  /// The board as the function takes it.
  std::string board(const Board& given) const;
  /// The call of the entry point with `argument`.
  std::string call(const std::string& argument) const;

  struct Comparison {
    std::string actual;
    std::string expected;
  };
  /// Two expressions that are equal whenever the grader takes `result` for this outcome's answer.
  /// Not for an answer that is thrown.
  Comparison comparison(const std::string& result, Outcome outcome) const;
  bool is_thrown(Outcome outcome) const;
  std::string error_type() const;

 private:
  const Exercise& exercise_;
  Language language_;
  const EntryPoint& entry_;
};

/// A string literal that means the same in all five languages.
std::string string_literal(std::string_view text, char quote = '"');

/// Statements that fail as long as the solution has this counterexample. They need no test
/// framework, and pass with any answer that the grader accepts.
std::string pasteable_test(const Exercise& exercise, Language language,
                           const Counterexample& example);

/// The input of a program that brings the failure out, and its right output. Control characters
/// are spelled out.
std::pair<std::string, std::string> input_and_output(const Exercise& exercise,
                                                     const Counterexample& example);

}  // namespace oxo
