#include <stdio.h>
#include <string.h>

#include "oxo.h"

static int failures = 0;

/* Frees `result`. */
static void expect_part(char* result, const char* part) {
  if (result == NULL || strstr(result, part) == NULL) {
    printf("%s\nlacks %s\n", result == NULL ? "NULL" : result, part);
    ++failures;
  }
  oxo_free(result);
}

static void expect_failures_for_misuse(void) {
  failures += oxo_grading_job(NULL) != NULL || oxo_grading_feed(NULL, "") != 0;
  oxo_grading_add(NULL, "");
  expect_part(oxo_grading_report(NULL), "\"failure\"");
  oxo_grading_free(NULL);

  OxoGrading* grading = oxo_grading_new("programmers", "python", 1);
  expect_part(oxo_grading_report(grading), "{\"failure\":\"the grading has jobs left");
  oxo_grading_add(grading, "int\0371\036");
  failures += oxo_grading_job(grading) != NULL;
  expect_part(oxo_grading_report(grading), "{\"failure\":\"no job is waiting");
  oxo_grading_free(grading);

  const char* const records_and_causes[][2] = {
      {NULL, "records are NULL"}, {"", "no answer at all"}, {"missing\036", "no entry point"}};
  for (int i = 0; i < 3; ++i) {
    grading = oxo_grading_new("codeforces", "python", 1);
    oxo_free(oxo_grading_job(grading));
    oxo_grading_add(grading, records_and_causes[i][0]);
    expect_part(oxo_grading_report(grading), records_and_causes[i][1]);
    oxo_grading_add(grading, "");
    expect_part(oxo_grading_report(grading), "\"failure\"");
    oxo_grading_free(grading);
  }
}

int main(void) {
  expect_part(oxo_check("XXX/OO./...", NULL), "\"state\":\"x-won\"");
  expect_part(oxo_check("XXX/OO./O..", "{\"first\":\"o\"}"), "\"first\":\"O\"");
  expect_part(oxo_check("4453", "{\"game\":\"connect4\",\"moves\":true}"), "...O.../..OXX..");
  expect_part(oxo_check("XZ./.../...", NULL), "\"column\":2");
  expect_part(oxo_check(NULL, NULL), "no board");
  expect_part(oxo_check("X", "{\"k\":0}"), "\"failure\"");
  expect_part(oxo_check("X", "[[["), "\"failure\"");
  expect_part(oxo_exercises(), "programmers-160585");

  oxo_translate("{\"no board in the input\":\"nothing\"}");
  expect_part(oxo_check("", NULL), "nothing");
  oxo_translate(NULL);

  failures += oxo_grading_new("exercism", "cpp", 1) != NULL;
  OxoGrading* grading = oxo_grading_new("programmers", "python", 1);
  expect_part(oxo_grading_job(grading), "\"lines\":[\"...\\t...\\t...\",");
  for (int i = 0; i < 3; ++i) oxo_grading_add(grading, "int\0371\036timeout\0372\036");
  failures += oxo_grading_job(grading) != NULL;
  expect_part(oxo_grading_report(grading), "\"timed_out\":3");
  oxo_grading_free(grading);

  expect_failures_for_misuse();
  return failures;
}
