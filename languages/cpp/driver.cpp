// Runs a C++ solution, with a fork for each board where state must be fresh. README.md has the
// protocol. It is linked with --wrap=main, so a solution's own main does no harm. It avoids read,
// write and the like, which a solution's globals may be called, and headers that are slow to
// compile.
#include <cxxabi.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>

// A program has no oxo_call, and a function needs no main.
__attribute__((weak)) void oxo_call(const char* line);
extern "C" __attribute__((weak)) int __real_main(int, char**, char**);  // NOLINT

namespace oxo_driver {
namespace {

constexpr int records = 3;
constexpr int job = 4;
constexpr int longest_field = 1000;

void report(const char* tag, const char* first, const char* second) {
  char text[3 * longest_field];
  const int start = snprintf(text, sizeof text, "%s\x1f%.*s\x1f", tag, longest_field, first);
  int end = start + snprintf(text + start, sizeof text - start, "%.*s", longest_field, second);
  for (int i = static_cast<int>(strlen(tag)) + 1; i < end; ++i) {
    if (i != start - 1 && (text[i] == '\x1e' || text[i] == '\x1f')) text[i] = '?';
  }
  text[end++] = '\x1e';
  if (pwrite(records, text, end, lseek(records, 0, SEEK_END)) != end) _exit(1);
}

void report_exception() {
  const char* type =
      abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  char types[longest_field];
  snprintf(types, sizeof types, "%s %s", type, strncmp(type, "std::", 5) == 0 ? type + 5 : "");
  try {
    throw;
  } catch (const std::exception& error) {
    report("thrown", types, error.what());
  } catch (...) {
    report("thrown", types, "");
  }
}

/// The lines of the job, one a call. Null after the last.
char* next_job() {
  static const off_t size = lseek(job, 0, SEEK_END);
  static char* const text =
      static_cast<char*>(mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, job, 0));
  static off_t used = 0;
  if (used == size) return nullptr;
  char* line = text + used;
  char* end = static_cast<char*>(memchr(line, '\n', size - used));
  *end = '\0';
  used = end + 1 - text;
  return line;
}

/// True in the child. The parent waits, and reports for a child that has not.
bool in_child(bool is_program) {
  const off_t reported = lseek(records, 0, SEEK_END);
  const off_t printed = lseek(STDOUT_FILENO, 0, SEEK_END);
  const pid_t child = fork();
  if (child == 0) return true;
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
  if (lseek(records, 0, SEEK_END) != reported) return false;

  char text[longest_field + 1] = {};
  if (WIFSIGNALED(status)) {
    report("signal", strsignal(WTERMSIG(status)), "");
  } else if (is_program && status == 0) {
    const ssize_t size = pread(STDOUT_FILENO, text, longest_field, printed);
    for (ssize_t i = 0; i < size; ++i) text[i] = text[i] == '\0' ? '?' : text[i];
    report("output", text, "");
  } else {
    snprintf(text, sizeof text, "%d", WEXITSTATUS(status));
    report("exit", text, "");
  }
  return false;
}

void call(const char* line) {
  try {
    oxo_call(line);
  } catch (...) {
    report_exception();
  }
}

/// Runs before a program's own constructors, which may already read its input.
__attribute__((constructor(101))) void serve_program(int, char** arguments, char**) {
  report("ready", "", "");
  if (oxo_call != nullptr || strcmp(arguments[1], "fresh") != 0) return;
  while (char* line = next_job()) {
    const auto size = static_cast<ssize_t>(strlen(line) + 1);
    for (char* c = line; c < line + size; ++c) *c = *c == '\t' || *c == '\0' ? '\n' : *c;
    if (pwrite(STDIN_FILENO, line, size, 0) != size || ftruncate(STDIN_FILENO, size) != 0) _exit(1);
    lseek(STDIN_FILENO, 0, SEEK_SET);
    if (in_child(true)) return;
  }
  _exit(0);
}

}  // namespace

void report(const char* tag, const char* value) { report(tag, value, ""); }

}  // namespace oxo_driver

extern "C" int __wrap_main(int, char** arguments, char** environment) {  // NOLINT
  using namespace oxo_driver;
  if (oxo_call == nullptr && __real_main == nullptr) {
    report("missing", "");
    return 0;
  }
  const bool fresh = strcmp(arguments[1], "fresh") == 0;
  arguments[1] = nullptr;
  if (oxo_call == nullptr) return __real_main(1, arguments, environment);
  while (const char* line = next_job()) {
    if (!fresh) {
      call(line);
    } else if (in_child(false)) {
      call(line);
      _exit(0);
    }
  }
  _exit(0);
}
