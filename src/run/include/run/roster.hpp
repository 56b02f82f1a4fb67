// Which of a teacher's files and folders are submissions. docs/classes.md has the rules.
#pragma once

#include <span>

#include "exercise/exercise.hpp"

namespace oxo {

struct Roster {
  struct PassedOver {
    std::string path;
    /// Completes "passed over PATH, because ...".
    std::string reason;
  };

  /// Source files, and the folders of students who handed in none.
  std::vector<std::string> submissions;
  std::vector<PassedOver> passed_over;
};

/// A single folder holds a class, unless `is_one_student`. Of several paths each is a student's.
/// `language` is that of files whose names show none, or null. Throws a Failure for a path that
/// does not exist.
Roster make_roster(const Exercise& exercise, std::span<const std::string> paths,
                   const Language* language, bool is_one_student);

}  // namespace oxo
