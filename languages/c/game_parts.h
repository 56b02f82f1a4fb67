// What the files of a game's driver offer each other.
#pragma once

#include <stdbool.h>

#include "game.h"

// snapshot.c
void take_snapshot(void);
void restore_snapshot(void);
/// Whether a fault was only the first write to a page of the snapshot, which can now be repeated.
bool note_write(const void* address);

// stand_ins.c
extern const char waits_for_input[];

// values.c
enum { LongestValue = 20000 };

/// Gives up the line unless the value fits.
void fill(void* place, const struct OxoType* type, const struct OxoValue* value);
/// For a parameter that nothing is known about.
void fill_harmlessly(void* place, const struct OxoType* type);
const char* json_of(const void* place, const struct OxoType* type);
bool is_true(const void* place, const struct OxoType* type);
/// As the templates of code.toml need it for this value, which is null if there is none.
const char* type_name(const struct OxoType* type, const struct OxoValue* value);
long long integer_at(const void* place, const struct OxoType* type);
__attribute__((format(printf, 1, 2))) char* formatted(const char* format, ...);

// members.c
struct Member {
  const char* type;
  const char* name;
  long long number;
  struct Member* next;
};

void learn_member(const char* path, const void* place, const struct OxoType* type);
/// Of a variable, a parameter or a result.
void learn_uses(const struct OxoType* type);
/// Whether nothing is of this enum's type, as when the board is of int.
bool only_names_numbers(const struct OxoType* type);
/// By its path, or if that is null by its number.
const struct Member* find_member(const struct OxoType* type, const char* path, long long number);
