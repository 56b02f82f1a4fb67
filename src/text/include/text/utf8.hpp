#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace oxo {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front of non-empty `text`. A bad byte gives U+FFFD.
char32_t take_character(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

bool is_ascii(std::string_view bytes);

std::size_t count_characters(std::string_view text);

/// The columns of a terminal that it fills: two for a Chinese, Japanese or Korean character, and
/// none for a part that joins the character before it.
std::size_t width_on_screen(std::string_view text);

}  // namespace oxo
