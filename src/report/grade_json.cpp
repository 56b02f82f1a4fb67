#include "core/words.hpp"
#include "report/grade.hpp"
#include "report/json.hpp"
#include "report/test_code.hpp"

namespace oxo {
namespace {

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

Json miss_json(const Exercise& exercise, const Miss& miss) {
  Json json = case_json(exercise, miss.question);
  json["expected"] = exercise.answer(miss.question.outcome).text;
  json["got"] = miss.reply.answered()
                    ? miss.reply.text
                    : std::string(kind_name(miss.reply.kind)) + ": " + miss.reply.text;
  for (const Case& before : miss.after) json["after"].push_back(before.board.plain());
  return json;
}

}  // namespace

std::string grade_json(const AnswerKey& key, const Grade& grade) {
  const Exercise& exercise = key.exercise();
  Json json = {{"exercise", exercise.id},
               {"language", key.language() ? name(*key.language()) : "command"},
               {"boards", grade.boards},
               {"exhaustive", grade.exhaustive()},
               {"wrong", grade.wrong},
               {"crashed", grade.crashed},
               {"timed_out", grade.timed_out},
               {"counterexample", nullptr},
               {"faults", Json::array()},
               {"pattern", grade.pattern.empty() ? Json() : Json(grade.pattern)},
               {"stopped_early", grade.untried > 0},
               {"leftover_state", grade.leftover_state},
               {"unsteady", grade.unsteady},
               {"kinds", Json::array()},
               {"test", nullptr}};
  for (const Hint& hint : grade.hints) {
    json["faults"].push_back(say("Your code behaves as if it {0}.", hint.clause));
  }
  for (const MissKind& kind : grade.kinds) {
    json["kinds"].push_back({{"kind", kind_name(kind.simplest.reply.kind)},
                             {"count", kind.count},
                             {"example", miss_json(exercise, kind.simplest)}});
  }
  if (!grade.kinds.empty()) {
    const Miss& miss = grade.kinds.front().simplest;
    json["counterexample"] = miss_json(exercise, miss);
    json["test"] = exercise.judge || !key.language()
                       ? input_and_output(exercise, miss).first
                       : pasteable_test(exercise, *key.language(), miss);
  }
  return json_text(json);
}

}  // namespace oxo
