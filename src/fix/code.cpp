#include "code.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace oxo {

Code::Code(std::string text, const std::vector<Capture>& captures, Json templates)
    : text_(std::move(text)), templates_(std::move(templates)) {
  std::vector<Capture> closed;
  std::ranges::copy_if(captures, std::back_inserter(closed), [](const Capture& each) {
    return each.name == "fixed" || each.name == "string";
  });
  for (const Capture& capture : captures) {
    const auto hides_it = [&](const Capture& each) {
      return holds(each, capture) &&
             (each.name == "fixed" || each.text.size() > capture.text.size());
    };
    if (std::ranges::none_of(closed, hides_it)) nodes_[capture.name].push_back(capture);
  }
}

Nodes Code::all(std::string_view kind) const { return within({.text = text_}, kind); }

Nodes Code::within(const Capture& outer, std::string_view kind) const {
  Nodes found;
  const auto of_kind = nodes_.find(kind);
  if (of_kind == nodes_.end()) return found;
  const std::vector<Capture>& nodes = of_kind->second;
  for (auto node = std::ranges::lower_bound(nodes, outer.start, {}, &Capture::start);
       node != nodes.end() && node->start < outer.end(); ++node) {
    if (holds(outer, *node)) found.push_back(&*node);
  }
  return found;
}

Nodes Code::children(const Capture& parent, std::string_view kind) const {
  Nodes found;
  for (const Capture* node : within(parent, kind)) {
    if (!found.empty() && holds(*node, *found.back())) found.pop_back();
    if (found.empty() || !holds(*found.back(), *node)) found.push_back(node);
  }
  return found;
}

const Capture* Code::around(const Capture& inner, std::string_view kind) const {
  const auto of_kind = nodes_.find(kind);
  if (of_kind == nodes_.end()) return nullptr;
  const Capture* smallest = nullptr;
  for (const Capture& node : of_kind->second) {
    if (holds(node, inner) && (smallest == nullptr || holds(*smallest, node))) smallest = &node;
  }
  return smallest;
}

bool Code::is(const Capture& node, std::string_view kind) const {
  const Capture* found = around(node, kind);
  return found != nullptr && found->text.size() == node.text.size();
}

std::pair<const Capture*, const Capture*> Code::operands(const Capture& node) const {
  const Capture* first = nullptr;
  const Capture* last = nullptr;
  for (const Capture* each : within(node, "operand")) {
    if (each->text.size() == node.text.size()) continue;
    if (each->start == node.start && (first == nullptr || holds(*each, *first))) first = each;
    if (each->end() == node.end() && (last == nullptr || holds(*each, *last))) last = each;
  }
  if (first == nullptr || last == nullptr) return {};
  return {first, last};
}

std::optional<std::string> Code::indentation(const Capture& node) const {
  const std::size_t line = node.start == 0 ? 0 : text_.find_last_of("\r\n", node.start - 1) + 1;
  const std::string before = between(line, node.start);
  return has_only(before, " \t") ? std::optional(before) : std::nullopt;
}

std::string Code::separator(const Capture& statement) const {
  const std::optional<std::string> before = indentation(statement);
  return before ? (text_.find("\r\n") != npos ? "\r\n" : "\n") + *before : " ";
}

std::string Code::piece(const std::string& name, const Variables& variables) const {
  return with_variables(templates_.value(name, ""), variables);
}

std::string Code::equality(bool is_equal) const {
  const bool is_strict = std::ranges::any_of(all("operator"), [](const Capture* each) {
    return each->text == "===" || each->text == "!==";
  });
  return std::string(is_equal ? "==" : "!=") + (is_strict ? "=" : "");
}

std::string twin_of(const Code& code, const Capture& leaf) {
  constexpr std::array<std::array<std::string_view, 2>, 10> pairs = {{{"X", "O"},
                                                                      {"x", "o"},
                                                                      {"X", "0"},
                                                                      {"x", "0"},
                                                                      {"1", "2"},
                                                                      {"A", "B"},
                                                                      {"Cross", "Nought"},
                                                                      {"cross", "nought"},
                                                                      {"CROSS", "NOUGHT"},
                                                                      {"first", "second"}}};
  const Nodes others = code.all(leaf.name);
  for (const auto& pair : pairs) {
    for (const std::size_t side : {0, 1}) {
      const std::string_view own = pair[side];
      // In a name such as xCount, only one of the letters is the player's.
      std::vector<std::string> guesses = {replace_all(leaf.text, own, pair[1 - side])};
      for (std::size_t at = 0; (at = leaf.text.find(own, at)) != npos; ++at) {
        guesses.push_back(std::string(leaf.text).replace(at, own.size(), pair[1 - side]));
      }
      for (const std::string& guess : guesses) {
        if (guess != leaf.text && std::ranges::count(others, guess, &Capture::text) > 0)
          return guess;
      }
    }
  }
  return leaf.text;
}

std::string twin_text(const Code& code, const Capture& node) {
  Nodes leaves = code.within(node, "name");
  for (const Capture* literal : code.within(node, "string")) leaves.push_back(literal);
  std::ranges::sort(leaves, std::greater(), &Capture::start);
  std::string text = node.text;
  for (const Capture* leaf : leaves)
    text.replace(leaf->start - node.start, leaf->text.size(), twin_of(code, *leaf));
  return text;
}

}  // namespace oxo
