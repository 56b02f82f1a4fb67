#include "piece.hpp"

#include <algorithm>

namespace oxo {
namespace {

bool among(char32_t c, std::u32string_view list) { return list.find(c) != npos; }

char32_t plain_twin(char32_t c) {
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFEE0;
  if (c == 0xA0 || c == 0x3000 || c == 0x202F || (c >= 0x2000 && c <= 0x200A)) return ' ';
  if (among(c, U"“”„")) return '"';
  if (among(c, U"‘’")) return '\'';
  if (among(c, U"─━═┄┅┈┉╌╍–—―−‐‑‾¯")) return '-';
  if (among(c, U"│┃║┆┇┊┋╎╏¦ㅣ")) return '|';
  return c >= 0x250C && c <= 0x2570 ? '+' : c;
}

bool is_invisible(char32_t c) {
  return c == 0xFEFF || c == 0xFE0E || c == 0xFE0F || c == 0x20E3 || c == 0x2060 ||
         (c >= 0x200B && c <= 0x200F);
}

}  // namespace

Pieces split(Piece line, std::string_view separator) {
  Pieces pieces;
  for (std::size_t end = 0;
       (end = line.text.find(separator)) != npos && pieces.size() < most_pieces;) {
    pieces.push_back(line.part(0, end));
    line = line.part(end + separator.size());
  }
  pieces.push_back(line);
  return pieces;
}

Pieces words(Piece line, std::string_view separators) {
  Pieces pieces;
  for (std::size_t start = 0; (start = line.text.find_first_not_of(separators)) != npos;) {
    line = line.part(start);
    const std::size_t end =
        pieces.size() < most_pieces ? line.text.find_first_of(separators) : npos;
    pieces.push_back(line.part(0, end));
    line = line.part(end);
  }
  return pieces;
}

std::string_view normalise(std::string_view line, std::string& storage) {
  if (is_ascii(line) && !has(line, '\x1b')) return line;
  storage.clear();
  while (!line.empty()) {
    if (line.starts_with("\x1b[")) {
      const std::size_t end = line.find_first_not_of("0123456789;", 2);
      if (end != npos && line[end] == 'm') {
        line.remove_prefix(end + 1);
        continue;
      }
    }
    // An ellipsis is what a word processor makes of an empty row.
    const char32_t c = take_character(line);
    if (c == U'…') {
      storage += "...";
    } else if (!is_invisible(c)) {
      append_utf8(storage, plain_twin(c));
    }
  }
  return storage;
}

}  // namespace oxo
