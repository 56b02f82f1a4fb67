// Reads the job and appends the records, as ../drivers.md describes them.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "driver.h"

#ifndef OXO_LONGEST_FIELD
#define OXO_LONGEST_FIELD 1000
#endif

enum { Records = 3, Job = 4, LongestField = OXO_LONGEST_FIELD, MostFields = 5 };

static inline void append_record(const char* tag, const char* const* fields, int count) {
  char text[(MostFields + 1) * (LongestField + 1)];
  char* end = stpcpy(text, tag);
  for (int i = 0; i < count && fields[i] != NULL; ++i) {
    *end++ = '\x1f';
    for (const char* c = fields[i]; *c != '\0' && c < fields[i] + LongestField; ++c) {
      *end++ = *c == '\x1e' || *c == '\x1f' ? '?' : *c;
    }
  }
  *end++ = '\x1e';
  if (write(Records, text, end - text) != end - text) _exit(1);
}

/// Reads the JSON at `*rest`, which oxo wrote and so is sound. A string is unescaped in its place.
static inline struct OxoValue decode(char** rest) {
  struct OxoValue value = {.kind = OxoNumber};
  char* at = *rest;
  if (*at == '"') {
    char* text = ++at;
    for (; *at != '"'; ++at) {
      const int is_escaped = *at == '\\';
      at += is_escaped;
      char character = *at;
      if (is_escaped && character == 'u') {
        character = (char)strtol((char[]){at[3], at[4], '\0'}, NULL, 16);
        at += 4;
      }
      text[value.size++] = character;
    }
    text[value.size] = '\0';
    value.kind = OxoString;
    value.text = text;
    value.items = oxo_allocate(value.size * sizeof value);
    for (size_t i = 0; i < value.size; ++i) {
      value.items[i] = (struct OxoValue){.kind = OxoString, .text = text + i, .size = 1};
    }
    ++at;
  } else if (*at == '[') {
    value.kind = OxoArray;
    size_t capacity = 0;
    for (++at; *at != ']'; at += *at == ',') {
      if (value.size == capacity) {
        capacity = 2 * capacity + 4;
        struct OxoValue* larger = oxo_allocate(capacity * sizeof value);
        for (size_t i = 0; i < value.size; ++i) larger[i] = value.items[i];
        value.items = larger;
      }
      value.items[value.size++] = decode(&at);
    }
    ++at;
  } else if (*at == '{') {
    ++at;
    value = (struct OxoValue){.kind = OxoTagged, .text = decode(&at).text};
    ++at;
    value.items = oxo_allocate(sizeof value);
    *value.items = decode(&at);
    ++at;
  } else {
    value.kind = *at == 'n' ? OxoNull : *at == 't' || *at == 'f' ? OxoTruth : OxoNumber;
    value.number = *at == 't' ? 1 : strtoll(at, NULL, 10);
    at += strcspn(at, ",]}");
  }
  *rest = at;
  return value;
}

struct Lines {
  char* rest;
  char* end;
};

static inline struct Lines job_lines(void) {
  const off_t size = lseek(Job, 0, SEEK_END);
  char* text = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, Job, 0);
  return (struct Lines){text, text + size};
}

/// These two serve a solution with many edits in it, as ../fixes.md describes.
__attribute__((weak)) int oxo_switch;

__attribute__((weak)) int oxo_see(long value, int is_truth_value) {
  char digits[24];
  snprintf(digits, sizeof digits, "%ld", value);
  append_record("seen", (const char*[]){!is_truth_value ? digits : value ? "true" : "false"}, 1);
  return 0;
}

/// Null after the last. Sets the switch that the line starts with, if any.
static inline char* next_line(struct Lines* lines) {
  if (lines->rest == lines->end) return NULL;
  char* line = lines->rest;
  lines->rest = memchr(line, '\n', lines->end - line);
  *lines->rest++ = '\0';
  if (*line != '\x0e') return line;
  oxo_switch = (int)strtol(line + 1, &line, 10);
  return line + 1;
}
