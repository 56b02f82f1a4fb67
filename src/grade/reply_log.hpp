// Every reply that a solution gave, with the circumstances. The grade is worked out from this.
#pragma once

#include <list>

#include "cases/test_plan.hpp"
#include "job_queue.hpp"

namespace oxo {

/// The ways in which a board is asked.
enum class Pass : std::uint8_t {
  /// On emulated fresh state.
  Emulated,
  /// In a process that gets many boards, the most telling first.
  Together,
  /// The same, with the simplest first.
  TogetherInOrder,
  /// In a real process of its own.
  Alone,
};

/// The boards that one process answered.
struct Transcript {
  Pass pass = Pass::Alone;
  std::vector<const TestCase*> boards;
  std::vector<Reply> replies;
};

/// One reply of a transcript.
struct Observation {
  const Transcript* transcript = nullptr;
  std::size_t position = 0;

  Pass pass() const { return transcript->pass; }
  const Reply& reply() const { return transcript->replies[position]; }
  /// The boards that the same process had been given before.
  Boards history() const { return Boards(transcript->boards).first(position); }
};

class ReplyLog {
 public:
  ReplyLog(const AnswerKey& key, const TestPlan& plan)
      : key_(key), plan_(plan), observations_(plan.cases.size()) {}

  /// The replies are for the first of the boards.
  void add(Pass pass, Boards boards, std::vector<Reply> replies);
  void forget(Pass pass);

  const std::vector<Observation>& of(const TestCase& board) const {
    return observations_[&board - plan_.cases.data()];
  }
  /// Null if the board has not been asked alone.
  const Reply* alone(const TestCase& board) const;
  /// The observation that counts for an answered board: a wrong one, if there is any.
  Observation decisive(const TestCase& board) const;
  /// The decisive reply, or none for a board that was not asked.
  Reply reply(const TestCase& board) const;
  /// That for each test case of the plan.
  std::vector<Reply> replies() const;

  /// Whether the two are the same, or both right.
  bool agree(const TestCase& board, const Reply& a, const Reply& b) const;
  /// Whether any two of the board's replies do not agree.
  bool disputed(const TestCase& board) const;

 private:
  const AnswerKey& key_;
  const TestPlan& plan_;
  std::list<Transcript> transcripts_;
  std::vector<std::vector<Observation>> observations_;
};

}  // namespace oxo
