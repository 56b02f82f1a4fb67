#include "grade/grading.hpp"

#include <algorithm>
#include <map>

#include "cases/telling_order.hpp"
#include "minimise.hpp"
#include "text/say.hpp"

namespace oxo {

namespace {

std::vector<const TestCase*> first_of_each_outcome(Boards boards) {
  std::set<Outcome> seen;
  std::vector<const TestCase*> firsts;
  for (const TestCase* board : boards) {
    if (seen.insert(board->outcome).second) firsts.push_back(board);
  }
  return firsts;
}

std::vector<const TestCase*> order_of_asking(const TestPlan& plan,
                                             const std::set<const TestCase*>& first) {
  std::vector<const TestCase*> order = telling_order(plan);
  std::erase_if(order, [&](const TestCase* board) { return first.contains(board); });
  order.insert(order.begin(), first.begin(), first.end());
  return order;
}

}  // namespace

class Grading::Procedure {
 public:
  Procedure(const AnswerKey& key, const TestPlan& plan, GradingOptions options)
      : key_(key),
        plan_(plan),
        options_(std::move(options)),
        order_(order_of_asking(plan, options_.asked_first)),
        log_(key, plan),
        queue_(key, options_),
        grade_{{.untried = plan.cases.size()}, {}, {}, !plan.exhaustive},
        examiner_(key, options_, queue_, log_, grade_),
        task_(run()) {}

 private:
  friend class Grading;

  bool site_gives_fresh_state() const { return key_.exercise().process == ProcessPolicy::Fresh; }
  bool is_consistent() const { return !grade_.leftover_state && !grade_.unsteady; }

  Task<> run() {
    if (site_gives_fresh_state()) {
      co_await ask_as_a_fresh_site_does();
    } else if (options_.is_stateless) {
      co_await ask_in_one_pass();
    } else {
      co_await ask_as_a_sharing_site_does();
    }
    // What a cross-check finds may change which boards are shown, and those are then checked too.
    for (bool changed = true; changed;) {
      grade_.replies = log_.replies();
      static_cast<Assessment&>(grade_) = assess(key_, plan_, grade_.replies);
      changed = co_await cross_check();
      if (changed || !is_consistent()) continue;
      co_await shrink_the_first_counterexample();
      if (options_.explain && !grade_.stopped_early()) explain(grade_, key_, plan_, grade_.replies);
      changed = co_await cross_check();
    }
    // The last cross-check may have got a fuller account of a crash.
    for (const TestCase* board : checked_)
      grade_.replies[board - plan_.cases.data()] = log_.reply(*board);
    grade_.bindings = queue_.bindings();
    for (Counterexample* example : grade_.shown()) {
      if (example->index < plan_.cases.size()) example->reply = grade_.replies[example->index];
    }
    if (grade_.leftover_state && !grade_.unsteady) co_await find_lead_ups();
  }

  Task<> ask_as_a_fresh_site_does() {
    examiner_.expect(order_.size(), 1);
    co_await examiner_.ask_on_fresh_state(order_);

    // Each board has had one try so far, which cannot show answers that come by chance.
    constexpr std::size_t most_asked_again = 32;
    std::vector<const TestCase*> wrong;
    for (const TestCase* board : order_) {
      if (wrong.size() == most_asked_again || examiner_.stopped()) break;
      const Reply& reply = log_.decisive(*board).reply();
      if (!key_.accepts(*board, reply) && !reply.over_limit()) wrong.push_back(board);
    }
    co_await examiner_.ask_on_fresh_state(wrong);
  }

  /// One process gets every board whatever the number of jobs, so that the grade of code that keeps
  /// state or memory does not depend on the machine. A second pass shows what that order hides.
  Task<> ask_as_a_sharing_site_does() {
    examiner_.expect(order_.size(), 2);
    const bool emulates = queue_.site_mode() == Job::Mode::Calls && examiner_.emulates();
    if (!emulates) {
      co_await ask_a_few_alone();
      if (prints_a_prompt()) grade_.early_stop = EarlyStop::Failures;
    }
    Task<> together = examiner_.ask_together(order_, Pass::Together);
    if (emulates) co_await examiner_.ask_on_fresh_state(order_);
    if (emulates && !examiner_.emulates()) co_await ask_a_few_alone();
    if (!emulates || !examiner_.emulates()) co_await ask_in_a_second_order();
    co_await together;
  }

  /// Without state, a second pass would only make the same calls again.
  Task<> ask_in_one_pass() {
    examiner_.expect(order_.size(), 1);
    Task<> together = examiner_.ask_together(order_, Pass::Together);
    co_await ask_a_few_alone();
    co_await together;
  }

  Task<> ask_in_a_second_order() {
    const std::vector<const TestCase*> boards = boards_of(plan_);
    co_await examiner_.ask_together(boards, Pass::TogetherInOrder);
  }

  Task<> ask_a_few_alone() {
    const std::vector<const TestCase*> boards = first_of_each_outcome(order_);
    co_await examiner_.ask_each_alone(boards);
  }

  /// Among many boards a prompt spoils only some lines, which would look like leftover state.
  bool prints_a_prompt() const {
    std::size_t asked = 0;
    for (const TestCase* board : order_) {
      const Reply* reply = log_.alone(*board);
      if (reply != nullptr && !reply->has_extra_text) return false;
      asked += reply != nullptr ? 1 : 0;
    }
    return asked > 0;
  }

  /// The boards that the report would show, the first that got different replies, and a few that
  /// would show emulated state to be unlike the real thing.
  std::vector<const TestCase*> boards_to_cross_check() {
    std::vector<const TestCase*> boards;
    constexpr std::size_t most_disputed = 3;
    std::map<Outcome, const TestCase*> last_of_each_answer;
    for (const TestCase* board : order_) {
      if (log_.of(*board).empty() || queue_.interrupted()) continue;
      if (boards.size() < most_disputed && log_.disputed(*board)) boards.push_back(board);
      // State that the emulation fails to reset builds up, so it shows best late in a job.
      const Reply& reply = log_.of(*board).front().reply();
      if (site_gives_fresh_state() && reply.answered() && time_factor(*board) == 1) {
        last_of_each_answer[reply.outcome] = board;
      }
    }
    for (const auto& entry : last_of_each_answer) boards.push_back(entry.second);
    for (const Counterexample* example : grade_.shown()) {
      if (example->index < plan_.cases.size()) boards.push_back(&plan_.cases[example->index]);
    }
    std::erase_if(boards, [&](const TestCase* board) { return !checked_.insert(board).second; });
    return boards;
  }

  /// Holds boards against a real process of their own, and finds the cause of each difference.
  /// Returns whether there was any.
  Task<bool> cross_check() {
    if (grade_.unsteady || examiner_.keeps_going_over_limits()) co_return false;
    const std::vector<const TestCase*> boards = boards_to_cross_check();
    std::vector<Task<Reply>> asked;
    asked.reserve(boards.size());
    for (const TestCase* board : boards) asked.push_back(examiner_.ask_alone(*board));
    co_await all_of(asked);

    bool found = false;
    for (const TestCase* board : boards) {
      const std::optional<Observation> odd = unlike_alone(*board);
      if (!odd) continue;
      found = true;
      const bool is_emulated = odd->pass() == Pass::Emulated;
      if (grade_.leftover_state && !is_emulated) continue;
      grade_.unsteady = co_await comes_by_chance(*board, *odd);
      if (grade_.unsteady) {
        grade_.leftover_state = false;
        break;
      }
      if (is_emulated) {
        co_await do_without_emulation();
        break;
      }
      grade_.leftover_state = true;
    }
    co_return found;
  }

  /// A reply that differs from the board's reply alone. An emulated one goes first, because it puts
  /// others in doubt.
  std::optional<Observation> unlike_alone(const TestCase& board) const {
    const Reply* alone = log_.alone(board);
    std::optional<Observation> odd;
    for (const Observation& each : log_.of(board)) {
      if (alone == nullptr || log_.agree(board, each.reply(), *alone)) continue;
      if (!odd || each.pass() == Pass::Emulated) odd = each;
    }
    return odd;
  }

  /// Leftover state gives the same replies whenever a process gets the same boards, and chance does
  /// not. So both sides of the difference are played again.
  Task<bool> comes_by_chance(const TestCase& board, Observation odd) {
    if (odd.pass() == Pass::Alone) co_return true;
    // A long history gives chance many boards to show on, so one replay of it is enough.
    constexpr int most_replays = 5;
    constexpr std::size_t long_history = 2000;
    const Transcript alone{Pass::Alone, {&board}, {*log_.alone(board)}};
    const bool is_slow = odd.reply().over_limit() || alone.replies[0].over_limit();
    for (int replay = 0; replay < (is_slow ? 1 : most_replays) && !queue_.interrupted(); ++replay) {
      const bool skips_history = replay > 0 && odd.position > long_history;
      Task<bool> alone_differs = differs_when_replayed(alone, 1);
      Task<bool> odd_differs =
          differs_when_replayed(*odd.transcript, skips_history ? 0 : odd.position + 1);
      const bool first = co_await alone_differs;
      const bool second = co_await odd_differs;
      if (first || second) co_return true;
    }
    // With the replays cut short, all that is known is that the replies differ.
    co_return queue_.interrupted() && odd.pass() != Pass::Emulated;
  }

  Task<bool> differs_when_replayed(const Transcript& transcript, std::size_t count) {
    if (count == 0) co_return false;
    const Job::Mode mode =
        transcript.pass == Pass::Emulated ? Job::Mode::EmulatedFresh : queue_.site_mode();
    const std::vector<Reply> again =
        co_await examiner_.try_once(Boards(transcript.boards).first(count), mode);
    for (std::size_t i = 0; i < again.size(); ++i) {
      const bool agrees = log_.agree(*transcript.boards[i], again[i], transcript.replies[i]);
      if (!agrees && !again[i].over_limit()) co_return true;
    }
    co_return false;
  }

  Task<> do_without_emulation() {
    examiner_.distrust_emulation();
    checked_.clear();
    if (site_gives_fresh_state()) {
      co_await ask_as_a_fresh_site_does();
      co_return;
    }
    // The emulation may have been what stopped the first pass.
    std::vector<const TestCase*> untried = order_;
    std::erase_if(untried, [&](const TestCase* board) { return !log_.of(*board).empty(); });
    examiner_.expect(order_.size(), 1);
    co_await examiner_.ask_together(untried, Pass::Together);
    co_await ask_a_few_alone();
    co_await ask_in_a_second_order();
  }

  Task<> shrink_the_first_counterexample() {
    if (!grade_.sampled || grade_.kinds.empty() || examiner_.keeps_going_over_limits()) co_return;
    Counterexample& example = grade_.kinds.front().simplest;
    const bool shrank = co_await shrink(examiner_, queue_, key_, example);
    if (shrank) example.index = plan_.cases.size();
  }

  Task<> find_lead_ups() {
    const std::vector<const TestCase*> likely = first_of_each_outcome(boards_of(plan_));
    for (FailureKind& kind : grade_.kinds) {
      const TestCase& board = plan_.cases[kind.simplest.index];
      const Reply* alone = log_.alone(board);
      if (alone == nullptr || alone->same_as(kind.simplest.reply)) continue;
      const std::vector<const TestCase*> lead_up = co_await shortest_lead_up(
          examiner_, queue_, kind.simplest, likely, log_.decisive(board).history());
      for (const TestCase* before : lead_up) kind.simplest.after.push_back(*before);
    }
  }

  const AnswerKey& key_;
  const TestPlan& plan_;
  GradingOptions options_;
  std::vector<const TestCase*> order_;
  ReplyLog log_;
  std::set<const TestCase*> checked_;
  JobQueue queue_;
  Grade grade_;
  Examiner examiner_;
  /// It starts at once and uses all the other members, so it comes last.
  Task<> task_;
};

Grading::Grading(const AnswerKey& key, const TestPlan& plan, GradingOptions options)
    : procedure_(std::make_unique<Procedure>(key, plan, std::move(options))) {}

Grading::~Grading() = default;

const Job* Grading::take_job() { return procedure_->queue_.take(); }

void Grading::finish(const Job& job, JobResult result) {
  procedure_->queue_.finish(job, std::move(result));
}

void Grading::interrupt(EarlyStop reason) {
  if (done() || procedure_->queue_.interrupted()) return;
  procedure_->queue_.interrupt();
  procedure_->grade_.early_stop = reason;
}

bool Grading::done() const { return procedure_->task_.done() || !failure().empty(); }

const std::string& Grading::failure() const { return procedure_->queue_.failure(); }

ErrorKind Grading::failure_kind() const { return procedure_->queue_.failure_kind(); }

const Grade& Grading::grade() const { return procedure_->grade_; }

std::span<const TestCase* const> Grading::order() const { return procedure_->order_; }

}  // namespace oxo
