#include "toml_section.hpp"

namespace oxo {

Json as_json(const toml::node& node) {
  Json json;
  if (const toml::table* table = node.as_table()) {
    json = Json::object();
    for (const auto& [key, value] : *table) json[std::string(key.str())] = as_json(value);
  } else if (const toml::array* array = node.as_array()) {
    json = Json::array();
    for (const toml::node& item : *array) json.push_back(as_json(item));
  } else if (node.is_boolean()) {
    json = node.value_or(false);
  } else if (node.is_integer()) {
    json = node.value_or(std::int64_t{0});
  } else if (node.is_floating_point()) {
    json = node.value_or(0.0);
  } else if (node.is_string()) {
    json = node.value_or(std::string());
  }
  return json;
}

}  // namespace oxo
