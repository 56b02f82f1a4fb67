#include "call_table.hpp"

#include <algorithm>
#include <utility>

#include "pattern.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

Variables variables_of(const FunctionOutline& function, const Recipe& recipe) {
  std::vector<std::string> arguments;
  for (const std::string& name : function.parameters) {
    arguments.push_back(
        recipe.fill_in(recipe.at("/build/table/argument"),
                       {{"index", std::to_string(arguments.size())}, {"name", name}}));
  }
  return {{"name", function.name},
          {"count", std::to_string(arguments.size())},
          {"parameters", function.declaration},
          {"names", joined(function.parameters, ", ")},
          {"arguments", joined(arguments, "")}};
}

}  // namespace

CallTable::CallTable(const Outline& outline, const Recipe& recipe) : recipe_(&recipe) {
  if (recipe.at("/build/table").is_null()) return;
  std::set<std::string> owners = {""};
  std::set<std::string> function_names;
  for (const FunctionOutline& function : outline.functions) {
    if (owners.insert(function.owner).second) add("class", function.owner, {});
    if (function.name.empty()) continue;
    function_names.insert(function.name);
    if (!function.may_be_called()) continue;
    add(function.owner.empty() ? "function" : "method", function.owner,
        variables_of(function, recipe));
  }
  std::set<std::pair<std::string, std::string>> seen;
  for (const FunctionOutline& function : outline.functions) {
    for (const std::string& path : function.own.uses) {
      if (function_names.contains(path) || !seen.emplace(function.owner, path).second) continue;
      add(function.owner.empty() ? "variable" : "field", function.owner,
          {{"path", path}, {"parameters", function.declaration}});
    }
  }
}

void CallTable::add(const std::string& kind, const std::string& owner, Variables variables) {
  const Json& templates = recipe_->at("/build/table");
  variables["number"] = std::to_string(entries_.size());
  variables["owner"] = owner;
  variables["type"] = replace_all(owner, ".", templates.value("separator", "."));
  entries_.push_back(with_variables(templates.value(kind, ""), variables) + '\n');
}

std::string CallTable::text() const { return joined(entries_, ""); }

bool CallTable::drop_rejected(std::string_view messages) {
  if (entries_.empty()) return false;
  std::set<std::size_t> named;
  const Pattern place(recipe_->at("/build/table/line").get<std::string>());
  for (const Variables& found : place.find_in_lines(messages)) {
    named.insert(std::stoul(found.at("1")));
  }
  std::vector<std::string> kept;
  std::size_t line = 1;
  for (const std::string& entry : entries_) {
    const std::size_t next_line = line + std::ranges::count(entry, '\n');
    if (named.lower_bound(line) == named.lower_bound(next_line)) kept.push_back(entry);
    line = next_line;
  }
  return std::exchange(entries_, kept).size() > kept.size();
}

}  // namespace oxo
