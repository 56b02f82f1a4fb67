// What the files of a game's driver offer each other.
#pragma once

#include <stdbool.h>

#include "game.h"

// snapshot.c
void take_snapshot(void);
void restore_snapshot(void);
/// Whether a fault was only the first write to a page of the snapshot, which can now be repeated.
bool note_write(const void* address);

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
void learn_member(const char* path, const void* place, const struct OxoType* type);
__attribute__((format(printf, 1, 2))) char* formatted(const char* format, ...);
