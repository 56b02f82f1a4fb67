// Tests, written out for people, for judges and for test frameworks.
#pragma once

#include "audit/test_files.hpp"

namespace oxo {

using NewTests = std::span<const NewTest>;

std::string tests_text(const Exercise& exercise, NewTests tests);
/// A line for each.
std::string tests_json(const Exercise& exercise, NewTests tests);

/// Pairs of an input and its output: one pair, or one for each test where a run has one board.
std::vector<std::pair<std::string, std::string>> judge_files(const Exercise& exercise,
                                                             NewTests tests);

/// The name of the test framework that oxo writes for in this language, or "".
std::string framework_of(const Language& language);
/// For the framework of the key's language. `module` names the solution's file.
std::string test_file(const AnswerKey& key, NewTests tests, const std::string& module);

/// Each is a test to paste, within a test of the file's own framework.
std::string tests_for_code(const Exercise& exercise, const TestCode& code, NewTests tests);

/// In the form of the suite that they are to join.
std::string tests_like(const Exercise& exercise, const GivenSuite& suite, NewTests tests);

bool can_write_test_file(const Exercise& exercise, const Language& language);

}  // namespace oxo
