/* A program written against the oxo.h of 0.1.0. It prints what it gets, for results.jsonl to judge.
 *
 *   host grade EXERCISE LANGUAGE SOLUTION FAULT [no-hints]
 *   host check TEXT [OPTIONS]
 *   host exercises
 *
 * It takes jobs as they come, because their number, size and order are no part of the promise. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "oxo.h"

static void require(bool holds, const char* what) {
  if (holds) return;
  fprintf(stderr, "host: expected %s\n", what);
  exit(9);
}

static bool same(const char* one, const char* other) { return strcmp(one, other) == 0; }

typedef struct {
  char* bytes;
  size_t size, room;
} Text;

static void append(Text* text, const char* more) {
  const size_t size = strlen(more);
  if (text->size + size >= text->room) {
    text->room = 2 * (text->size + size) + 1;
    char* grown = realloc(text->bytes, text->room);
    require(grown != NULL, "memory");
    text->bytes = grown;
  }
  memcpy(text->bytes + text->size, more, size + 1);
  text->size += size;
}

static void add_record(Text* records, const char* tag, const char* fields) {
  append(records, tag);
  if (fields != NULL) append(records, "\x1f");
  if (fields != NULL) append(records, fields);
  append(records, "\x1e");
}

/* Jobs are read as JSON, so that new fields, another order and white space do no harm. */

static char peek(char** at) {
  *at += strspn(*at, " \t\r\n");
  return **at;
}

static bool take(char** at, const char* token) {
  peek(at);
  if (strncmp(*at, token, strlen(token)) != 0) return false;
  *at += strlen(token);
  return true;
}

/* Decodes in place. Only ASCII matters here, so any other escaped character becomes "?". */
static char* read_string(char** at) {
  static const char letters[] = "\"\\/bfnrt";
  require(take(at, "\""), "a string");
  char *start = *at, *in = start, *out = start;
  for (; *in != '"'; ++in) {
    require(*in != '\0', "the end of a string");
    if (*in != '\\') {
      *out++ = *in;
    } else if (*++in == 'u') {
      unsigned code = 0;
      require(sscanf(in + 1, "%4x", &code) == 1, "a code point");
      *out++ = code < 128 ? (char)code : '?';
      in += 4;
    } else {
      require(*in != '\0' && strchr(letters, *in) != NULL, "an escape");
      *out++ = "\"\\/\b\f\n\r\t"[strchr(letters, *in) - letters];
    }
  }
  *out = '\0';
  *at = in + 1;
  return start;
}

static int read_truth(char** at) {
  if (take(at, "true")) return 1;
  require(take(at, "false"), "true or false");
  return 0;
}

static void skip_value(char** at) {
  for (int depth = 0; depth > 0 || (peek(at) != ',' && **at != '}');) {
    const char next = peek(at);
    require(next != '\0', "the end of a value");
    depth += (next == '[' || next == '{') - (next == ']' || next == '}');
    if (next == '"') {
      read_string(at);
    } else {
      ++*at;
    }
  }
}

typedef struct {
  int fresh, program;
  const char *shape, *name, *owner;
  long seconds;
  /* The list is left as JSON, to be read a line at a time. */
  char* lines;
} Job;

static Job read_job(char* at) {
  Job job = {.fresh = -1, .program = -1};
  require(take(&at, "{"), "an object");
  do {
    const char* key = read_string(&at);
    require(take(&at, ":"), "a colon");
    if (same(key, "fresh")) {
      job.fresh = read_truth(&at);
    } else if (same(key, "program")) {
      job.program = read_truth(&at);
    } else if (same(key, "shape")) {
      job.shape = read_string(&at);
    } else if (same(key, "name")) {
      job.name = read_string(&at);
    } else if (same(key, "owner")) {
      job.owner = read_string(&at);
    } else if (same(key, "seconds")) {
      job.seconds = strtol(at, &at, 10);
    } else if (same(key, "lines")) {
      job.lines = at;
      require(take(&at, "["), "a list of lines");
      for (; !take(&at, "]"); take(&at, ",")) {
        require(take(&at, "\""), "a line");
        for (; *at != '"'; at += *at == '\\' ? 2 : 1) require(*at != '\0', "the end of a line");
        ++at;
      }
    } else {
      skip_value(&at);
    }
  } while (take(&at, ","));
  require(take(&at, "}"), "whole seconds, and the end of the job");
  require(job.fresh >= 0 && job.program >= 0 && job.shape && job.name && job.owner &&
              job.seconds > 0 && job.lines,
          "every field of a job");
  return job;
}

/* The solutions share a referee that owes nothing to the library. */

typedef enum { FirstWon, SecondWon, Draw, FirstNext, SecondNext, Early, Twice, Late } Outcome;

typedef struct {
  /* Each row but the last ends in a tab. */
  const char* cells;
  int width, height, k;
} Grid;

static const char* fault = "";
/* A solution's global, which only a new process resets. */
static int leftover_lead = 0;

static bool holds_mark(Grid grid, int row, int column, char mark) {
  return row >= 0 && row < grid.height && column >= 0 && column < grid.width &&
         grid.cells[row * (grid.width + 1) + column] == mark;
}

/* Returns 0 for no line, 1 if one move can have made all the lines, and otherwise 2. */
static int wins(Grid grid, char mark) {
  static const int steps[4][2] = {{0, 1}, {1, 1}, {1, -1}, {1, 0}};
  unsigned char* shared = calloc((size_t)grid.width * grid.height, 1);
  require(shared != NULL, "memory");
  int runs = 0, most = 0;
  for (int way = 0; way < (same(fault, "no-columns") ? 3 : 4); ++way) {
    const int down = steps[way][0], right = steps[way][1];
    for (int row = 0; row < grid.height; ++row) {
      for (int column = 0; column < grid.width; ++column) {
        if (holds_mark(grid, row - down, column - right, mark)) continue;
        int length = 0;
        while (holds_mark(grid, row + length * down, column + length * right, mark)) ++length;
        if (length < grid.k) continue;
        ++runs;
        for (int i = length - grid.k; i < grid.k; ++i) {
          const int count = ++shared[(row + i * down) * grid.width + column + i * right];
          if (count > most) most = count;
        }
      }
    }
  }
  free(shared);
  return runs == 0 ? 0 : most == runs ? 1 : 2;
}

/* `marks` has the starter's symbol, the other player's and that of an empty cell. */
static Outcome outcome_of(const char* cells, int k, const char* marks) {
  Grid grid = {cells, (int)strcspn(cells, "\t"), 1, k};
  int lead = same(fault, "stateful") ? leftover_lead : 0;
  for (const char* cell = cells; *cell != '\0'; ++cell) {
    require(*cell == '\t' || strchr(marks, *cell) != NULL, "the exercise's symbols");
    grid.height += *cell == '\t';
    lead += (*cell == marks[0]) - (*cell == marks[1]);
  }
  require((int)strlen(cells) == grid.height * (grid.width + 1) - 1, "rows of one length");
  leftover_lead = lead;
  if (lead < 0) return Early;
  if (lead > 1) return Twice;
  const int first = wins(grid, marks[0]), second = wins(grid, marks[1]);
  if (first > 0) return first == 1 && second == 0 && lead == 1 ? FirstWon : Late;
  if (second > 0) return second == 1 && lead == 0 ? SecondWon : Late;
  return strchr(cells, marks[2]) == NULL ? Draw : lead == 0 ? FirstNext : SecondNext;
}

static void programmers(const char* line, Text* records) {
  add_record(records, "int", outcome_of(line, 3, "OX.") < Early ? "1" : "0");
}

static void leetcode(const char* line, Text* records) {
  add_record(records, "bool", outcome_of(line, 3, "XO ") < Early ? "true" : "false");
}

static void exercism(const char* line, Text* records) {
  static const char* const answers[] = {
      "win",
      "win",
      "draw",
      "ongoing",
      "ongoing",
      "Wrong turn order: O started",
      "Wrong turn order: X went twice",
      "Impossible board: game should have ended after the game was won"};
  const Outcome outcome = outcome_of(line, 3, "XO ");
  char thrown[128];
  snprintf(thrown, sizeof thrown, "ValueError Exception\037%s\0377", answers[outcome]);
  add_record(records, outcome < Early ? "text" : "thrown",
             outcome < Early ? answers[outcome] : thrown);
}

static void codewars(const char* line, Text* records) {
  static const char* const answers[] = {"1", "2", "0", "-1", "-1", "9", "9", "9"};
  char cells[] = "...\t...\t...";
  require(sscanf(line, "%c,%c,%c%*1[\t]%c,%c,%c%*1[\t]%c,%c,%c", cells, cells + 1, cells + 2,
                 cells + 4, cells + 5, cells + 6, cells + 8, cells + 9, cells + 10) == 9,
          "rows of numbers");
  add_record(records, "int", answers[outcome_of(cells, 3, "120")]);
}

static void topcoder(const char* line, Text* records) {
  static const char* const answers[] = {"X WON", "O WON", "DRAW", "IN PROGRESS", "IN PROGRESS"};
  Outcome outcome = outcome_of(line, 5, "XO.");
  if (outcome >= Early) {
    outcome = outcome_of(line, 5, "OX.");
    if (outcome <= SecondWon) outcome = outcome == FirstWon ? SecondWon : FirstWon;
  }
  add_record(records, "text", outcome < Early ? answers[outcome] : "INVALID");
}

static void codeforces(const char* line, Text* records) {
  static const char* const answers[] = {"the first player won\n", "the second player won\n",
                                        "draw\n", "first\n", "second\n"};
  const Outcome outcome = outcome_of(line, 3, "X0.");
  add_record(records, "output", outcome < Early ? answers[outcome] : "illegal\n");
}

static void kattis(const char* line, Text* records) {
  static const char* const answers[] = {"X WINS\n", "O WINS\n", "DRAW\n", "IN PROGRESS\n",
                                        "IN PROGRESS\n"};
  char* rest = NULL;
  const long side = strtol(line, &rest, 10), k = strtol(rest, &rest, 10);
  require(*rest == '\t' && (long)strcspn(rest + 1, "\t") == side, "the side and k");
  const Outcome outcome = outcome_of(rest + 1, (int)k, "XO.");
  add_record(records, "output", outcome < Early ? answers[outcome] : "ERROR\n");
}

static void baekjoon(const char* line, Text* records) {
  append(records, "output\x1f");
  for (; !same(line, "end"); line += 10) {
    require(strcspn(line, "\t") == 9 && line[9] == '\t', "a flat board, or the end");
    char cells[12];
    snprintf(cells, sizeof cells, "%.3s\t%.3s\t%.3s", line, line + 3, line + 6);
    append(records, outcome_of(cells, 3, "XO.") <= Draw ? "valid\n" : "invalid\n");
  }
  append(records, "\x1e");
}

typedef struct {
  const char* id;
  void (*run)(const char* line, Text* records);
  /* A program has none of these. */
  const char *shape, *name, *owner;
} Solution;

static const Solution solutions[] = {
    {"programmers", programmers, "strings", "solution", ""},
    {"leetcode", leetcode, "strings", "validTicTacToe", "Solution"},
    {"exercism", exercism, "strings", "gamestate", ""},
    {"codewars", codewars, "numbers", "is_solved", ""},
    {"topcoder", topcoder, "strings", "check", "GomokuBoardChecker"},
    {"codeforces", codeforces, NULL, NULL, NULL},
    {"kattis", kattis, NULL, NULL, NULL},
    {"baekjoon", baekjoon, NULL, NULL, NULL},
};

/* Returns false if the fault has no record of its own for this board. */
static bool misbehave(const char* line, Text* records) {
  if (!same(line, "XO.\t.X.\tO..")) return false;
  const size_t before = records->size;
  if (same(fault, "thrown")) add_record(records, "thrown", "IndexError Exception\037range\0377");
  if (same(fault, "exit")) add_record(records, "exit", "3");
  if (same(fault, "signal")) add_record(records, "signal", "SIGSEGV");
  if (same(fault, "other")) add_record(records, "other", "[]");
  return records->size > before;
}

static void run_job(const Solution* solution, Job job, Text* records) {
  require(job.program == (solution->name == NULL), "the solution's kind");
  if (same(fault, "syntax")) {
    add_record(records, "syntax", "line 1: invalid syntax");
    return;
  }
  if (same(fault, "notes")) add_record(records, "supplied", "List");
  add_record(records, "ready", NULL);
  if (!job.program) {
    if (!same(job.name, solution->name) || !same(job.owner, solution->owner)) {
      add_record(records, "missing", NULL);
      return;
    }
    require(same(job.shape, solution->shape), "the solution's shape");
  }
  leftover_lead = 0;
  for (take(&job.lines, "["); !take(&job.lines, "]"); take(&job.lines, ",")) {
    const char* line = read_string(&job.lines);
    if (job.fresh || job.program) leftover_lead = 0;
    if (same(fault, "all-timeout") || (same(fault, "timeout") && same(line, "XO.\t.X.\tO.."))) {
      char seconds[24];
      snprintf(seconds, sizeof seconds, "%ld", job.seconds);
      add_record(records, "timeout", seconds);
      return;
    }
    if (!misbehave(line, records)) solution->run(line, records);
  }
}

static int print(char* result) {
  require(result != NULL, "a result");
  printf("%s", result);
  oxo_free(result);
  return 0;
}

static int grade(const char* exercise, const char* language, const char* id, int hints) {
  const Solution* solution = NULL;
  for (size_t i = 0; i < sizeof solutions / sizeof *solutions; ++i) {
    if (same(solutions[i].id, id)) solution = &solutions[i];
  }
  require(solution != NULL, "a known solution");
  OxoGrading* grading = oxo_grading_new(exercise, language, hints);
  if (grading == NULL) return 1;
  for (char* job = oxo_grading_job(grading); job != NULL; job = oxo_grading_job(grading)) {
    Text records = {NULL, 0, 0};
    run_job(solution, read_job(job), &records);
    oxo_grading_add(grading, records.bytes);
    free(records.bytes);
    oxo_free(job);
  }
  print(oxo_grading_report(grading));
  oxo_grading_free(grading);
  return 0;
}

int main(int count, char** words) {
  /* Sentences are not held, so this only shows that the function is still there. */
  oxo_translate("{}");
  oxo_translate(NULL);
  if (count == 2 && same(words[1], "exercises")) return print(oxo_exercises());
  if (count >= 3 && same(words[1], "check")) return print(oxo_check(words[2], words[3]));
  require(count >= 6 && same(words[1], "grade"), "a command");
  fault = words[5];
  return grade(words[2], words[3], words[4], count == 6);
}
