#include "build_messages.hpp"

#include <algorithm>

#include "pattern.hpp"
#include "stream/encoding.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

std::string first_lines(std::string_view messages) {
  constexpr int most_lines = 40;
  constexpr std::size_t longest_line = 400;
  std::string shown;
  messages = trim(messages);
  for (int i = 0; i < most_lines && !messages.empty(); ++i) {
    shown += '\n' + std::string(take_line(messages).substr(0, longest_line));
  }
  return shown + (messages.empty() ? "" : "\n...");
}

}  // namespace

std::vector<std::string_view> error_lines(std::string_view messages) {
  std::vector<std::string_view> all;
  std::vector<std::string_view> errors;
  while (!messages.empty()) {
    const std::string_view line = take_line(messages);
    if (!line.starts_with('#')) all.push_back(line);
    if (line.find("error") != npos || line.find("undefined reference") != npos) {
      errors.push_back(line);
    }
  }
  return errors.empty() ? all : errors;
}

void BuildMessages::refuse_if_hopeless() const {
  for (const Json* cause : recipe_.entries("/causes")) {
    if (!cause->value("refuse", false)) continue;
    for (const Variables& found : matches_of(*cause, "")) {
      throw SolutionFailure(ErrorKind::Compile,
                            source_.name + ": " + recipe_.sentence(cause->at("say"), found));
    }
  }
}

std::vector<std::string> BuildMessages::notes(const std::string& messages) const {
  std::vector<std::string> notes;
  constexpr std::size_t most_of_a_kind = 5;
  for (const Json* entry : recipe_.entries("/notes")) {
    const std::size_t before = notes.size();
    for (const Variables& found : matches_of(*entry, messages)) {
      const std::string note = with_users_names(recipe_.sentence(entry->at("say"), found));
      const bool is_new = std::ranges::count(notes, note) == 0;
      if (is_new && notes.size() < before + most_of_a_kind) notes.push_back(note);
    }
  }
  return notes;
}

std::string BuildMessages::note_on_omissions(std::string_view messages) const {
  const std::vector<std::string_view> errors = error_lines(messages);
  return say("left out the code that does not compile here. The first error was: {0}",
             with_users_names(std::string(errors.empty() ? "" : errors.front())));
}

void BuildMessages::fail(const std::string& messages) const {
  if (recipe_.facts.contains("switches"))
    throw CompileFailure(say("{0} does not compile", source_.name), messages);
  const std::vector<std::string_view> errors = error_lines(messages);
  // An open bracket takes in the code that oxo puts after the file, so the messages blame that.
  const Json& unclosed = recipe_.at("/build/unclosed");
  const bool is_own_code_named = !errors.empty() && errors[0].starts_with(source_.alias);
  if (!unclosed.is_null() && !is_own_code_named &&
      !Pattern(unclosed.get<std::string>()).find_in_lines(messages).empty()) {
    throw SolutionFailure(
        ErrorKind::Compile,
        say("{0} does not compile: it ends before a brace or a bracket is closed", source_.name));
  }
  const Json& bad_call = recipe_.at("/build/bad-call");
  if (errors.empty() || bad_call.is_null() ||
      !Pattern(bad_call.get<std::string>()).find(errors[0])) {
    throw explained(say("{0} does not compile:", source_.name) + first_lines(messages),
                    ErrorKind::Compile);
  }
  const EntryPoint& entry = key_.entry_point();
  const bool exists =
      source_.defines(entry.name) && (entry.owner.empty() || source_.defines(entry.owner));
  throw explained(
      exists ? unfit_entry_point(key_.exercise(), entry, source_.name, errors[0])
             : missing_entry_point(key_.exercise(), entry, source_.name, source_.definitions()),
      ErrorKind::EntryPoint);
}

std::vector<Variables> BuildMessages::matches_of(const Json& entry,
                                                 std::string_view messages) const {
  if (entry.contains("pattern")) {
    return Pattern(entry.at("pattern").get<std::string>()).find_in_lines(messages);
  }
  std::vector<Variables> found;
  for (const Capture& capture : source_.captures) {
    if (capture.name != entry.value("capture", "")) continue;
    found.push_back({{"line", std::to_string(capture.line)}, {"item", capture.text}});
  }
  return found;
}

std::pair<std::string, bool> BuildMessages::known_cause(std::string_view failure) const {
  const std::vector<const Json*> tools = recipe_.entries("/build/tools");
  std::vector<std::string> versions;
  for (const Json* tool : tools) {
    const std::string& version = versions.emplace_back(version_of(*tool, recipe_, workspace_));
    const std::string least = tool->value("least", "");
    if (!version.empty() && is_older(version, least)) {
      return {say("{0} is version {1}, but oxo needs {2} or later. To install it: {3}",
                  recipe_.variables.at(tool->at("name").get<std::string>()), version, least,
                  tool->value("install", "")),
              true};
    }
  }
  for (const Json* cause : recipe_.entries("/causes")) {
    if (cause->contains("below") && !is_older(versions.at(0), cause->at("below"))) continue;
    for (Variables found : matches_of(*cause, failure)) {
      found["version"] = versions.at(0);
      return {source_.name + ": " + recipe_.sentence(cause->at("say"), found),
              cause->contains("below")};
    }
  }
  return {};
}

void BuildMessages::fail_for_the_driver(const std::string& messages) const {
  throw explained(say("the driver does not compile:") + first_lines(messages),
                  ErrorKind::Toolchain);
}

SolutionFailure BuildMessages::explained(const std::string& failure, ErrorKind kind) const {
  const auto [cause, blames_a_tool] = known_cause(failure);
  std::string message = with_users_names(cause.empty() ? failure : cause + '\n' + failure);
  if (!source_.assumed_encoding.empty())
    message += '\n' + source_.name + ": " + remark_on_guess(source_.assumed_encoding);
  return {blames_a_tool ? ErrorKind::Toolchain : kind, message};
}

std::string BuildMessages::with_users_names(std::string text) const {
  text = replace_all(std::move(text), workspace_.path().string() + '/', "");
  const auto restore_name = [&](const SourceFile& file) {
    if (file.alias.empty()) return;
    text = replace_all(std::move(text), "./" + file.alias, file.alias);
    text = replace_all(std::move(text), file.alias, file.name);
  };
  restore_name(source_);
  if (neighbours_) std::ranges::for_each(*neighbours_, restore_name);
  return text;
}

}  // namespace oxo
