#include "text/strings.hpp"

#include "text/utf8.hpp"

namespace oxo {
namespace {

bool steers_terminal(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

void append_escape(std::string& text, char kind, char32_t value, int digits) {
  text += {'\\', kind};
  while (digits-- > 0) text += "0123456789abcdef"[(value >> (4 * digits)) & 0xF];
}

}  // namespace

std::string printable(std::string_view text, bool keep_lines) {
  std::string safe;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t c = take_character(text);
    const bool one_byte = before.size() - text.size() == 1;
    if (c == '\n') {
      safe += keep_lines ? "\n" : "\\n";
    } else if (c == '\t') {
      safe += keep_lines ? " " : "\\t";
    } else if (one_byte && (steers_terminal(c) || c == replacement_character)) {
      append_escape(safe, 'x', static_cast<unsigned char>(before.front()), 2);
    } else if (steers_terminal(c)) {
      append_escape(safe, 'u', c, 4);
    } else {
      append_utf8(safe, c);
    }
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr int longest = 80;
  std::string_view rest = text;
  for (int i = 0; i < longest && !rest.empty(); ++i) take_character(rest);
  return '"' + printable(text.substr(0, text.size() - rest.size())) +
         (rest.empty() ? "\"" : "...\"");
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view take_line(std::string_view& text) {
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  const std::size_t end = std::find_if(text.begin(), text.end(), ends_line) - text.begin();
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  return line;
}

std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

std::string string_literal(std::string_view text, char quote) {
  std::string literal(1, quote);
  for (const char c : text) {
    if (c == quote || c == '\\') literal += '\\';
    literal += c;
  }
  literal += quote;
  return literal;
}

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, width_on_screen(text)), ' ') + text;
}

std::string replace_all(std::string text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos;
       at += replacement.size()) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

}  // namespace oxo
