// Templates of code and of commands. Braces would clash with the code, so a variable is @name@.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace oxo {

using Variables = std::map<std::string, std::string, std::less<>>;

/// What is put in is not searched again, and an @ that starts no known name stays as it is.
std::string with_variables(std::string_view text, const Variables& variables);

}  // namespace oxo
