// The solutions of languages/*/tests and tests/data/solutions, with faults planted in them.
#pragma once

#include "support/command.hpp"

namespace oxo::testing {

/// Pairs of text to find and text to put in its place.
using Edits = std::vector<std::pair<std::string, std::string>>;

/// Throws if an edit finds nothing.
std::string edited(std::string text, const Edits& edits);
std::string solution(const std::string& file, const Edits& edits = {});

/// Within the project.
std::string solution_path(const std::string& file);

/// The test of O's columns, mistyped. It is wrong on 703 boards.
Edits column_bug(const std::string& extension);

/// Saves `source` as `file` in a folder with an awkward name, and grades it.
Ran grade(const std::string& exercise, const std::string& file, const std::string& source,
          std::vector<std::string> flags = {"--format", "json"});

/// Whether the language of this extension is installed, as scripts/test has found.
bool has_language(const std::string& extension);

/// For a test that goes on with other languages: marks it as skipped if this one is missing.
bool is_skipped(const std::string& extension);

}  // namespace oxo::testing

#define SKIP_WITHOUT(extension) \
  if (!has_language(extension)) GTEST_SKIP() << "no toolchain for ." << (extension)
