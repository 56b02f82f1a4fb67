#include "support/solutions.hpp"

#include "exercise/language.hpp"

namespace oxo::testing {

std::string edited(std::string text, const Edits& edits) {
  for (const auto& [old, replacement] : edits) {
    const std::size_t at = text.find(old);
    if (at == std::string::npos) throw std::invalid_argument("nothing to edit: " + old);
    text.replace(at, old.size(), replacement);
  }
  return text;
}

std::string solution(const std::string& file, const Edits& edits) {
  return edited(project_file(solution_path(file)), edits);
}

std::string solution_path(const std::string& file) {
  std::string in_data = "tests/data/solutions/" + file;
  if (std::filesystem::exists(project_path(in_data))) return in_data;
  return "languages/" + language_of_file(file)->name + "/tests/" + file;
}

Edits column_bug(const std::string& extension) {
  const std::string both = extension == "py" ? " == 'O' and " : " == 'O' && ";
  return {{"board[0][i]" + both + "board[1][i]" + both + "board[2][i]",
           "board[i][0]" + both + "board[i][0]" + both + "board[i][2]"}};
}

Ran grade(const std::string& exercise, const std::string& file, const std::string& source,
          std::vector<std::string> flags) {
  const Scratch scratch;
  flags.insert(flags.begin(), {"grade", exercise, scratch.write("내 풀이 $(x);'/" + file, source)});
  return oxo(flags);
}

bool is_skipped(const std::string& extension) {
  if (has_language(extension)) return false;
  [&] { SKIP_WITHOUT(extension); }();
  return true;
}

bool has_language(const std::string& extension) {
  const char* skipped = std::getenv("OXO_SKIPPED_LANGUAGES");
  const auto names = split(skipped != nullptr ? skipped : "", ' ');
  return std::find(names.begin(), names.end(), extension) == names.end();
}

}  // namespace oxo::testing
