// Grading for a host that cannot wait for a solution, and has no processes: it asks for a job, runs
// it, and comes back with the records.
#pragma once

#include "grade/grade.hpp"

namespace oxo {

class HostedGrading {
 public:
  struct Job {
    /// The solution is loaded anew for each line.
    bool fresh = true;
    std::vector<std::string> lines;
    double seconds = 0;
  };

  HostedGrading(const Exercise& exercise, Language language, bool explain);

  /// Nothing once the grade or the failure is known.
  std::optional<Job> next_job() const;
  void add(std::string_view records);

  const AnswerKey& key() const { return key_; }
  const Grade& grade() const { return grade_; }
  const std::vector<std::string>& notes() const { return notes_; }
  /// Why the solution cannot be graded, or "".
  const std::string& failure() const { return failure_; }

 private:
  /// Every board alone; all in one go, where the site does that; a search for the earlier board
  /// that spoils a later one; simpler boards than the counterexample.
  enum class Stage { Alone, Together, LeadUp, Shrink, Done };

  std::vector<const TestInput*> cases() const;
  bool in_one_input() const {
    return key_.exercise().program && (stage_ == Stage::Together || stage_ == Stage::LeadUp);
  }
  std::vector<Reply> read(std::string_view records);
  void add_alone(std::vector<Reply> replies);
  void add_together(const std::vector<Reply>& replies);
  void add_lead_up(const std::vector<Reply>& replies);
  void add_shrunk(const std::vector<Reply>& replies);
  void conclude(bool leftover_state);
  void shrink();

  AnswerKey key_;
  bool explain_;
  TestPlan plan_;
  Stage stage_ = Stage::Alone;
  std::vector<Reply> replies_;
  int hangs_ = 0;
  /// For LeadUp: the kind that is being searched, and the boards still to try before it.
  std::vector<bool> right_alone_;
  std::size_t kind_ = 0;
  std::vector<const TestInput*> suspects_;
  TestPlan nearby_;

  Grade grade_;
  std::vector<std::string> notes_;
  std::string failure_;
};

}  // namespace oxo
