#include "toolchain.hpp"

#include <sstream>

#include "core/words.hpp"
#include "embedded_drivers.hpp"
#include "exercise/answer_key.hpp"
#include "os/failure.hpp"
#include "text/strings.hpp"

namespace oxo {

std::string need_program(std::initializer_list<std::string> names, const std::string& install) {
  for (const std::string& name : names) {
    if (const auto path = find_program(name)) return *path;
  }
  throw Failure(say("{0} is not installed. To install it: {1}", *names.begin(), install));
}

void write_driver(const Workspace& workspace, const std::string& name) {
  for (const auto& file : embedded_drivers) {
    if (file.name == name) workspace.write(name, file.text);
  }
}

Ending run_tool(const Workspace& workspace, std::vector<std::string> command,
                std::vector<std::string> environment) {
  environment.insert(environment.end(), {"TMPDIR=" + workspace.path().string(), "LC_ALL=C.UTF-8"});
  const std::string tool = command[0];
  Ending ending = run_process({.command = std::move(command),
                               .folder = workspace.path(),
                               .environment = std::move(environment),
                               .limits = {{120, 120}, std::size_t{4} << 30, std::size_t{16} << 20},
                               .watch = [](auto, auto) { return !Workspace::interrupted(); }});
  Workspace::throw_if_interrupted();
  if (ending.kind != Ending::Kind::Exited) {
    throw Failure(tool +
                  " crashed, or went over its limits of 120 s, 4 GiB and 16 MiB of messages");
  }
  ending.out += ending.err;
  return ending;
}

void fail_to_compile(const Source& source, std::string messages, std::string_view alias) {
  constexpr int most_lines = 40;
  messages = replace_all(std::move(messages), alias, source.name);
  std::string shown;
  std::string_view rest = trim(messages);
  for (int i = 0; i < most_lines && !rest.empty(); ++i) {
    shown += '\n' + std::string(take_line(rest).substr(0, 400));
  }
  throw Failure(source.name + " does not compile:" + shown + (rest.empty() ? "" : "\n..."));
}

void fail_for_entry_point(const Exercise& exercise, const EntryPoint& entry, const Source& source,
                          const std::string& detail) {
  throw Failure(missing_entry_point(exercise, entry, source.name) +
                (detail.empty() ? "" : '\n' + detail));
}

std::string code_only(std::string_view source) {
  std::string code(source);
  for (std::size_t i = 0; i < source.size();) {
    const std::string_view rest = source.substr(i);
    const std::string_view opening = rest.starts_with("//")       ? "//"
                                     : rest.starts_with("/*")     ? "/*"
                                     : rest.starts_with("\"\"\"") ? "\"\"\""
                                     : rest.starts_with("@\"")    ? "@\""
                                     : rest.starts_with('"')      ? "\""
                                     : rest.starts_with('\'')     ? "'"
                                                                  : "";
    if (opening.empty()) {
      ++i;
      continue;
    }
    const std::string_view closing = opening == "//"    ? "\n"
                                     : opening == "/*"  ? "*/"
                                     : opening == "@\"" ? "\""
                                                        : opening;
    std::size_t end = opening.size();
    while (end < rest.size() && !rest.substr(end).starts_with(closing)) {
      end += rest[end] == '\\' && closing == opening ? 2 : 1;
    }
    for (end = std::min(i + end + closing.size(), source.size()); i < end; ++i) {
      if (code[i] != '\n') code[i] = ' ';
    }
  }
  return code;
}

bool declares_enum(const Source& source, const std::string& name) {
  std::istringstream words(replace_all(replace_all(code_only(source.text), "{", " "), ":", " "));
  std::string before;
  for (std::string word; words >> word; before = word) {
    if (before.ends_with("enum") && word == name) return true;
  }
  return false;
}

}  // namespace oxo
