#include "text/variables.hpp"

#include "text/strings.hpp"

namespace oxo {

std::string with_variables(std::string_view text, const Variables& variables) {
  std::string filled;
  for (std::size_t at = 0; (at = text.find('@')) != npos;) {
    const std::size_t end = text.find('@', at + 1);
    const auto found =
        end == npos ? variables.end() : variables.find(text.substr(at + 1, end - at - 1));
    if (found == variables.end()) {
      filled += text.substr(0, at + 1);
      text.remove_prefix(at + 1);
    } else {
      filled.append(text.substr(0, at)) += found->second;
      text.remove_prefix(end + 1);
    }
  }
  return filled += text;
}

}  // namespace oxo
