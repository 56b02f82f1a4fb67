#include "text/say.hpp"

namespace oxo {

std::string Word::with_commas(std::string digits) {
  const std::size_t sign = digits.starts_with('-') ? 1 : 0;
  for (std::size_t end = digits.size(); end > 3 + sign; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string fill_in(std::string_view sentence, std::initializer_list<Word> words) {
  std::string text;
  for (std::size_t i = 0; i < sentence.size(); ++i) {
    const bool braces = sentence[i] == '{' && i + 2 < sentence.size() && sentence[i + 2] == '}';
    const std::size_t slot =
        braces ? static_cast<std::size_t>(sentence[i + 1] - '0') : words.size();
    if (slot < words.size()) {
      text += words.begin()[slot].text;
      i += 2;
    } else {
      text += sentence[i];
    }
  }
  return text;
}

}  // namespace oxo
