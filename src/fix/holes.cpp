#include "holes.hpp"

#include <algorithm>
#include <set>

#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// Whether it lies in a loop over cells or lines, and not just in a program's loop over its boards.
bool is_in_an_inner_loop(const Code& code, const Capture& node) {
  const Capture* loop = code.around(node, "loop");
  if (loop == nullptr || loop->start == node.start) return false;
  return code.within(*loop, "loop").size() == 1 && code.within(*loop, "condition").size() < 4;
}

/// Whether the variable may have been given its value where the hole is.
bool is_in_scope(const Code& code, const Capture& target, const Capture& place) {
  const Capture* function = code.around(target, "function");
  if (function == nullptr)
    return !code.templates().value("block-scoped", false) || target.start < place.start;
  if (target.start > place.start || !holds(*function, place)) return false;
  if (!code.templates().value("block-scoped", false)) return true;
  const Capture* block = code.around(target, "block");
  const Capture* loop = code.around(target, "loop");
  return (block == nullptr || holds(*block, place)) && (loop == nullptr || holds(*loop, place));
}

}  // namespace

Edit Hole::filled(const Code& code, const std::string& condition) const {
  if (!is_new()) {
    return {
        {replacing(*node, condition)},
        condition.find(node->text) == npos
            ? say("It changes the condition {0} to {1}.", in_backticks(node->text),
                  in_backticks(condition))
            : say("It adds what was missing from the condition {0}.", in_backticks(node->text))};
  }
  const std::string copy =
      with_replacements(model->text, {replacing(*models_condition, condition)}, model->start);
  const std::string text = replace_all(copy, code.separator(*model), code.separator(*node));
  return {{{node->start, node->start, text + code.separator(*node), true}},
          say("It adds a check for {0}.", in_backticks(condition))};
}

std::vector<Hole> holes_in(const Code& code) {
  std::vector<Hole> holes;
  for (const Capture* condition : code.all("condition")) {
    if (!is_in_an_inner_loop(code, *condition)) holes.push_back({condition});
  }
  std::set<std::pair<const Capture*, std::string>> bodies;
  for (const Capture* model : code.all("if")) {
    const Nodes conditions = code.within(*model, "condition");
    const Capture* function = code.around(*model, "function");
    if (conditions.size() != 1 || code.within(*model, "exit").empty() ||
        !code.within(*model, "else").empty() || is_in_an_inner_loop(code, *model) ||
        !bodies.emplace(function, code.between(conditions[0]->end(), model->end())).second) {
      continue;
    }
    for (const Capture* statement :
         function != nullptr ? code.within(*function, "statement") : code.all("statement")) {
      const bool decides =
          !code.within(*statement, "exit").empty() || !code.within(*statement, "condition").empty();
      if (decides && code.around(*statement, "function") == function &&
          !is_in_an_inner_loop(code, *statement) && !code.is(*statement, "declaration")) {
        holes.push_back({statement, model, conditions[0]});
      }
    }
  }
  return holes;
}

std::vector<std::string> terms_for(const Code& code, const Hole& hole) {
  constexpr std::size_t most = 40;
  constexpr std::size_t longest = 60;
  std::vector<std::string> terms;
  if (!hole.is_new()) terms.push_back(hole.node->text);
  const auto add = [&](const std::string& text) {
    if (terms.size() < most && text.size() <= longest && std::ranges::count(terms, text) == 0)
      terms.push_back(text);
  };
  std::set<std::string> out_of_scope;
  for (const Capture* target : code.all("target")) out_of_scope.insert(target->text);
  for (const Capture* target : code.all("target")) {
    if (is_in_scope(code, *target, *hole.node)) out_of_scope.erase(target->text);
  }
  const Capture* function = code.around(*hole.node, "function");
  const auto is_usable = [&](const Capture* node) {
    const auto is_unknown = [&](const Capture* name) { return out_of_scope.contains(name->text); };
    return code.around(*node, "function") == function && !is_in_an_inner_loop(code, *node) &&
           std::ranges::none_of(code.within(*node, "name"), is_unknown) &&
           (code.around(*node, "condition") != nullptr || code.around(*node, "value") != nullptr ||
            twin_text(code, *node) != node->text);
  };
  for (const char* kind : {"operand", "condition", "call"}) {
    for (const Capture* node : code.all(kind)) {
      const bool is_a_literal =
          code.is(*node, "number") || code.is(*node, "string") || code.is(*node, "boolean");
      const bool is_a_cell =
          code.within(*node, "index").size() > 1 && code.within(*node, "string").size() < 2;
      if (is_a_literal || is_a_cell || code.is(*node, "junction") || !is_usable(node)) continue;
      add(node->text);
      if (std::ranges::none_of(code.within(*node, "name"), [&](const Capture* name) {
            return out_of_scope.contains(twin_of(code, *name));
          })) {
        add(twin_text(code, *node));
      }
    }
  }
  for (const Capture* target : code.all("target")) {
    if (!out_of_scope.contains(target->text)) add(target->text);
  }
  return terms;
}

}  // namespace oxo
