// Files that the build puts into the program. cmake/layers.cmake writes the lists.
#pragma once

#include <span>
#include <string_view>

namespace oxo {

struct EmbeddedFile {
  /// Its path within the folder that was embedded.
  std::string_view name;
  std::string_view text;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

/// Null if there is none.
inline const EmbeddedFile* find_file(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace oxo
