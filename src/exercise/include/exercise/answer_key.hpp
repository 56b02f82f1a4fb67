// What a solution's raw output means, and whether it is right.
#pragma once

#include <span>

#include "exercise/driver_protocol.hpp"
#include "exercise/test_case.hpp"

namespace oxo {

struct Reply {
  enum class Kind : std::uint8_t {
    NotAsked,
    Answer,
    Unreadable,
    Crash,
    OutOfMemory,
    Flood,
    TimedOut
  };
  Kind kind = Kind::NotAsked;
  /// For an Answer: the first outcome that has this answer.
  Outcome outcome = Outcome::XWon;
  /// The answer, what stood in its place, or what went wrong.
  std::string text;
  /// For Unreadable: a program printed an answer, but a prompt or other text with it.
  bool has_extra_text = false;

  bool asked() const { return kind != Kind::NotAsked; }
  bool answered() const { return kind == Kind::Answer; }
  bool crashed() const {
    return kind == Kind::Crash || kind == Kind::OutOfMemory || kind == Kind::Flood;
  }
  bool over_limit() const {
    return kind == Kind::OutOfMemory || kind == Kind::Flood || kind == Kind::TimedOut;
  }
  /// The details of two crashes may differ.
  bool same_as(const Reply& other) const { return kind == other.kind && outcome == other.outcome; }
};

class AnswerKey {
 public:
  /// Without a language, answers are as `oxo answer` prints them.
  explicit AnswerKey(const Exercise& exercise, std::optional<Language> language = std::nullopt);

  const Exercise& exercise() const { return *exercise_; }
  std::optional<Language> language() const { return language_; }

  /// Empty for a program or a command.
  const EntryPoint& entry_point() const { return entry_; }

  /// The first outcome whose answer a solution cannot tell from this one's.
  Outcome canonical(Outcome outcome) const { return canonical_[static_cast<std::size_t>(outcome)]; }
  /// What a solution in this language gives for it.
  const std::string& text(Outcome outcome) const;
  /// The same for a sentence: in quotes, unless it is a number or a truth value.
  std::string quoted(Outcome outcome) const;
  Reply reply(Outcome outcome) const;

  bool accepts(const TestCase& test_case, Outcome given) const;
  bool accepts(const TestCase& test_case, const Reply& given) const {
    return given.answered() && accepts(test_case, given.outcome);
  }

  /// The whole output of a program for one board.
  Reply read_output(std::string_view output) const;
  Reply read_record(const Record& record) const;

 private:
  template <class Matches>
  std::optional<Reply> find(Matches matches) const;
  Reply read_value(std::string_view tag, std::string_view value) const;
  Reply read_thrown(const Record& record) const;

  const Exercise* exercise_;
  std::optional<Language> language_;
  EntryPoint entry_;
  std::array<Outcome, outcome_count> canonical_{};
};

/// An answer as the name of an enum's member: IN_PROGRESS in Java, InProgress in C#.
std::string member_name(std::string_view answer, Language language);
/// All of them, with commas between.
std::string enum_members(const Exercise& exercise, Language language);

}  // namespace oxo
