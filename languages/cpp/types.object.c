#include "types.h"

#include <stdio.h>
#include <string.h>

#include "../c/driver.h"

const char* oxo_type_name(const char* pretty_function) {
  static const char* const plainer[][2] = {{"__cxx11::", ""},
                                           {"__1::", ""},
                                           {"basic_string<char>", "string"},
                                           {"basic_string_view<char>", "string_view"},
                                           {" >", ">"},
                                           {" *", "*"}};
  char* name = oxo_allocate(strlen(pretty_function));
  *(stpcpy(name, strchr(pretty_function, '=') + 2) - 1) = '\0';  // NOLINT: it is a part of that.
  for (size_t i = 0; i < sizeof plainer / sizeof *plainer; ++i) {
    for (char* at; (at = strstr(name, plainer[i][0])) != NULL;) {
      const char* rest = at + strlen(plainer[i][0]);
      const size_t size = strlen(plainer[i][1]);
      memmove(at + size, rest, strlen(rest) + 1);
      memcpy(at, plainer[i][1], size);  // NOLINT: the text goes on after it.
    }
  }
  return name;
}

const char* oxo_joined(const char* first, const char* second) {
  char* both = oxo_allocate(strlen(first) + strlen(second) + 1);
  stpcpy(stpcpy(both, first), second);
  return both;
}

void oxo_report_mismatch(const char* name, const char* type) {
  char text[1000];
  if (type == NULL) {
    snprintf(text, sizeof text, "No form of %s takes that.", name);
  } else {
    const int result_size = (int)strcspn(type, "(");
    snprintf(text, sizeof text, "%.*s %s%s", result_size - (type[result_size - 1] == ' '), type,
             name, type + result_size);
  }
  oxo_report("mismatch", text, NULL);
}

void oxo_report_thrown(const char* type, const char* message) {
  // An exercise names a standard exception without its namespace.
  const char* short_name =
      strncmp(type, "std::", strlen("std::")) == 0 ? type + strlen("std::") : "";
  oxo_report("thrown", oxo_joined(oxo_joined(type, " "), short_name), message);
}
