#include "recipe.hpp"

#include <algorithm>
#include <filesystem>

#include "os/failure.hpp"
#include "text/embedded.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"

namespace oxo {

EmbeddedFiles embedded_drivers();

const Json& Recipe::at(const std::string& path) const {
  static const Json nothing;
  const Json::json_pointer pointer(path);
  return manifest_.contains(pointer) ? manifest_.at(pointer) : nothing;
}

std::vector<const Json*> Recipe::entries(const std::string& path) const {
  std::vector<const Json*> chosen;
  for (const Json& entry : at(path)) {
    if (holds(entry.value("when", Json()))) chosen.push_back(&entry);
  }
  return chosen;
}

bool Recipe::holds(const Json& facts_wanted) const {
  return std::all_of(facts_wanted.begin(), facts_wanted.end(), [&](const Json& each) {
    const auto fact = each.get<std::string>();
    return fact.starts_with('!') ? !facts.contains(fact.substr(1)) : facts.contains(fact);
  });
}

void Recipe::set(const Json& settings) {
  for (const auto& setting : settings.items()) {
    if (setting.value().is_array()) {
      lists[setting.key()] = words(setting.value());
    } else {
      variables[setting.key()] = fill_in(setting.value());
    }
  }
}

std::string Recipe::fill_in(const Json& text, Variables more) const {
  more.insert(variables.begin(), variables.end());
  for (const auto& [name, values] : lists) more.emplace(name, joined(values, " "));
  return with_variables(text.get<std::string>(), more);
}

std::string Recipe::sentence(const Json& text, Variables more) const {
  return fill_in(translated(text.get<std::string>()), std::move(more));
}

std::vector<std::string> Recipe::words(const Json& list, const Variables& more) const {
  std::vector<std::string> result;
  for (const Json& word : list) {
    const auto several = std::find_if(lists.begin(), lists.end(), [&](const auto& each) {
      return word == '@' + each.first + '@';
    });
    if (several == lists.end()) {
      result.push_back(fill_in(word, more));
    } else {
      result.insert(result.end(), several->second.begin(), several->second.end());
    }
  }
  return result;
}

std::string Recipe::queries(const std::string& name) const {
  std::string text;
  for (const std::string& folder : {language_->like, language_->name}) {
    if (const EmbeddedFile* found = find_file(embedded_drivers(), folder + '/' + name))
      text += found->text;
  }
  return text;
}

std::string_view Recipe::file(const std::string& name) const {
  const std::string path = (std::filesystem::path(language_->name) / name).lexically_normal();
  const EmbeddedFile* found = find_file(embedded_drivers(), path);
  if (found == nullptr) throw Failure("this oxo was built without languages/" + path);
  return found->text;
}

}  // namespace oxo
