// What the driver shares with the code that calls a function: call.object.c and adapter.hpp.
// It is read before a solution, so it includes nothing and all its names start with oxo.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// Only a game's job has the last three. An object such as {"member": "X"} is a tag and one item.
enum OxoKind { OxoNumber, OxoString, OxoArray, OxoNull, OxoTruth, OxoTagged };

struct OxoValue {
  enum OxoKind kind;
  long long number;
  const char* text;
  /// An array's items, or a string's characters as strings of one each.
  struct OxoValue* items;
  unsigned long size;
};

/// Zeroed memory that lasts until the next board.
void* oxo_allocate(unsigned long size);

/// Appends a record. The fields that it does not have are null.
void oxo_report(const char* tag, const char* first, const char* second);
void oxo_report_number(long long number);
void oxo_report_character(char character);
void oxo_report_text(const char* text);
void oxo_report_bound(const char* how, const char* owner, const char* name, const char* parameter,
                      const char* result);
/// The function returns nothing that could be an answer.
void oxo_report_no_answer(const char* name);

/// A function's side defines these two. The first reports what was bound, or why nothing can be.
int oxo_bind(const struct OxoValue* arguments);
void oxo_call(const struct OxoValue* arguments);

#ifdef __cplusplus
}
#endif
