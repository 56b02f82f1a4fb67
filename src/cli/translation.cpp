#include "translation.hpp"

#include "console.hpp"
#include "oxo.h"
#include "text/embedded.hpp"
#include "text/strings.hpp"

namespace oxo {

EmbeddedFiles embedded_translations();

Lang lang_of_the_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string name = lower_case(environment(variable));
    if (name.empty()) continue;
    // oxo prints UTF-8, which a terminal that is set to EUC-KR cannot show.
    const bool is_korean = name.substr(0, name.find_first_of("_.")) == "ko";
    return is_korean && name.find("euc") == npos ? Lang::Korean : Lang::English;
  }
  return Lang::English;
}

void speak(Lang lang) {
  if (lang == Lang::Korean)
    oxo_translate(std::string(find_file(embedded_translations(), "ko.json")->text).c_str());
}

}  // namespace oxo
