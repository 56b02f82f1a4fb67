#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace oxo {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return replacement_character;

  const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (text.size() < more) return replacement_character;
  char32_t value = lead & (0x3F >> more);
  for (std::size_t i = 0; i < more; ++i) {
    if (!is_continuation(text[i])) return replacement_character;
    value = value << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest = {0, 0x80, 0x800, 0x10000};
  const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < smallest[more] || value > 0x10FFFF || surrogate) return replacement_character;
  text.remove_prefix(more);
  return value;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : 1;
  text += static_cast<char>((0xFF80 >> more) | (character >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80 | ((character >> (6 * more)) & 0x3F));
}

bool is_ascii(std::string_view bytes) {
  // By words, four at a time: every byte of a large file passes through here.
  std::array<std::uint64_t, 4> seen{};
  for (; bytes.size() >= sizeof seen; bytes.remove_prefix(sizeof seen)) {
    std::array<std::uint64_t, 4> words;
    std::memcpy(words.data(), bytes.data(), sizeof words);
    for (std::size_t i = 0; i < words.size(); ++i) seen[i] |= words[i];
  }
  for (const char byte : bytes) seen[0] |= static_cast<unsigned char>(byte);
  return ((seen[0] | seen[1] | seen[2] | seen[3]) & 0x8080808080808080) == 0;
}

std::size_t count_characters(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation);
}

std::size_t width_on_screen(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const auto is_in = [&](char32_t first, char32_t last) {
      return character >= first && character <= last;
    };
    if (is_in(0x300, 0x36F) || is_in(0x1160, 0x11FF)) continue;
    const bool is_wide = is_in(0x1100, 0x115F) || is_in(0x2E80, 0xA4CF) || is_in(0xAC00, 0xD7A3) ||
                         is_in(0xFF01, 0xFF60);
    width += is_wide ? 2 : 1;
  }
  return width;
}

}  // namespace oxo
