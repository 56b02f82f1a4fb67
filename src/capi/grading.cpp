#include "capi.hpp"
#include "grade/hosted_grading.hpp"
#include "oxo.h"
#include "report/exercises.hpp"
#include "report/grade.hpp"

struct OxoGrading : oxo::HostedGrading {
  using HostedGrading::HostedGrading;
};

char* oxo_exercises() { return oxo::hand_over(exercises_json(oxo::built_in_exercises())); }

OxoGrading* oxo_grading_new(const char* exercise, const char* language, int hints) {
  const oxo::Exercise* found =
      exercise != nullptr && language != nullptr ? oxo::find_exercise(exercise) : nullptr;
  for (const oxo::Language each : oxo::all_languages) {
    if (found == nullptr || name(each) != language) continue;
    if (found->program || found->entry_points.contains(each))
      return new OxoGrading(*found, each, hints != 0);
  }
  return nullptr;
}

char* oxo_grading_job(OxoGrading* grading) {
  const auto job = grading->next_job();
  if (!job) return nullptr;
  const oxo::Exercise& exercise = grading->key().exercise();
  const oxo::EntryPoint entry =
      exercise.program ? oxo::EntryPoint{} : exercise.entry_points.at(*grading->key().language());
  return oxo::hand_over(oxo::json_text({{"fresh", job->fresh},
                                        {"program", exercise.program.has_value()},
                                        {"shape", name(exercise.shape)},
                                        {"name", entry.name},
                                        {"owner", entry.owner},
                                        {"seconds", static_cast<int>(job->seconds)},
                                        {"lines", job->lines}}));
}

void oxo_grading_add(OxoGrading* grading, const char* records) { grading->add(records); }

char* oxo_grading_report(OxoGrading* grading) {
  using namespace oxo;
  if (!grading->failure().empty()) return hand_over_failure(grading->failure());
  return hand_over(
      json_text({{"text", grade_text(grading->key(), grading->grade(), {.wraps = false})},
                 {"notes", grading->notes()},
                 {"grade", parse_json(grade_json(grading->key(), grading->grade()))}}));
}

void oxo_grading_free(OxoGrading* grading) { delete grading; }
