// A solution's answers, as something to hold a model against.
#pragma once

#include "exercise/answer_key.hpp"
#include "faults/model.hpp"

namespace oxo {

class Evidence {
 public:
  /// A reply for each test case.
  Evidence(const AnswerKey& key, std::span<const TestCase> cases, std::span<const Reply> replies)
      : key_(key), cases_(cases), replies_(replies), facts_(cases.size()) {}

  std::size_t size() const { return cases_.size(); }
  const AnswerKey& key() const { return key_; }
  const Exercise& exercise() const { return key_.exercise(); }
  const TestCase& test_case(std::size_t i) const { return cases_[i]; }
  const Reply& reply(std::size_t i) const { return replies_[i]; }
  bool wrong(std::size_t i) const { return !key_.accepts(cases_[i], replies_[i]); }

  const Facts& facts(std::size_t i) const {
    if (!facts_[i]) facts_[i].emplace(exercise(), cases_[i]);
    return *facts_[i];
  }

  /// Whether `outcome` is the solution's answer. Where two answers are right, either will do.
  bool matches(std::size_t i, Outcome outcome) const {
    if (!wrong(i)) return key_.accepts(cases_[i], outcome);
    return replies_[i].answered() && key_.canonical(outcome) == replies_[i].outcome;
  }

  /// Whether this is just what the solution did. The details of two crashes may differ.
  bool gave(std::size_t i, const Reply& reply) const {
    return replies_[i].same_as(reply) &&
           (reply.kind != Reply::Kind::Unreadable || replies_[i].text == reply.text);
  }

  /// Whether the model gives every one of the solution's answers.
  bool fits(const Model& model) const;
  /// The test cases on which it does not.
  std::vector<std::size_t> mismatches(const Model& model) const;

 private:
  const AnswerKey& key_;
  std::span<const TestCase> cases_;
  std::span<const Reply> replies_;
  mutable std::vector<std::optional<Facts>> facts_;
  /// The boards that refuted earlier models. They refute most later ones too.
  mutable std::vector<std::size_t> refuters_;
};

}  // namespace oxo
