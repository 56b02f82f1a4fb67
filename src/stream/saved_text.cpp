#include "stream/saved_text.hpp"

#include "os/failure.hpp"
#include "stream/lines.hpp"

namespace oxo {
namespace {

std::string encoded(std::string_view text, const std::string& encoding) {
  if (encoding.empty()) return std::string(text);
  std::string bytes;
  Converter("UTF-8", encoding).convert(text, bytes);
  return bytes;
}

}  // namespace

SavedText::SavedText(const std::string& path)
    : path_(path), bytes_(read_file(path, std::size_t{16} << 20)) {
  std::string_view rest = bytes_;
  encoding_ = take_wide_encoding(rest);
  mark_ = bytes_.substr(0, bytes_.size() - rest.size());
  LineSource source(File::open(path));
  for (std::string_view lines; !(lines = source.next()).empty();) text_ += lines;
  if (encoding_.empty()) encoding_ = source.assumed_encoding();
}

std::string SavedText::bytes_of(std::string_view text) const {
  if (mark_ + encoded(text_, encoding_) != bytes_) {
    throw Failure(path_ +
                  " cannot be written back byte for byte. Save it as UTF-8, and run this again");
  }
  return mark_ + encoded(text, encoding_);
}

}  // namespace oxo
