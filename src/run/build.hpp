// From a source file to a driver that is ready to run, by the language's manifest.
#pragma once

#include "build_messages.hpp"
#include "call_table.hpp"
#include "discover/outline.hpp"
#include "exercise/answer_key.hpp"
#include "inspection.hpp"
#include "os/failure.hpp"
#include "run/grader.hpp"
#include "source_file.hpp"
#include "tools.hpp"

namespace oxo {

class Build {
 public:
  /// Throws a Failure for a missing tool, a compile error or a missing entry point.
  Build(const AnswerKey& key, const Submission& submission, std::size_t memory_limit,
        const Workspace& workspace);

  /// With the variables and the facts of the attempt that succeeded.
  const Recipe& recipe() const { return recipe_; }
  const SourceFile& source() const { return source_; }
  /// Their places among the manifest's attempts. The last is the one that succeeded.
  const std::set<std::size_t>& attempts_made() const { return attempts_made_; }
  /// Only a game has one.
  const Outline& outline() const { return *outline_; }
  const std::vector<std::string>& notes() const { return notes_; }
  const BuildMessages& messages() const { return messages_; }
  /// Null if the language has none, and for a game or a text that oxo has made.
  Inspection* inspection() { return inspection_ ? &*inspection_ : nullptr; }

 private:
  /// Forgets the neighbours, and all that was learned from them.
  void start_alone();
  void write_copy(const SourceFile& file) const;
  void learn_from(const SourceFile& file);
  /// The messages of the nearest miss, unless an attempt succeeds. If a name is given, each attempt
  /// starts with the neighbour that supplies it.
  std::optional<std::string> failure_of_attempts(const std::string& name_from_beside);
  /// Whether the solution compiles, with any neighbours that it turns out to need.
  bool attempt(std::string& messages, bool may_omit);
  /// Leaves the code that the messages reject out of the copies. Returns whether there was any.
  bool omit_rejected(const std::string& messages);
  void write_files() const;
  bool run_steps(std::string& messages);
  /// Whether a name that the messages miss was found, so that another build is worth trying.
  bool supply_a_name(const std::string& messages);
  /// The same for files that are no source, such as those that Go embeds.
  bool supply_files(const std::string& messages) const;
  SourceFile* supplier_of(const std::string& name);
  /// False if there is none, or if it is in use already.
  bool add_supplier_of(const std::string& name);
  bool add_site_supplies(const std::set<std::string>& names);

  const AnswerKey& key_;
  const Workspace& workspace_;
  Recipe recipe_;
  SyntaxQuery query_;
  SourceFile source_;
  std::string encoding_;
  std::span<const std::string> other_submissions_;
  std::optional<Outline> outline_;
  std::set<std::size_t> attempts_made_;
  /// They are read only once a name is missing. Those that were tried have an alias.
  std::optional<std::vector<SourceFile>> neighbours_;
  BuildMessages messages_;
  std::set<std::string> first_facts_;
  std::set<const Json*> finished_steps_;
  std::vector<std::string> notes_;
  std::optional<Inspection> inspection_;
};

}  // namespace oxo
