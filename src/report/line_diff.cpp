#include "line_diff.hpp"

#include <algorithm>
#include <span>

namespace oxo {
namespace {

std::vector<std::string_view> lines_with_ends(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// By the longest common subsequence of what lies between the common start and the common end.
std::vector<DiffLine> diff_lines(std::span<const std::string_view> a,
                                 std::span<const std::string_view> b) {
  std::size_t start = 0;
  while (start < std::min(a.size(), b.size()) && a[start] == b[start]) ++start;
  std::size_t a_end = a.size();
  std::size_t b_end = b.size();
  for (; a_end > start && b_end > start && a[a_end - 1] == b[b_end - 1]; --b_end) --a_end;
  std::vector shared(a_end - start + 1, std::vector<unsigned>(b_end - start + 1));
  const auto from = [&](std::size_t i, std::size_t j) -> unsigned& {
    return shared[i - start][j - start];
  };
  for (std::size_t i = a_end; i-- > start;) {
    for (std::size_t j = b_end; j-- > start;) {
      from(i, j) = a[i] == b[j] ? from(i + 1, j + 1) + 1 : std::max(from(i + 1, j), from(i, j + 1));
    }
  }
  std::vector<DiffLine> lines;
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const bool is_outside = i < start || (i >= a_end && j >= b_end);
    const bool is_shared = is_outside || (i < a_end && j < b_end && a[i] == b[j]);
    const bool is_removed =
        !is_shared && i < a_end && (j == b_end || from(i + 1, j) >= from(i, j + 1));
    const std::string_view text = is_shared || is_removed ? a[i++] : b[j];
    if (!is_removed) ++j;
    lines.push_back({is_shared ? ' ' : is_removed ? '-' : '+', text, i, j});
  }
  return lines;
}

}  // namespace

std::vector<Hunk> hunks_of(std::string_view before, std::string_view after, std::size_t context) {
  const std::vector<DiffLine> lines = diff_lines(lines_with_ends(before), lines_with_ends(after));
  std::vector<Hunk> hunks;
  bool is_open = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::size_t first = i - std::min(i, context);
    const auto near =
        std::span(lines).subspan(first, std::min(lines.size(), i + context + 1) - first);
    const bool is_shown =
        std::ranges::any_of(near, [](const DiffLine& line) { return line.sign != ' '; });
    if (is_shown && !is_open) hunks.emplace_back();
    if (is_shown) hunks.back().push_back(lines[i]);
    is_open = is_shown;
  }
  return hunks;
}

}  // namespace oxo
