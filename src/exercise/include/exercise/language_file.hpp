#pragma once

#include "exercise/json.hpp"
#include "exercise/language.hpp"

namespace oxo {

/// A language's "language.toml" or "code.toml". Null if it has no such file.
Json language_file(const Language& language, std::string_view name);

/// For the project's own files, in which a mistake is a bug: it ends the program.
Json json_from_toml(std::string_view toml);

}  // namespace oxo
