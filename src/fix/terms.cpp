#include "terms.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"

namespace oxo {
namespace {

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

/// The file's literals for a player or a line of one, such as 'X' and "OOO".
std::set<std::string> mark_literals(const Code& code) {
  std::set<std::string> marks;
  for (const Capture* literal : code.all("string")) {
    if (literal->text.size() <= 5 && has_only(literal->text, "XOxo'\"") &&
        twin_of(code, *literal) != literal->text)
      marks.insert(literal->text);
  }
  return marks;
}

class TermFinder {
 public:
  TermFinder(const Code& code, const Hole& hole) : code_(code), place_(*hole.node) {
    if (!hole.is_new()) terms_.push_back({place_.text});
    for (const Capture* target : code.all("target")) out_of_scope_.insert(target->text);
    for (const Capture* target : code.all("target")) {
      if (is_in_scope(code, *target, place_) && out_of_scope_.erase(target->text) > 0)
        variables_.push_back(target->text);
    }
  }

  std::vector<Term> find(Reach reach) {
    constexpr std::size_t most_near = 45;
    constexpr std::size_t most_far = 130;
    // Variables come first, since tests of single lines can be so many as to crowd them out.
    for (const std::string& variable : variables_) add(variable);
    add_expressions();
    terms_.resize(std::min(terms_.size(), most_near));
    if (reach == Reach::Near) return terms_;

    const std::size_t near = terms_.size();
    add_calls_from_elsewhere();
    for (const std::string& variable : variables_) add_questions(variable);
    for (const Capture* call : code_.all("call")) {
      if (is_usable(*call) && code_.is(*call, "operand")) add_questions(call->text);
    }
    terms_.resize(std::min(terms_.size(), most_far));
    for (std::size_t i = near; i < terms_.size(); ++i) terms_[i].is_new = true;
    return terms_;
  }

 private:
  void add(const std::string& text) {
    constexpr std::size_t longest = 60;
    if (text.size() > longest || std::ranges::count(terms_, text, &Term::text) > 0) return;
    terms_.push_back({text});
  }

  /// Its names that have no value at the hole, leaving out those that it gives one itself.
  Nodes unknown_names(const Capture& node) const {
    const Nodes own = code_.within(node, "target");
    Nodes names = code_.within(node, "name");
    std::erase_if(names, [&](const Capture* name) {
      return !out_of_scope_.contains(name->text) ||
             std::ranges::count(own, name->text, &Capture::text) > 0;
    });
    return names;
  }

  bool is_usable(const Capture& node) const {
    return code_.around(node, "function") == code_.around(place_, "function") &&
           !is_in_an_inner_loop(code_, node) && unknown_names(node).empty() &&
           (code_.around(node, "condition") != nullptr || code_.around(node, "value") != nullptr ||
            twin_text(code_, node) != node.text);
  }

  void add_expressions() {
    for (const char* kind : {"operand", "condition", "call"}) {
      for (const Capture* node : code_.all(kind)) {
        const bool is_a_literal =
            code_.is(*node, "number") || code_.is(*node, "string") || code_.is(*node, "boolean");
        const bool is_a_cell =
            code_.within(*node, "index").size() > 1 && code_.within(*node, "string").size() < 2;
        if (is_a_literal || is_a_cell || code_.is(*node, "junction") || !is_usable(*node)) continue;
        add(node->text);
        if (std::ranges::none_of(code_.within(*node, "name"), [&](const Capture* name) {
              return out_of_scope_.contains(twin_of(code_, *name));
            })) {
          add(twin_text(code_, *node));
        }
      }
    }
  }

  /// One that names a player, as a count of the marks does, or that can be given one.
  void add_calls_from_elsewhere() {
    for (const Capture* call : code_.all("call")) {
      const Nodes unknown = unknown_names(*call);
      if (unknown.empty() && twin_text(code_, *call) != call->text) add(call->text);
      if (unknown.size() != 1 ||
          !has_any(code_.between(unknown[0]->end(), unknown[0]->end() + 1), ",)"))
        continue;
      for (const std::string& mark : marks_)
        add(with_replacements(call->text, {replacing(*unknown[0], mark)}, call->start));
    }
  }

  void add_questions(const std::string& value) {
    for (const std::string question : code_.templates().value("questions", Json::array())) {
      for (const std::string& mark : marks_)
        add(with_variables(question, {{"value", value}, {"mark", mark}}));
    }
  }

  const Code& code_;
  const Capture& place_;
  const std::set<std::string> marks_ = mark_literals(code_);
  std::set<std::string> out_of_scope_;
  std::vector<std::string> variables_;
  std::vector<Term> terms_;
};

}  // namespace

std::vector<Term> terms_for(const Code& code, const Hole& hole, Reach reach) {
  return TermFinder(code, hole).find(reach);
}

}  // namespace oxo
