// Finds out what a function in C takes and returns. The language cannot take a type apart, so the
// function's is compared with each that a board can be given to. This is read before the solution,
// and OXO_DESCRIBE is used after it.
#pragma once

enum OxoCell { OxoChar, OxoInt };
enum OxoResult {
  OxoUnknown,
  OxoNothing,
  OxoBool,
  OxoCharacter,
  OxoByte,
  OxoShort,
  OxoWord,
  OxoLong,
  OxoText
};

/// What follows the board: nothing, its length, its rows and columns, or its rows and their
/// lengths.
enum OxoSizes { OxoUnsized = 1, OxoLength, OxoRowsAndColumns, OxoRowsAndLengths };

struct OxoParameter {
  /// Written as an array, which is what a test needs.
  const char* type;
  enum OxoCell cell;
  /// 1 for a pointer to cells, or 2 for a pointer to rows.
  int depth;
  /// The length of a row, or 0 if the rows are pointers too.
  unsigned long width;
  /// 0 if the function does not take this type.
  int sizes;
};

struct OxoEntry {
  void (*function)(void);
  const char* name;
  const char* parameters_as_written;
  const char* result_type;
  enum OxoResult result;
  /// The last has no type.
  const struct OxoParameter* parameters;
};

extern const struct OxoEntry oxo_entry;

// The solution may have macros named after keywords, such as int.
typedef char oxo_char;
typedef int oxo_int;
typedef unsigned oxo_unsigned;
typedef long oxo_long;
typedef unsigned long oxo_size;
typedef long long oxo_long_long;
typedef unsigned long long oxo_unsigned_long_long;

// clang-format off
#define OXO_RESULTS(EACH, f) \
  EACH(f, oxo_int, "int", OxoWord) EACH(f, _Bool, "bool", OxoBool) \
  EACH(f, oxo_char, "char", OxoCharacter) EACH(f, oxo_unsigned, "unsigned", OxoWord) \
  EACH(f, oxo_char*, "char*", OxoText) EACH(f, const oxo_char*, "const char*", OxoText) \
  EACH(f, signed char, "signed char", OxoByte) EACH(f, unsigned char, "unsigned char", OxoByte) \
  EACH(f, short, "short", OxoShort) EACH(f, unsigned short, "unsigned short", OxoShort) \
  EACH(f, oxo_long, "long", OxoLong) EACH(f, oxo_size, "unsigned long", OxoLong) \
  EACH(f, oxo_long_long, "long long", OxoLong) \
  EACH(f, oxo_unsigned_long_long, "unsigned long long", OxoLong)
#define OXO_NON_ANSWERS(EACH, f) \
  EACH(f, void, "void", OxoNothing) EACH(f, float, "float", OxoNothing) \
  EACH(f, double, "double", OxoNothing) EACH(f, oxo_int*, "int*", OxoNothing)

// A type with empty parentheses agrees with any function that has that result, unless a parameter
// is narrower than an int. No such function can take a board.
#define OXO_RETURNS(f, type) __builtin_types_compatible_p(__typeof__(f), type())
#define OXO_RESULT_NAME(f, type, name, kind) OXO_RETURNS(f, type) ? name :
#define OXO_RESULT_KIND(f, type, name, kind) OXO_RETURNS(f, type) ? kind :
#define OXO_RESULT_TYPE(f, type, name, kind) __typeof__(type (*)()): (type)0,

#define OXO_TAKES(...) __builtin_types_compatible_p(oxo_function, oxo_result(__VA_ARGS__))
#define OXO_WITH_SIZE(type, size) \
  OXO_TAKES(type, size) ? OxoLength : OXO_TAKES(type, size, size) ? OxoRowsAndColumns : \
  OXO_TAKES(type, size, oxo_int*) || OXO_TAKES(type, size, const oxo_int*) ? OxoRowsAndLengths :
#define OXO_PARAMETER(type, name, cell, depth, width) \
  {name, cell, depth, width, OXO_TAKES(type) ? OxoUnsized : OXO_WITH_SIZE(type, oxo_int) \
   OXO_WITH_SIZE(type, oxo_size) OXO_WITH_SIZE(type, oxo_unsigned) OXO_WITH_SIZE(type, oxo_long_long) 0},
#define OXO_ROWS(type, name, cell, width) OXO_PARAMETER(type (*)[width], name "[][" #width "]", cell, 2, width)
#define OXO_PARAMETERS(type, name, cell) \
  OXO_PARAMETER(type**, name "*[]", cell, 2, 0) OXO_PARAMETER(type* const*, name "*[]", cell, 2, 0) \
  OXO_PARAMETER(type*, name "[]", cell, 1, 0) \
  OXO_ROWS(type, name, cell, 2) OXO_ROWS(type, name, cell, 3) OXO_ROWS(type, name, cell, 4) \
  OXO_ROWS(type, name, cell, 5) OXO_ROWS(type, name, cell, 6) OXO_ROWS(type, name, cell, 7) \
  OXO_ROWS(type, name, cell, 8) OXO_ROWS(type, name, cell, 9) OXO_ROWS(type, name, cell, 10) \
  OXO_ROWS(type, name, cell, 15) OXO_ROWS(type, name, cell, 16)

#define OXO_DESCRIBE(f, ...) \
  typedef __typeof__(f) oxo_function; \
  typedef __typeof__(_Generic(&f, OXO_RESULTS(OXO_RESULT_TYPE, f) default: 0)) oxo_result; \
  static const struct OxoParameter oxo_parameters[] = { \
      OXO_PARAMETERS(oxo_char, "char", OxoChar) OXO_PARAMETERS(const oxo_char, "const char", OxoChar) \
      OXO_PARAMETERS(oxo_int, "int", OxoInt) OXO_PARAMETERS(const oxo_int, "const int", OxoInt) {0}}; \
  const struct OxoEntry oxo_entry = { \
      (void (*)(void))f, #f, #__VA_ARGS__, OXO_RESULTS(OXO_RESULT_NAME, f) "", \
      OXO_RESULTS(OXO_RESULT_KIND, f) OXO_NON_ANSWERS(OXO_RESULT_KIND, f) OxoUnknown, \
      oxo_parameters};
// clang-format on
