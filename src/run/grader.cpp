#include "run/grader.hpp"

#include <algorithm>

#include "cases/shrink.hpp"
#include "leftover.hpp"
#include "passes.hpp"

namespace oxo {
namespace {

/// Holds a pass against real fresh processes until the report shows nothing unconfirmed.
class Confirmation {
 public:
  Confirmation(Solution& solution, const TestPlan& plan, const GradeOptions& options)
      : solution_(solution), plan_(plan), options_(options) {}

  Graded grade_fresh() {
    pass_ = ask_fresh(solution_, plan_, options_, solution_.emulates());
    while (true) {
      Grade grade = assessed(true);
      std::vector<std::size_t> checked = indices_of(grade);
      for (const std::size_t index : last_of_each_answer()) checked.push_back(index);
      const auto differing = ask_alone(checked);
      if (differing.empty()) return finish(std::move(grade));
      if (take_limit_noise(differing)) continue;
      if (std::any_of(differing.begin(), differing.end(),
                      [&](const Lone& lone) { return varies(lone); })) {
        return unsteady();
      }
      solution_.note("it behaves differently in a real process, so each board now gets one");
      pass_ = ask_fresh(solution_, plan_, options_, false);
    }
  }

  Graded grade_shared() {
    pass_ = ask_shared(solution_, plan_, options_);
    for (const Lone& lone : ask_alone(last_of_each_answer())) {
      if (solution_.key().accepts(plan_.cases[lone.index], lone.reply)) continue;
      if (varies(lone)) return unsteady();
      take(lone);
      pass_.inconsistent = true;
    }
    while (true) {
      Grade grade = assessed(!pass_.inconsistent);
      std::vector<Lone> differing = ask_alone(indices_of(grade));
      if (!differing.empty() && !grade.hints.empty()) {
        pass_.inconsistent = true;
        continue;
      }
      std::erase_if(differing, [&](const Lone& lone) { return find_lead_up(grade, lone); });
      if (differing.empty()) {
        grade.leftover_state |= pass_.inconsistent;
        if (grade.leftover_state) grade.pattern.clear();
        return finish(std::move(grade));
      }
      if (!take_limit_noise(differing)) return unsteady();
    }
  }

 private:
  struct Lone {
    std::size_t index = 0;
    Reply reply;
  };

  Grade assessed(bool explain) const {
    return assess(solution_.key(), plan_, pass_.replies, explain && options_.explain);
  }

  static std::vector<std::size_t> indices_of(Grade& grade) {
    std::vector<std::size_t> indices;
    for (const Counterexample* example : grade.shown()) indices.push_back(example->index);
    return indices;
  }

  /// Leftover state would show late, so these are the ones to check.
  std::vector<std::size_t> last_of_each_answer() const {
    std::map<Outcome, std::size_t> last;
    for (std::size_t i = 0; i < pass_.replies.size(); ++i) {
      if (pass_.replies[i].answered()) last[pass_.replies[i].outcome] = i;
    }
    std::vector<std::size_t> indices;
    indices.reserve(last.size());
    for (const auto& entry : last) indices.push_back(entry.second);
    return indices;
  }

  /// Confirms the replies that a real process repeats, and returns its other replies.
  std::vector<Lone> ask_alone(std::vector<std::size_t> indices) {
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    std::erase_if(indices, [&](std::size_t index) { return pass_.confirmed[index] != 0; });
    std::vector<Lone> lones(indices.size());
    in_parallel(indices.size(), options_.jobs, [&](std::size_t i) {
      lones[i] = {indices[i], solution_.alone(plan_.cases[indices[i]])};
    });
    std::erase_if(lones, [&](const Lone& lone) {
      const bool same = lone.reply.same_as(pass_.replies[lone.index]);
      if (same) take(lone);
      return same;
    });
    return lones;
  }

  void take(const Lone& lone) {
    pass_.replies[lone.index] = lone.reply;
    pass_.confirmed[lone.index] = 1;
  }

  /// A busy machine can make a board time out once. That says nothing about the other boards.
  bool take_limit_noise(const std::vector<Lone>& differing) {
    const bool noise = std::all_of(differing.begin(), differing.end(), [&](const Lone& lone) {
      return lone.reply.over_limit() || pass_.replies[lone.index].over_limit();
    });
    if (!noise) return false;
    for (const Lone& lone : differing) take(lone);
    return true;
  }

  bool varies(const Lone& lone) {
    for (int i = 0; i < 8 && !lone.reply.over_limit(); ++i) {
      if (!solution_.alone(plan_.cases[lone.index]).same_as(lone.reply)) return true;
    }
    return false;
  }

  bool find_lead_up(Grade& grade, const Lone& lone) {
    if (varies(lone)) return false;
    Counterexample& example =
        std::find_if(grade.kinds.begin(), grade.kinds.end(), [&](const FailureKind& kind) {
          return kind.simplest.index == lone.index;
        })->simplest;
    const auto lead_up = shortest_lead_up(solution_, example, simplest_of_each_outcome(plan_),
                                          pass_.histories[lone.index]);
    if (!lead_up) return false;
    example.after = *lead_up;
    grade.leftover_state = true;
    return true;
  }

  Graded unsteady() {
    Grade grade = assessed(false);
    grade.unsteady = true;
    return finish(std::move(grade));
  }

  Graded finish(Grade grade) {
    // A real process tells more about a crash.
    for (Counterexample* example : grade.shown()) example->reply = pass_.replies[example->index];
    if (grade.sampled && !grade.kinds.empty() && !grade.leftover_state && !grade.unsteady) {
      shrink(grade.kinds.front().simplest);
    }
    return {std::move(grade), std::move(pass_.replies)};
  }

  /// Moves on to a simpler board for as long as one goes wrong in the same way.
  void shrink(Counterexample& example) {
    const AnswerKey& key = solution_.key();
    GradeOptions quiet = options_;
    quiet.on_progress = [](auto, auto) {};
    for (int round = 0; round < 40; ++round) {
      const TestPlan nearby = simpler_neighbours(key, example.test_case, example.reply);
      const Pass pass = key.exercise().process == ProcessPolicy::Fresh
                            ? ask_fresh(solution_, nearby, quiet, solution_.emulates())
                            : ask_shared(solution_, nearby, quiet);
      std::size_t i = 0;
      while (i < nearby.cases.size() && !pass.replies[i].same_as(example.reply)) ++i;
      if (i == nearby.cases.size()) return;
      const Reply confirmed = solution_.alone(nearby.cases[i]);
      if (!confirmed.same_as(example.reply)) return;
      example = {plan_.cases.size(), nearby.cases[i], confirmed};
    }
  }

  Solution& solution_;
  const TestPlan& plan_;
  const GradeOptions& options_;
  Pass pass_;
};

}  // namespace

Graded grade_solution(const AnswerKey& key, const TestPlan& plan, const Submission& submission,
                      const GradeOptions& options) {
  Solution solution(key, submission, options);
  Confirmation confirmation(solution, plan, options);
  Graded graded = key.exercise().process == ProcessPolicy::Fresh ? confirmation.grade_fresh()
                                                                 : confirmation.grade_shared();
  Workspace::throw_if_interrupted();
  return graded;
}

}  // namespace oxo
