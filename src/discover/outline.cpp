#include "discover/outline.hpp"

#include <algorithm>
#include <map>

#include "exercise/path.hpp"
#include "names.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace oxo {
namespace {

std::optional<Expression> expression_in(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = trim(text.substr(1, text.size() - 2));
  if (text == "None" || text == "null" || text == "NULL" || text == "nullptr") return Expression();
  if (text == "undefined") return Expression{{{"member", "undefined"}}};
  if (text == "True" || text == "true") return Expression{true};
  if (text == "False" || text == "false") return Expression{false};
  if (const auto number = parse_number(text.starts_with('+') ? text.substr(1) : text)) {
    return Expression{*number};
  }
  if (is_path(text)) return Expression{{}, std::string(text)};
  // A prefix such as f or L changes nothing that matters here.
  if (!text.empty() && is_letter(text.front())) text.remove_prefix(1);
  if (text.size() < 2 || !has("'\"`", text.front()) || text.back() != text.front()) return {};
  const std::string quote(text.size() >= 6 && text[1] == text[0] ? 3 : 1, text.front());
  const std::string inner(text.substr(quote.size(), text.size() - 2 * quote.size()));
  if (replace_all(inner, '\\' + quote, "").find(quote) != npos) return {};
  const Json unescaped = parse_json('"' + replace_all(inner, "\\0", "\\u0000") + '"');
  return Expression{unescaped.is_string() ? unescaped : Json(inner)};
}

/// A function or a class, while its captures are read.
struct Scope {
  const Capture* whole = nullptr;
  /// Its place among the functions, unless it is a class.
  std::optional<std::size_t> function;
  std::string class_name;
  std::size_t listeners_end = 0;
  std::size_t callbacks_end = 0;
};

/// What only the building of an outline needs to know of a function.
struct Locals {
  std::set<std::string, std::less<>> declared;
  std::set<std::string, std::less<>> global;

  bool hold(std::string_view path) const {
    return declared.contains(first_part(path)) && !global.contains(first_part(path));
  }
  void leave_out_of(Mentions& mentions) const {
    const auto is_local = [&](const std::string& path) { return hold(path); };
    std::erase_if(mentions.uses, is_local);
    std::erase_if(mentions.writes, is_local);
  }
};

void add_use(Mentions& mentions, const std::string& path) {
  if (std::ranges::count(mentions.uses, path) == 0) mentions.uses.push_back(path);
}

std::vector<std::string> fields_of_parameters(const FunctionOutline& function) {
  std::vector<std::string> paths = function.own.uses;
  std::erase_if(paths, [&](const std::string& path) {
    const std::string field(last_part(path));
    return std::ranges::count(function.parameters, first_part(path)) == 0 ||
           path != std::string(first_part(path)) + '.' + field ||
           function.own.calls.contains(field);
  });
  return paths;
}

/// A parameter that is passed on usually keeps its name.
void add_fields_of_helpers(FunctionOutline& function, std::span<const FunctionOutline> all) {
  std::vector<std::string>& fields = function.fields_of_parameters;
  for (const FunctionOutline& helper : all) {
    if (&helper == &function || !function.leads_to(helper)) continue;
    for (const std::string& path : helper.fields_of_parameters) {
      if (std::ranges::count(function.parameters, first_part(path)) > 0 &&
          std::ranges::count(fields, path) == 0)
        fields.push_back(path);
    }
  }
}

bool calls_an_announcer(const FunctionOutline& function, std::span<const FunctionOutline> all) {
  bool calls_one = false;
  for (const FunctionOutline& other : all) {
    if (!function.own.calls.contains(other.name) || !speaks_of_winning(other.name)) continue;
    if (other.gives_a_result() || has_one_of(other.name, "check")) return false;
    calls_one = true;
  }
  return calls_one;
}

class OutlineBuilder {
 public:
  OutlineBuilder(Outline& outline, std::span<const Capture> captures) : outline_(outline) {
    for (const Capture& capture : captures) {
      if (capture.name == "function.name") function_names_.insert(capture.text);
    }
  }

  void add(const Capture& capture) {
    std::erase_if(scopes_, [&](const Scope& each) { return each.whole->end() <= capture.start; });
    if (capture.name == "function" || capture.name == "constructor") {
      outline_.functions.push_back({.owner = owner(), .line = capture.line});
      locals_.emplace_back();
      scopes_.push_back({&capture, locals_.size() - 1});
    } else if (capture.name == "handler") {
      handlers_end_ = std::max(handlers_end_, capture.end());
    } else if (capture.name == "listener") {
      // A function that is defined within the listener has a scope of its own.
      if (!scopes_.empty())
        scopes_.back().listeners_end = std::max(scopes_.back().listeners_end, capture.end());
    } else if (capture.name == "callback" && !scopes_.empty()) {
      scopes_.back().callbacks_end = std::max(scopes_.back().callbacks_end, capture.end());
    } else if (capture.name == "class") {
      scopes_.push_back({&capture});
    } else if (capture.name == "class.name" && !scopes_.empty()) {
      scopes_.back().class_name = capture.text;
    } else if (const auto place = function(); place && !is_for_an_event(capture)) {
      add_to_function(capture, outline_.functions[*place], locals_[*place]);
    } else {
      add_mention(capture, outline_.top_level);
    }
  }

  void finish() {
    std::vector<FunctionOutline>& functions = outline_.functions;
    for (std::size_t i = 0; i < functions.size(); ++i) {
      functions[i].fields_of_parameters = fields_of_parameters(functions[i]);
      functions[i].calls_an_announcer = calls_an_announcer(functions[i], functions);
      locals_[i].leave_out_of(functions[i].own);
    }
    for (FunctionOutline& function : functions) {
      function.reached = reached_from(function, {});
      add_fields_of_helpers(function, functions);
    }
    // A check that offers another game would otherwise seem to use all of the file.
    std::set<const FunctionOutline*> playing;
    for (const FunctionOutline& function : functions) {
      if (function.reached.plays) playing.insert(&function);
    }
    for (FunctionOutline& function : functions) {
      if (!function.reached.plays || !function.may_be_called()) continue;
      function.reached = reached_from(function, playing);
      function.reached.plays = true;
    }
  }

 private:
  Mentions reached_from(const FunctionOutline& function,
                        std::set<const FunctionOutline*> left_out) const {
    Mentions reached = function.own;
    left_out.insert(&function);
    for (std::size_t before = 0; before != left_out.size();) {
      before = left_out.size();
      for (const FunctionOutline& other : outline_.functions) {
        if (reached.calls.contains(other.name) && left_out.insert(&other).second)
          reached.add(other.own);
      }
    }
    return reached;
  }

  bool is_a_call(const Capture& capture) const {
    return capture.name == "call" ||
           (capture.name == "possible-call" && function_names_.contains(capture.text));
  }

  bool is_for_an_event(const Capture& capture) const {
    return capture.start < scopes_.back().listeners_end &&
           (is_a_call(capture) || capture.name == "plays");
  }

  std::optional<std::size_t> function() const {
    return scopes_.empty() ? std::nullopt : scopes_.back().function;
  }

  /// A function within a method is no method itself.
  std::string owner() const {
    std::string name;
    for (const Scope& scope : scopes_) {
      name = scope.function ? "" : name + (name.empty() ? "" : ".") + scope.class_name;
    }
    return name;
  }

  void add_to_function(const Capture& capture, FunctionOutline& function, Locals& locals) {
    const std::string& name = capture.name;
    if (name == "function.name" && scopes_.back().whole->name == "function") {
      function.name = capture.text;
    } else if (name == "function.owner") {
      function.owner = replace_all(capture.text, "::", ".");
    } else if (name == "parameters" && function.declaration.empty()) {
      function.declaration = capture.text;
    } else if (name == "parameter" || name == "local") {
      if (name == "parameter") function.parameters.push_back(capture.text);
      locals.declared.insert(capture.text);
    } else if (name == "global") {
      locals.global.insert(capture.text);
    } else if (name == "returned") {
      if (capture.start < scopes_.back().callbacks_end) return;
      const std::optional<Expression> value = expression_in(capture.text);
      if (value) function.returned.push_back(*value);
      function.returns_more |= !value;
    } else {
      add_mention(capture, function.own);
    }
  }

  void add_mention(const Capture& capture, Mentions& mentions) {
    const std::string& name = capture.name;
    if (name == "use" || name == "write") {
      // The `b` of `a.b` is no name of its own.
      const bool is_last_part = capture.start > path_start_ && capture.start < path_end_;
      if (is_last_part || !is_path(capture.text)) return;
      path_start_ = capture.start;
      path_end_ = std::max(path_end_, capture.end());
      add_use(mentions, capture.text);
      if (name == "write") mentions.writes.insert(capture.text);
      if (name == "write" && last_part(capture.text) != capture.text)
        outline_.fields.emplace(last_part(capture.text));
      if (name == "write" && capture.start < handlers_end_)
        outline_.written_by_handlers.insert(capture.text);
    } else if (name == "page") {
      add_use(mentions, capture.text);
      outline_.pages.insert(capture.text);
    } else if (is_a_call(capture)) {
      mentions.calls.insert(capture.text);
    } else if (name == "string" || name == "number" || name == "null") {
      if (const auto value = expression_in(capture.text))
        mentions.literals.push_back(value->literal);
    } else if (name == "field") {
      outline_.fields.insert(capture.text);
    } else if (name == "type") {
      outline_.types.insert(capture.text);
    } else if (name == "cell") {
      if (const auto value = expression_in(capture.text)) outline_.cells.push_back(*value);
    }
    mentions.plays |= name == "plays" || name == "reaches-out";
    mentions.reaches_out |= name == "reaches-out";
    outline_.numbers_its_cells |= name == "numbering";
    outline_.is_altered |= name == "altered";
  }

  Outline& outline_;
  std::set<std::string> function_names_;
  std::vector<Scope> scopes_;
  std::vector<Locals> locals_;
  std::size_t path_start_ = 0;
  std::size_t path_end_ = 0;
  std::size_t handlers_end_ = 0;
};

}  // namespace

void Mentions::add(const Mentions& more) {
  for (const std::string& path : more.uses) add_use(*this, path);
  writes.insert(more.writes.begin(), more.writes.end());
  calls.insert(more.calls.begin(), more.calls.end());
  literals.insert(literals.end(), more.literals.begin(), more.literals.end());
  plays |= more.plays;
  reaches_out |= more.reaches_out;
}

bool FunctionOutline::may_be_called() const {
  const bool is_a_check =
      asks_about_a_win(name) || (calls_an_announcer && !own.plays && sounds_like_a_check(name));
  return !reached.reaches_out && (!reached.plays || is_a_check);
}

bool Outline::is_called(const FunctionOutline& function) const {
  return top_level.calls.contains(function.name) ||
         std::ranges::any_of(
             functions, [&](const FunctionOutline& other) { return other.leads_to(function); });
}

Outline::Outline(std::span<const Capture> captures) {
  // Of two that start together, the one that holds the other comes first.
  std::vector<const Capture*> order;
  for (const Capture& capture : captures) order.push_back(&capture);
  std::ranges::stable_sort(order, {}, [](const Capture* each) {
    return std::pair(each->start, -static_cast<std::ptrdiff_t>(each->text.size()));
  });
  OutlineBuilder builder(*this, captures);
  for (const Capture* capture : order) builder.add(*capture);
  builder.finish();
}

}  // namespace oxo
