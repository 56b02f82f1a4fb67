// The regular expressions of a manifest. They read the messages of tools, a line at a time.
#pragma once

#include <optional>
#include <regex>

#include "text/strings.hpp"
#include "text/variables.hpp"

namespace oxo {

class Pattern {
 public:
  explicit Pattern(std::string_view text) : regex_(text.begin(), text.end()) {}

  /// The groups of the first match, as the variables 1, 2 and so on.
  std::optional<Variables> find(std::string_view line) const {
    // The library's matcher recurses for each character.
    constexpr std::size_t longest = 2000;
    line = line.substr(0, longest);
    std::match_results<std::string_view::const_iterator> match;
    if (!std::regex_search(line.begin(), line.end(), match, regex_)) return std::nullopt;
    Variables groups;
    for (std::size_t i = 1; i < match.size(); ++i) groups[std::to_string(i)] = match[i];
    return groups;
  }

  /// The groups for each line that matches.
  std::vector<Variables> find_in_lines(std::string_view text) const {
    std::vector<Variables> found;
    while (!text.empty()) {
      if (auto groups = find(take_line(text))) found.push_back(std::move(*groups));
    }
    return found;
  }

 private:
  std::regex regex_;
};

}  // namespace oxo
