// Serves the lines of a game's job, as ../games.md describes them, from the table that the build
// has made. The game's own main is local to it, and never runs.
#include "game.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "game_parts.h"
#include "protocol.h"

enum { MostArguments = 16, MostPrinted = 500, SignalStackSize = 1 << 20 };

struct Entry {
  enum OxoRole role;
  const char* owner;
  const char* name;
  unsigned long count;
  void (*run)(void* object);
  bool is_bound;
};

struct Variable {
  void* place;
  const struct OxoType* type;
  enum OxoAccess access;
};

/// The entries are outside the snapshot, so they remember which are bound.
static struct Entry* table;
static size_t table_size;

/// The line that is being served. The snapshot clears it.
static struct {
  const char* owner;
  void* object;
  const struct OxoValue* settings;
  const char* reported;
  /// Null while the object is made.
  struct Entry* function;
  const struct OxoValue* arguments;
  const struct OxoType* argument_types[MostArguments];
  const struct OxoType* result_type;
  struct Variable found;
  const char* reply[2];
} line;

static struct {
  /// Null once the survey is over.
  const struct Entry* entry;
  unsigned long types_seen;
} survey;

/// A write that runs wild cannot reach these.
static _Thread_local jmp_buf* escape;
static _Thread_local struct {
  const char* tag;
  const char* fields[2];
} failure;

void oxo_report(const char* tag, const char* first, const char* second) {
  failure.tag = tag;
  failure.fields[0] = first;
  failure.fields[1] = second;
  if (escape != NULL) _longjmp(*escape, 1);
  const char* reason = formatted("it %s before main, while its global variables are made.",
                                 strcmp(tag, "signal") == 0 ? "crashes" : "starts the game");
  append_record("refuse", &reason, 1);
  _exit(0);
}

void oxo_unfit(const char* format, const char* name) {
  oxo_report("unfit", formatted(format, name), NULL);
  __builtin_unreachable();
}

/// The linker defines this if it has let names pass that nothing defines. Their address is null.
extern const char oxo_lacks_symbols[] __attribute__((weak));

static void on_signal(int number, siginfo_t* information, void* context) {
  (void)context;
  if (number == SIGSEGV && note_write(information->si_addr)) return;
  if (number == SIGSEGV && information->si_addr == NULL && oxo_lacks_symbols != NULL) {
    oxo_report("thrown", "Unknown", "it uses a name that neither it nor a file beside it defines");
  }
  oxo_report("signal", strsignal(number), NULL);
}

__attribute__((weak)) void oxo_run(void (*run)(void* object), void* object) { run(object); }

/// If not, `failure` says why.
static bool succeeds(void (*step)(void* object), void* object) {
  jmp_buf here;
  jmp_buf* const outer = escape;
  escape = &here;
  if (_setjmp(here) != 0) {
    escape = outer;
    return false;
  }
  oxo_run(step, object);
  escape = outer;
  return true;
}

void oxo_enter(enum OxoRole role, const char* owner, const char* name, unsigned long count,
               void (*run)(void* object)) {
  table = realloc(table, (table_size + 1) * sizeof *table);  // NOLINT: nothing goes on without it.
  table[table_size++] = (struct Entry){role, owner, name, count, run, false};
}

/// A null `owner` stands for any.
static struct Entry* find_entry(enum OxoRole role, const char* owner, const char* name,
                                size_t count) {
  for (struct Entry* each = table; each < table + table_size; ++each) {
    if (each->role == role && (role != OxoFunctionEntry || each->count == count) &&
        strcmp(each->name, name) == 0 && (owner == NULL || strcmp(each->owner, owner) == 0)) {
      return each;
    }
  }
  return NULL;
}

void oxo_found(const void* place, const struct OxoType* type, enum OxoAccess access) {
  // A constant may be a temporary.
  void* lasting =
      access == OxoWritable ? (void*)place : memcpy(oxo_allocate(type->size), place, type->size);
  line.found = (struct Variable){lasting, type, access};
}

static struct Variable variable_at(const char* path) {
  const struct Entry* entry = find_entry(OxoVariableEntry, line.owner, path, 0);
  void* object = entry != NULL ? line.object : NULL;
  // A global is listed only where it is used. Another class's member is out of reach with no
  // object.
  if (entry == NULL) entry = find_entry(OxoVariableEntry, "", path, 0);
  if (entry == NULL) entry = find_entry(OxoVariableEntry, NULL, path, 0);
  line.found.type = NULL;
  if (entry == NULL || !succeeds(entry->run, object) || line.found.type == NULL) {
    oxo_unfit("there is no variable %s.", path);
  }
  return line.found;
}

static bool reports_printing(void) { return strcmp(line.reported, "<printed>") == 0; }

/// As TARGET=TYPE, after a semicolon.
static const char* described(const char* path, const struct OxoValue* value) {
  const struct Variable variable = variable_at(path);
  const struct Entry* class = find_entry(OxoClassEntry, line.owner, "", 0);
  const size_t offset = (char*)variable.place - (char*)line.object;
  const bool is_member = class != NULL && offset < class->count;
  const char* arrow = strstr(path, "->");
  if (is_member && arrow != NULL) path = arrow + strlen("->");
  return formatted(";%s%s=%s", is_member ? "game." : "", path, type_name(variable.type, value));
}

/// Does nothing until the types of all the arguments are known.
static void bind_function(void) {
  if (line.function == NULL || line.function->is_bound) return;
  const char* types = "";
  for (size_t i = 0; i < line.arguments->size; ++i) {
    if (line.argument_types[i] == NULL) return;
    types = formatted("%s;%s", types, type_name(line.argument_types[i], &line.arguments->items[i]));
  }
  for (size_t i = 0; i < line.settings->size; ++i) {
    const struct OxoValue* pair = line.settings->items[i].items;
    types = formatted("%s%s", types, described(pair[0].text, &pair[1]));
  }
  if (*line.reported != '\0' && !reports_printing())
    types = formatted("%s%s", types, described(line.reported, NULL));
  const char* fields[] = {*line.owner == '\0' ? "function" : "instance", line.owner,
                          line.function->name, types + (*types == ';'),
                          type_name(line.result_type, NULL)};
  append_record("bound", fields, MostFields);
  line.function->is_bound = true;
}

unsigned long oxo_argument_count(void) { return line.arguments->size; }

/// Leaves the entry once it has shown its result and all its parameters.
static void survey_type(const struct OxoType* type) {
  learn_uses(type);
  if (++survey.types_seen > survey.entry->count) oxo_unfit("%s is not called.", survey.entry->name);
}

void oxo_will_return(const struct OxoType* type) {
  if (survey.entry != NULL) {
    survey_type(type);
    return;
  }
  line.result_type = type;
  bind_function();
}

void oxo_take_argument(unsigned long index, void* place, const struct OxoType* type) {
  if (survey.entry != NULL) {
    survey_type(type);
    return;
  }
  const struct OxoValue* value =
      index < line.arguments->size ? line.arguments->items + index : NULL;
  if (line.function == NULL && (value == NULL || value->kind == OxoNull)) {
    fill_harmlessly(place, type);
    return;
  }
  fill(place, type, value);
  if (line.function != NULL) line.argument_types[index] = type;
  bind_function();
}

static void reply_with(const void* place, const struct OxoType* type) {
  line.reply[0] = json_of(place, type);
  line.reply[1] = is_true(place, type) ? "true" : "false";
}

void oxo_returned(const void* place) {
  if (*line.reported == '\0') reply_with(place, line.result_type);
}

static void make_object(const struct OxoValue* arguments) {
  const struct Entry* class = find_entry(OxoClassEntry, line.owner, "", 0);
  if (class == NULL) oxo_unfit("there is no class %s.", line.owner);
  line.object = oxo_allocate(class->count);
  line.arguments = arguments;
  if (!succeeds(class->run, line.object) && strcmp(failure.tag, "unfit") == 0) {
    oxo_unfit("%s", failure.fields[0]);
  }
}

static void set_variables(void* unused) {
  (void)unused;
  for (size_t i = 0; i < line.settings->size; ++i) {
    const struct OxoValue* pair = line.settings->items[i].items;
    const struct Variable variable = variable_at(pair[0].text);
    if (variable.access != OxoWritable) oxo_unfit("%s is a constant.", pair[0].text);
    fill(variable.place, variable.type, &pair[1]);
  }
}

static void report_variable(void* unused) {
  (void)unused;
  const struct Variable variable = variable_at(line.reported);
  reply_with(variable.place, variable.type);
}

/// A crash outside the function is not the game's doing. It comes of a path through a null pointer,
/// or of memory that cannot be written.
static void do_or_give_up(void (*step)(void* unused)) {
  if (succeeds(step, NULL)) return;
  const bool is_explained = strcmp(failure.tag, "unfit") == 0;
  oxo_unfit("%s", is_explained ? failure.fields[0] : "a variable is out of reach.");
}

/// Puts the start of what was printed in `text`, unless that is null, and forgets it all.
static void take_printed(char* text) {
  fflush(stdout);
  if (lseek(STDOUT_FILENO, 0, SEEK_CUR) == 0) return;
  const ssize_t size = text != NULL ? pread(STDOUT_FILENO, text, MostPrinted, 0) : 0;
  if (size < 0) _exit(1);
  // A drawing of the board may have a zero for each empty cell, which must not end the text.
  for (ssize_t i = 0; i < size; ++i) {
    if (text[i] == '\0') text[i] = ' ';
  }
  if (ftruncate(STDOUT_FILENO, 0) != 0 || lseek(STDOUT_FILENO, 0, SEEK_SET) != 0) _exit(1);
}

/// An answer that is printed or left in a variable still counts if the call then waits for input.
static void call_for_an_effect(void) {
  if (succeeds(line.function->run, line.object) || failure.fields[1] == waits_for_input) return;
  if (reports_printing() && strcmp(failure.tag, "exit") == 0) return;
  oxo_report(failure.tag, failure.fields[0], failure.fields[1]);
}

static void call_for_printing(void) {
  take_printed(NULL);
  call_for_an_effect();
  char* text = oxo_allocate(MostPrinted + 1);
  take_printed(text);
  reply_with(&text, oxo_type(OxoPointer, sizeof text, NULL, oxo_type(OxoLetter, 1, "char", NULL)));
  if (*text == '\0') line.reply[1] = "false";
}

static void serve(void* text) {
  enum { Class, Function, Construction, Settings, Arguments, Reported };
  const struct OxoValue* items = decode((char**)&text).items;
  line.owner = items[Class].text;
  line.settings = &items[Settings];
  line.reported = items[Reported].text;

  struct Entry* function = NULL;
  if (items[Arguments].kind != OxoNull) {
    const char* name = items[Function].text;
    function = find_entry(OxoFunctionEntry, line.owner, name, items[Arguments].size);
    if (function == NULL || function->count > MostArguments) {
      oxo_unfit("there is no function %s that takes that many arguments.", name);
    }
  }
  if (*line.owner != '\0') make_object(&items[Construction]);
  do_or_give_up(set_variables);
  if (function != NULL) {
    line.function = function;
    line.arguments = &items[Arguments];
    if (reports_printing()) {
      call_for_printing();
    } else if (*line.reported != '\0') {
      call_for_an_effect();
    } else {
      function->run(line.object);
    }
  }
  if (line.reply[0] == NULL) do_or_give_up(report_variable);
}

/// Runs each entry only as far as to see its types.
static void survey_enums(void) {
  for (struct Entry* each = table; each < table + table_size; ++each) {
    survey.entry = each;
    survey.types_seen = 0;
    line.found.type = NULL;
    if (each->role == OxoClassEntry || !succeeds(each->run, NULL)) continue;
    const struct Variable found = line.found;
    if (found.type != NULL && found.type->shape == OxoEnum && found.access == OxoLiteral) {
      learn_member(each->name, found.place, found.type);
    } else {
      learn_uses(found.type);
    }
  }
  survey.entry = NULL;
}

/// Runs before the game's own constructors.
__attribute__((constructor(101))) static void prepare(void) {
  dup2(STDOUT_FILENO, STDERR_FILENO);
  sigaltstack(&(stack_t){.ss_sp = malloc(SignalStackSize), .ss_size = SignalStackSize}, NULL);
  const struct sigaction action = {.sa_sigaction = on_signal,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) {
    sigaction(crashes[i], &action, NULL);
  }
}

int main(void) {
  survey_enums();
  append_record("ready", NULL, 0);
  take_snapshot();
  struct Lines job = job_lines();
  for (char* text; (text = next_line(&job)) != NULL; restore_snapshot()) {
    if (succeeds(serve, text)) {
      append_record("value", line.reply, 2);
    } else {
      append_record(failure.tag, failure.fields, 2);
    }
    take_printed(NULL);
  }
  _exit(0);
}
