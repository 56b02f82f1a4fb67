// The files that may supply a name which a solution lacks.
#pragma once

#include "source_file.hpp"

namespace oxo {

/// The other files of the same language and package in the folder of `source`, by name, and for a
/// game then those of its project. A folder often holds unrelated files, so one that cannot be read
/// is left out.
std::vector<SourceFile> neighbours_of(const SourceFile& source, const std::string& encoding,
                                      const Recipe& recipe, const SyntaxQuery& query,
                                      std::span<const std::string> left_out);

}  // namespace oxo
