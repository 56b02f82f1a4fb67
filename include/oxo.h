/* The C interface to oxo. Text is UTF-8. Every char* that is returned belongs to the caller, who
 * frees it with oxo_free. docs/library.md has the options and the results. */
#ifndef OXO_H
#define OXO_H

#ifdef __cplusplus
extern "C" {
#endif

/* Referees every board in `text`: one JSON object a line, as `oxo check --format json` prints them.
 * `options` is a JSON object such as {"first":"o"}, or NULL. Senseless options give one line,
 * {"failure":"..."}. */
char* oxo_check(const char* text, const char* options);

/* The built-in exercises, as `oxo exercises --format json` prints them. */
char* oxo_exercises(void);

/* The languages, a JSON object a line. */
char* oxo_languages(void);

/* Grading for a host that runs the solution itself, as the web page does. */
typedef struct OxoGrading OxoGrading; /* NOLINT */

/* NULL if the exercise is unknown, or has no entry point in this language. */
OxoGrading* oxo_grading_new(const char* exercise, const char* language, int hints);
/* The job to run now, as a JSON object, or NULL once the report is ready. */
char* oxo_grading_job(OxoGrading* grading);
/* Optional: whole records of that job, while it is still running. Returns 0 once no more are
 * needed, and the host may then end the job. */
int oxo_grading_feed(OxoGrading* grading, const char* records);
/* Finishes the job, with the driver's records that have not been fed. They may stop early, at a
 * "timeout" or an "overrun" record. */
void oxo_grading_add(OxoGrading* grading, const char* records);
/* {"text":"...","notes":[...],"grade":{...}}, or {"failure":"..."} if the solution cannot run, a
 * job is left, or one of these functions was given NULL or called out of order. */
char* oxo_grading_report(OxoGrading* grading);
void oxo_grading_free(OxoGrading* grading);

/* Replaces the English sentences by those of a JSON object, or restores them for NULL. No other
 * thread may be using oxo meanwhile. */
void oxo_translate(const char* sentences);

void oxo_free(char* text);

#ifdef __cplusplus
}
#endif

#endif
