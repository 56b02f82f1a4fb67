#include "edit.hpp"

#include <algorithm>

#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {

std::string with_replacements(std::string_view text, std::vector<Replacement> replacements,
                              std::size_t offset) {
  std::ranges::sort(replacements, std::greater());
  std::string result(text);
  for (const Replacement& each : replacements)
    result.replace(each.start - offset, each.end - each.start, each.text);
  return result;
}

std::string apply(const Code& code, const Edit& edit) {
  const std::string& text = code.text();
  std::vector<Replacement> replacements = edit.replacements;
  for (Replacement& each : replacements) {
    if (!each.is_of_statements || !each.text.empty()) continue;
    const std::optional<std::string> before = code.indentation({.start = each.start});
    const std::size_t line_end = text.find('\n', each.end);
    if (before && line_end != npos && is_blank(code.between(each.end, line_end))) {
      each.start -= before->size();
      each.end = line_end + 1;
    }
  }
  return with_replacements(text, replacements);
}

std::string in_backticks(std::string_view code) {
  std::vector<std::string_view> lines;
  while (!code.empty()) lines.push_back(trim(take_line(code)));
  constexpr std::size_t longest = 110;
  const std::string text = joined(lines, " ");
  const std::size_t cut = text.size() <= longest ? npos : text.rfind(' ', longest);
  return '`' + printable(text.substr(0, cut)) + (cut == npos ? "`" : " ...`");
}

}  // namespace oxo
