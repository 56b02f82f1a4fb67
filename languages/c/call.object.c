// Calls a function in C, with the board laid out as its first parameter wants, and then its sizes.
#include <stdio.h>

#include "driver.h"
#include "signature.h"

static const struct OxoParameter* bound;

static int is_cell(const struct OxoValue* value, enum OxoCell cell) {
  return cell == OxoChar ? value->kind == OxoString && value->size == 1 : value->kind == OxoNumber;
}

static int is_row(const struct OxoValue* value, const struct OxoParameter* parameter) {
  int fits = value->kind != OxoNumber && (parameter->width == 0 || value->size <= parameter->width);
  for (size_t i = 0; i < value->size; ++i) fits &= is_cell(&value->items[i], parameter->cell);
  return fits;
}

static int takes(const struct OxoParameter* parameter, const struct OxoValue* arguments) {
  if (parameter->sizes == 0 || arguments->size != 1) return 0;
  const struct OxoValue* board = arguments->items;
  if (parameter->depth == 1) return parameter->sizes <= OxoLength && is_row(board, parameter);
  int fits = board->kind == OxoArray;
  for (size_t i = 0; fits && i < board->size; ++i) fits = is_row(&board->items[i], parameter);
  return fits;
}

static void* filled(void* cells, const struct OxoValue* row) {
  for (size_t i = 0; i < row->size; ++i) {
    if (bound->cell == OxoChar) {
      ((char*)cells)[i] = row->items[i].text[0];
    } else {
      ((int*)cells)[i] = (int)row->items[i].number;
    }
  }
  return cells;
}

/// Characters end with a zero, so that they are a string too.
static void* new_row(const struct OxoValue* row) {
  return filled(oxo_allocate(bound->cell == OxoChar ? row->size + 1 : row->size * sizeof(int)),
                row);
}

static void* new_board(const struct OxoValue* board) {
  if (bound->depth == 1) return new_row(board);
  if (bound->width == 0) {
    void** rows = oxo_allocate(board->size * sizeof *rows);
    for (size_t i = 0; i < board->size; ++i) rows[i] = new_row(&board->items[i]);
    return rows;
  }
  const size_t row_bytes = bound->width * (bound->cell == OxoChar ? 1 : sizeof(int));
  char* rows = oxo_allocate(board->size * row_bytes);
  for (size_t i = 0; i < board->size; ++i) filled(rows + i * row_bytes, &board->items[i]);
  return rows;
}

static void report_mismatch(void) {
  char text[1000];
  snprintf(text, sizeof text, "%s%s", oxo_entry.name, oxo_entry.parameters_as_written);
  oxo_report("mismatch", text, NULL);
}

int oxo_bind(const struct OxoValue* arguments) {
  char text[1000];
  if (oxo_entry.result == OxoNothing) {
    oxo_report_no_answer(oxo_entry.name);
    return 0;
  }
  for (bound = oxo_entry.parameters; bound->type != NULL; ++bound) {
    if (!takes(bound, arguments)) continue;
    const char* const sizes[] = {"", "; length", "; rows, columns", "; rows, lengths"};
    snprintf(text, sizeof text, "%s%s", bound->type, sizes[bound->sizes - OxoUnsized]);
    oxo_report_bound("function", "", oxo_entry.name, text, oxo_entry.result_type);
    return 1;
  }
  report_mismatch();
  return 0;
}

void oxo_call(const struct OxoValue* arguments) {
  if (!takes(bound, arguments)) {
    report_mismatch();
    return;
  }
  const struct OxoValue* board = arguments->items;
  int* lengths = oxo_allocate(board->size * sizeof *lengths);
  for (size_t i = 0; i < board->size; ++i) lengths[i] = (int)board->items[i].size;
  const size_t columns = board->size > 0 ? board->items[0].size : 0;
  const size_t last = bound->sizes == OxoRowsAndLengths ? (size_t)lengths : columns;

// Pointers and whole numbers travel alike, and a function ignores the arguments that it lacks.
#define CALL(type) \
  ((type(*)(void*, size_t, size_t))oxo_entry.function)(new_board(board), board->size, last)
  switch (oxo_entry.result) {
    case OxoBool: oxo_report("bool", CALL(unsigned char) ? "true" : "false", NULL); break;
    case OxoCharacter: oxo_report_character(CALL(char)); break;
    case OxoByte: oxo_report_number(CALL(signed char)); break;
    case OxoShort: oxo_report_number(CALL(short)); break;
    case OxoWord: oxo_report_number(CALL(int)); break;
    case OxoLong: oxo_report_number(CALL(long)); break;
    default: oxo_report_text(CALL(const char*));
  }
}
