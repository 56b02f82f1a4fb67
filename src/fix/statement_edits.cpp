#include <algorithm>

#include "edits.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

Replacement removing(const Capture& statement) {
  return {statement.start, statement.end(), "", true};
}

std::string first_line(const Capture& statement) {
  std::string_view text = statement.text;
  return in_backticks(take_line(text));
}

/// A statement's text as it stands beside another, whose indentation may be less.
std::string beside(const Code& code, const Capture& moved, const Capture& other) {
  return replace_all(moved.text, code.separator(moved), code.separator(other));
}

void add_moves(const Code& code, const Nodes& statements, Edits& edits) {
  for (std::size_t from = 0; from < statements.size(); ++from) {
    const Capture& moved = *statements[from];
    if (!code.is(moved, "if") || code.within(moved, "exit").empty()) continue;
    for (std::size_t to = from + 1; to < statements.size(); ++to) {
      const Capture& anchor = *statements[to];
      if (code.is(anchor, "exit")) break;
      if (code.within(anchor, "exit").empty()) continue;
      edits.push_back({{removing(moved), followed_by(code, anchor, moved.text)},
                       say("It moves the check {0} further down, so that the others come first.",
                           first_line(moved)),
                       5});
    }
  }
}

/// The last statement of a block often belongs after it.
void add_moves_out(const Code& code, const Capture& block, const Nodes& statements, Edits& edits) {
  const Capture& last = *statements.back();
  const Capture* outer = code.around(
      {.text = code.between(block.start - 1, block.end()), .start = block.start - 1}, "statement");
  if (statements.size() < 2 || outer == nullptr || code.is(last, "loop") ||
      code.is(*outer, "declaration") || code.is(last, "declaration"))
    return;
  const std::size_t gap = statements[statements.size() - 2]->end();
  const bool has_comment = !is_blank(code.between(gap, last.start));
  const std::string rest =
      with_replacements(outer->text, {{has_comment ? last.start : gap, last.end()}}, outer->start);
  edits.push_back({{{outer->start, outer->end(),
                     rest + code.separator(*outer) + beside(code, last, *outer), true}},
                   say("It moves {0} out of the block that it was in.", first_line(last)),
                   5});
}

/// The operators, numbers and indices of a statement, which should be the same for both players.
Nodes geometry_of(const Code& code, const Capture& node) {
  Nodes parts = code.children(node, "index");
  for (const char* kind : {"operator", "number"}) {
    for (const Capture* part : code.within(node, kind)) {
      if (code.around(*part, "index") == nullptr) parts.push_back(part);
    }
  }
  std::ranges::sort(parts, {}, &Capture::start);
  return parts;
}

void add_twin(const Code& code, const Capture& faulty, const Capture& model, Edits& edits) {
  const Nodes own = geometry_of(code, faulty);
  const Nodes others = geometry_of(code, model);
  if (own.empty() || !std::ranges::equal(own, others, {}, &Capture::name, &Capture::name)) return;
  // Where the marks are numbers, those are to differ.
  for (const bool copies_numbers : {false, true}) {
    Edit edit{
        {},
        say("It makes this check look at the same cells as its twin in line {0}.", model.line),
        1};
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (own[i]->text != others[i]->text && (copies_numbers || own[i]->name != "number")) {
        edit.replacements.push_back(replacing(*own[i], others[i]->text));
      }
    }
    if (edit.replacements.size() > 1) edits.push_back(edit);
  }
}

/// Whether the two speak of different players.
bool are_twins(const Code& code, const Capture& a, const Capture& b) {
  for (const char* kind : {"string", "name", "number"}) {
    const Nodes others = code.within(b, kind);
    for (const Capture* leaf : code.within(a, kind)) {
      if (code.around(*leaf, "index") != nullptr ||
          std::ranges::count(others, leaf->text, &Capture::text) > 0)
        continue;
      if (std::ranges::count(others, twin_of(code, *leaf), &Capture::text) > 0) return true;
    }
  }
  return false;
}

}  // namespace

void add_statement_edits(const Code& code, Edits& edits) {
  for (const Capture* block : code.all("block")) {
    const Nodes statements = code.children(*block, "statement");
    if (statements.empty()) continue;
    add_moves(code, statements, edits);
    if (block->start > 0) add_moves_out(code, *block, statements, edits);
    for (const Capture* statement : statements) {
      const bool is_a_check = code.is(*statement, "if") && code.within(*statement, "else").empty();
      if (statements.size() > 1 && (is_a_jump(*statement) || is_a_check)) {
        edits.push_back(
            {{removing(*statement)}, say("It removes {0}.", first_line(*statement)), 6});
      }
    }
  }
  for (const Capture* word : code.all("else-if")) {
    Replacement alone = replacing(*word, code.piece("new-if"));
    if (alone.text.empty()) alone.end = code.text().find("if", word->end());
    alone.is_of_statements = true;
    edits.push_back(
        {{alone},
         say("It makes the test in line {0} even if the one before it held.", word->line),
         3});
  }
  for (const char* kind : {"statement", "condition"}) {
    Nodes nodes = code.all(kind);
    std::erase_if(nodes,
                  [&](const Capture* node) { return code.within(*node, "index").size() < 2; });
    for (const Capture* faulty : nodes) {
      const std::size_t indices = code.within(*faulty, "index").size();
      for (const Capture* model : nodes) {
        if (code.within(*model, "index").size() == indices && are_twins(code, *faulty, *model))
          add_twin(code, *faulty, *model, edits);
      }
    }
  }
}

}  // namespace oxo
