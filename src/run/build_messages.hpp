// Turns what a compiler or a runtime has said into notes and failures for the solution's author.
#pragma once

#include "exercise/answer_key.hpp"
#include "os/failure.hpp"
#include "run/grader.hpp"
#include "source_file.hpp"
#include "tools.hpp"

namespace oxo {

struct CompileFailure : Failure {
  CompileFailure(const std::string& explained, std::string its_messages)
      : Failure(explained), messages(std::move(its_messages)) {}

  /// All that the compiler said.
  std::string messages;
};

/// Not every compiler says "error". Go says nothing else, but for a heading.
std::vector<std::string_view> error_lines(std::string_view messages);

class BuildMessages {
 public:
  /// It keeps references, and so sees the build as it stands at each call.
  BuildMessages(const AnswerKey& key, const Workspace& workspace, const Recipe& recipe,
                const SourceFile& source, const std::optional<std::vector<SourceFile>>& neighbours)
      : key_(key),
        workspace_(workspace),
        recipe_(recipe),
        source_(source),
        neighbours_(neighbours) {}

  /// Throws if the source alone shows that no build can succeed.
  void refuse_if_hopeless() const;
  std::vector<std::string> notes(const std::string& messages) const;
  /// For a game that was built without the code that gave these messages.
  std::string note_on_omissions(std::string_view messages) const;
  [[noreturn]] void fail(const std::string& messages) const;
  [[noreturn]] void fail_for_the_driver(const std::string& messages) const;

  /// A failure to build or to load, with the user's names for the files, and with its cause in the
  /// first line if the manifest knows it. A tool that is too old takes the blame.
  SolutionFailure explained(const std::string& failure, ErrorKind kind) const;
  /// The text with the names of the user's files in place of their copies'.
  std::string with_users_names(std::string text) const;

 private:
  /// The variables of each thing that an entry's `capture` or `pattern` finds.
  std::vector<Variables> matches_of(const Json& entry, std::string_view messages) const;
  /// A sentence, or "", and whether it blames a tool.
  std::pair<std::string, bool> known_cause(std::string_view failure) const;

  const AnswerKey& key_;
  const Workspace& workspace_;
  const Recipe& recipe_;
  const SourceFile& source_;
  const std::optional<std::vector<SourceFile>>& neighbours_;
};

}  // namespace oxo
