#include "core/words.hpp"
#include "exercise/call_reader.hpp"
#include "report/grade.hpp"
#include "report/json.hpp"
#include "report/test_code.hpp"

namespace oxo {
namespace {

std::string_view result_name(Grade::Result result) {
  switch (result) {
    case Grade::Result::Right: return "right";
    case Grade::Result::Wrong: return "wrong";
    case Grade::Result::TooSlow: return "too-slow";
    case Grade::Result::Unfinished: break;
  }
  return "unfinished";
}

std::string_view kind_name(Reply::Kind kind) {
  switch (kind) {
    case Reply::Kind::Unreadable: return "unreadable";
    case Reply::Kind::Crash: return "crash";
    case Reply::Kind::OutOfMemory: return "memory";
    case Reply::Kind::Flood: return "output";
    case Reply::Kind::TimedOut: return "timeout";
    default: return "wrong-answer";
  }
}

Json counterexample_json(const AnswerKey& key, const Counterexample& example) {
  const Exercise& exercise = key.exercise();
  Json json = case_json(exercise, example.test_case);
  json["expected"] = exercise.answer(example.test_case.outcome).text;
  json["got"] = example.reply.answered()
                    ? example.reply.text
                    : std::string(kind_name(example.reply.kind)) + ": " + example.reply.text;
  if (const auto call = wrong_call(key, example.test_case, example.reply)) {
    json["expected"] = call->wanted(example.test_case.outcome).text();
    json["function"] = call->check->full_name();
    json["call"] = call_text(exercise, example.test_case.board, *call);
  }
  for (const TestInput& before : example.after) json["after"].push_back(before.board.plain());
  return json;
}

}  // namespace

Json grade_json(const AnswerKey& key, const Grade& grade) {
  const Exercise& exercise = key.exercise();
  Json json = {{"exercise", exercise.id},
               {"language", key.language() ? key.language()->name : "command"},
               {"boards", grade.boards},
               {"exhaustive", grade.exhaustive()},
               {"wrong", grade.wrong},
               {"crashed", grade.crashed},
               {"timed_out", grade.timed_out},
               {"counterexample", nullptr},
               {"faults", Json::array()},
               {"fault_codes", Json::array()},
               {"partial_fault", nullptr},
               {"pattern", grade.pattern.empty() ? Json() : Json(grade.pattern)},
               {"stopped_early", grade.stopped_early()},
               {"leftover_state", grade.leftover_state},
               {"unsteady", grade.unsteady},
               {"kinds", Json::array()},
               {"test", nullptr},
               {"result", result_name(grade.result())},
               {"untried", grade.untried},
               {"slow", grade.slow},
               {"leaks_memory", grade.leaks_after.has_value()},
               {"extra_output", grade.prints_extra_text()}};
  for (std::size_t i = 0; key.calls_checks() && i < exercise.checks.size(); ++i) {
    if (i == 0) json["function"] = exercise.checks[i].full_name();
    json["checks"].push_back(
        {{"function", exercise.checks[i].full_name()}, {"wrong", grade.wrong_in_check(i)}});
  }
  for (const Hint& hint : grade.hints) {
    json["faults"].push_back(say("Your code behaves as if it {0}.", hint.clause));
    json["fault_codes"].push_back(hint.code);
  }
  if (const auto& partial = grade.partial) {
    json["partial_fault"] = {{"code", partial->hint.code},
                             {"explained", partial->explained},
                             {"unexplained", grade.wrong - partial->explained}};
  }
  for (const FailureKind& kind : grade.kinds) {
    json["kinds"].push_back({{"kind", kind_name(kind.simplest.reply.kind)},
                             {"count", kind.count},
                             {"example", counterexample_json(key, kind.simplest)}});
  }
  if (!grade.kinds.empty()) {
    const Counterexample& example = grade.kinds.front().simplest;
    json["counterexample"] = counterexample_json(key, example);
    json["test"] = exercise.program || !key.language()
                       ? input_and_output(exercise, example).first
                       : pasteable_test(key, grade.bindings, example);
  }
  return json;
}

}  // namespace oxo
