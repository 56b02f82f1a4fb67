// What a game's table of functions and variables shares with the driver. An entry describes its
// types at run time, so that one piece of C converts the values for both languages. This is read
// before the game, so it includes nothing and all its names start with oxo.
#pragma once

#include "driver.h"

#ifdef __cplusplus
extern "C" {
#endif

enum OxoShape {
  OxoUnknown,
  OxoVoid,
  OxoBoolean,
  OxoLetter,
  OxoSigned,
  OxoUnsigned,
  OxoReal,
  OxoEnum,
  OxoPointer,
  OxoFixedArray,
  // The rest are classes of the C++ library.
  OxoPair,
  OxoSequence,
  OxoStringClass,
  OxoMap,
  OxoOptional,
};

struct OxoType {
  enum OxoShape shape;
  unsigned long size;
  /// Null for a pointer or a C array, which is named after its item.
  const char* name;
  const struct OxoType* item;
  /// A pair's item is its first part.
  const struct OxoType* second;
  unsigned long second_offset;
  /// A container is made from an array of items, and writes itself with the functions below.
  void (*make)(void* place, void* items, unsigned long count);
  void (*write_items)(const void* place, const struct OxoType* item);
};

struct OxoType* oxo_type(enum OxoShape shape, unsigned long size, const char* name,
                         const struct OxoType* item);
void oxo_write_item(const void* place, const struct OxoType* type);
void oxo_write_string(const char* text, unsigned long size);

enum OxoRole { OxoClassEntry, OxoFunctionEntry, OxoVariableEntry };

/// `run` is given the object of the class `owner`, and answers with the functions below. `count` is
/// that of a function's parameters, or a class's size.
void oxo_enter(enum OxoRole role, const char* owner, const char* name, unsigned long count,
               void (*run)(void* object));

// clang-format off
#define OXO_ENTER(number, role, owner, name, count) \
  __attribute__((constructor)) static void oxo_enter_##number(void) { \
    oxo_enter(role, owner, name, count, oxo_run_##number); \
  }
// clang-format on

/// A literal is a constant that has no place of its own, such as an enum's member.
enum OxoAccess { OxoWritable, OxoConstant, OxoLiteral };
void oxo_found(const void* place, const struct OxoType* type, enum OxoAccess access);

/// A function calls these in this order. A constructor only takes arguments.
void oxo_will_return(const struct OxoType* type);
void oxo_take_argument(unsigned long index, void* place, const struct OxoType* type);
void oxo_returned(const void* place);
unsigned long oxo_argument_count(void);

/// Gives up the line, as oxo_report does in a game. `name` takes the place of %s.
__attribute__((noreturn)) void oxo_unfit(const char* format, const char* name);

/// Runs an entry. C++ has its own, which catches exceptions.
void oxo_run(void (*run)(void* object), void* object);

#ifdef __cplusplus
}
#endif
