// Runs a solution in C or C++, with a fork for each board where state must be fresh. It is linked
// with --wrap=main, so a function's leftover main does no harm. The solution's other symbols are
// made local before that, so no global of its own can stand in for a function that is called here.
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol.h"

// A program has no oxo_call, and a function needs no main.
#pragma weak oxo_bind
#pragma weak oxo_call
__attribute__((weak)) int __real_main(int, char**, char**);  // NOLINT
FILE* __real_freopen(const char*, const char*, FILE*);       // NOLINT

/// The manifest defines this in a program whose main returns nothing.
__attribute__((weak)) extern char oxo_main_is_void;

/// All the forks see the same one.
static struct {
  int has_replied;
  int has_noted_freopen;
} * shared;

void oxo_report(const char* tag, const char* first, const char* second) {
  append_record(tag, (const char*[]){first, second}, 2);
  shared->has_replied = 1;
}

static void report_in_digits(const char* tag, long long number) {
  char digits[24];
  snprintf(digits, sizeof digits, "%lld", number);
  oxo_report(tag, digits, NULL);
}

void oxo_report_number(long long number) { report_in_digits("int", number); }

void oxo_report_character(char character) { oxo_report_text((char[]){character, '\0'}); }

void oxo_report_text(const char* text) {
  oxo_report(text != NULL ? "text" : "other", text != NULL ? text : "NULL", NULL);
}

void oxo_report_bound(const char* how, const char* owner, const char* name, const char* parameter,
                      const char* result) {
  append_record("bound", (const char*[]){how, owner, name, parameter, result}, MostFields);
}

void oxo_report_no_answer(const char* name) {
  char text[LongestField];
  snprintf(text, sizeof text, "%s returns neither a number, a bool nor a string.", name);
  oxo_report("refuse", text, NULL);
}

/// Each is a block of its own, so that the sanitizer sees a read past its end.
static void** blocks;
static size_t block_count;

void* oxo_allocate(unsigned long size) {
  static size_t capacity;
  if (block_count == capacity) {
    capacity = 2 * capacity + 64;
    blocks = realloc(blocks, capacity * sizeof *blocks);  // NOLINT: nothing goes on without it.
    if (blocks == NULL) abort();
  }
  return blocks[block_count++] = calloc(1, size);
}

/// True in the child. The parent waits, and reports for a child that has not.
static int in_child(int is_program) {
  const off_t printed = lseek(STDOUT_FILENO, 0, SEEK_END);
  shared->has_replied = 0;
  const pid_t child = fork();
  if (child == 0) return 1;
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
  if (shared->has_replied) return 0;

  if (WIFSIGNALED(status)) {
    oxo_report("signal", strsignal(WTERMSIG(status)), NULL);
  } else if (is_program && status == 0) {
    char text[LongestField + 1] = {0};
    const ssize_t size = pread(STDOUT_FILENO, text, LongestField, printed);
    for (ssize_t i = 0; i < size; ++i) text[i] = text[i] == '\0' ? '?' : text[i];
    oxo_report("output", text, NULL);
  } else {
    report_in_digits("exit", WEXITSTATUS(status));
  }
  return 0;
}

/// Runs before a program's own constructors, which may already read its input.
__attribute__((constructor(101))) static void serve_program(int count, char** arguments) {
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  oxo_report("ready", NULL, NULL);
  if (oxo_call != NULL) return;
  if (__real_main == NULL) {
    oxo_report("missing", NULL, NULL);
    _exit(0);
  }
  if (strcmp(arguments[count - 1], "fresh") != 0) return;
  struct Lines job = job_lines();
  for (char* line; (line = next_line(&job)) != NULL;) {
    const ssize_t size = (ssize_t)strlen(line) + 1;
    for (char* c = line; c < line + size; ++c) *c = *c == '\t' || *c == '\0' ? '\n' : *c;
    if (pwrite(STDIN_FILENO, line, size, 0) != size || ftruncate(STDIN_FILENO, size) != 0) _exit(1);
    lseek(STDIN_FILENO, 0, SEEK_SET);
    if (in_child(1)) return;
  }
  _exit(0);
}

static void serve_function(int is_fresh) {
  int is_bound = 0;
  struct Lines job = job_lines();
  for (char* line; (line = next_line(&job)) != NULL;) {
    const struct OxoValue arguments = decode(&line);
    if (!is_bound && !oxo_bind(&arguments)) return;
    is_bound = 1;
    if (!is_fresh || in_child(0)) {
      oxo_call(&arguments);
      if (is_fresh) return;
    }
    while (block_count > 0) free(blocks[--block_count]);
  }
}

int __wrap_main(int count, char** arguments, char** environment) {  // NOLINT
  if (oxo_call != NULL) {
    serve_function(strcmp(arguments[count - 1], "fresh") == 0);
    _exit(0);
  }
  arguments[1] = NULL;
  const int status = __real_main(1, arguments, environment);
  // What a main that returns nothing leaves in the register is no status.
  return &oxo_main_is_void == NULL ? status : 0;
}

/// Only a call that is really made counts, since most are behind ONLINE_JUDGE or a test for the
/// file.
FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {  // NOLINT
  const int is_file = path != NULL && strncmp(path, "/dev/", strlen("/dev/")) != 0;
  if (oxo_call == NULL && is_file && (stream == stdin || stream == stdout) &&
      !shared->has_noted_freopen) {
    shared->has_noted_freopen = 1;
    char note[LongestField];
    snprintf(note, sizeof note,
             "it calls freopen to put \"%s\" in place of the standard %s, which the judge uses. "
             "Take such calls out, or put them within #ifndef ONLINE_JUDGE",
             path, stream == stdin ? "input" : "output");
    append_record("note", (const char*[]){note}, 1);
  }
  return __real_freopen(path, mode, stream);
}
