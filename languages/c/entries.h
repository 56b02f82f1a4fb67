// The entries of the table of a game in C. The language cannot take a type apart, but the
// compiler's built-in functions can, one level at a time. This is read before the game, whose
// macros may have any name that does not start with oxo.
#pragma once
#pragma GCC system_header

#include "game.h"

/// Stands for a value of any type, since some expressions that only give a type are evaluated.
static long oxo_zeros[2];
/// A parameter such as board[n][n] gets its size when the function is entered. So a function's
/// shadow takes its numbers, calls itself, and only then takes its pointers.
static int oxo_has_sizes;
/// The struct that a function's first parameter points to.
static void* oxo_this;

struct OxoVoid {
  char unused;
};
/// A shadow is called with this, so that the parameters that it finds on the stack are its own.
struct OxoRoom {
  long unused[128];
};

// clang-format off
#define OXO_CHOOSE __builtin_choose_expr
#define OXO_SAME __builtin_types_compatible_p
#define OXO_ANY(type) (*(type*)oxo_zeros)
#define OXO_HAS_ITEMS(type) (__builtin_classify_type(OXO_ANY(type)) == 5 && \
                             !OXO_SAME(type, void*) && !OXO_SAME(type, const void*))
#define OXO_ITEM(type) __typeof__(*OXO_CHOOSE(OXO_HAS_ITEMS(type), OXO_ANY(type), (char*)oxo_zeros))

#define OXO_SCALAR(type, scalar, shape) \
  OXO_SAME(type, scalar) ? oxo_type(shape, sizeof(scalar), #scalar, 0) :
#define OXO_LEAF(type) ( \
  OXO_SCALAR(type, char, OxoLetter) OXO_SCALAR(type, _Bool, OxoBoolean) \
  OXO_SCALAR(type, int, OxoSigned) OXO_SCALAR(type, unsigned, OxoUnsigned) \
  OXO_SCALAR(type, signed char, OxoSigned) OXO_SCALAR(type, unsigned char, OxoUnsigned) \
  OXO_SCALAR(type, short, OxoSigned) OXO_SCALAR(type, unsigned short, OxoUnsigned) \
  OXO_SCALAR(type, long, OxoSigned) OXO_SCALAR(type, unsigned long, OxoUnsigned) \
  OXO_SCALAR(type, long long, OxoSigned) OXO_SCALAR(type, unsigned long long, OxoUnsigned) \
  OXO_SCALAR(type, float, OxoReal) OXO_SCALAR(type, double, OxoReal) \
  oxo_type(OXO_SAME(type, struct OxoVoid) ? OxoVoid : OxoUnknown, 0, "void", 0))

// An array differs from a pointer in that its type changes when it is used as a value.
#define OXO_LEVEL(type, item) (!OXO_HAS_ITEMS(type) ? OXO_LEAF(type) : oxo_type( \
  OXO_SAME(type, __typeof__(((void)0, OXO_ANY(type)))) ? OxoPointer : OxoFixedArray, \
  sizeof(type), 0, item))

#define OXO_TYPE(expression) ({ \
  typedef __typeof__(expression) oxo_0; \
  typedef OXO_ITEM(oxo_0) oxo_1; \
  typedef OXO_ITEM(oxo_1) oxo_2; \
  typedef OXO_ITEM(oxo_2) oxo_3; \
  OXO_LEVEL(oxo_0, OXO_LEVEL(oxo_1, OXO_LEVEL(oxo_2, OXO_LEAF(oxo_3)))); })

// A shadow has a function's own list of parameters, and so variables of just the right types.
#define OXO_ENTER_SHADOW(number, role, owner, name, count) \
  static void oxo_run_##number(void* oxo_object) { \
    void (*volatile oxo_shadow)(void*, struct OxoRoom) = (void*)oxo_shadow_##number; \
    oxo_has_sizes = 0; \
    oxo_shadow(oxo_this = oxo_object, (struct OxoRoom){{0}}); \
  } \
  OXO_ENTER(number, role, owner, name, count)

#define OXO_STRUCT(number, type) \
  static void oxo_run_##number(void* oxo_object) {} \
  OXO_ENTER(number, OxoClassEntry, #type, "", sizeof(type))

#define OXO_VARIABLE(number, owner, parameters, text, path) \
  static void oxo_shadow_##number parameters { \
    enum { oxo_is_literal = OXO_CHOOSE(__builtin_constant_p(path), 1, 0) }; \
    __auto_type oxo_copy = OXO_CHOOSE(oxo_is_literal, path, 0); \
    oxo_found(&OXO_CHOOSE(oxo_is_literal, oxo_copy, path), \
              OXO_TYPE(OXO_CHOOSE(oxo_is_literal, oxo_copy, path)), \
              oxo_is_literal ? OxoLiteral : OxoWritable); \
  } \
  OXO_ENTER_SHADOW(number, OxoVariableEntry, owner, text, 0)

#define OXO_ARGUMENT(index, parameter) \
  if (oxo_has_sizes || !OXO_HAS_ITEMS(__typeof__(parameter))) \
    oxo_take_argument(index, (void*)&parameter, OXO_TYPE(parameter));

#define OXO_VALUE_OF(call) \
  OXO_CHOOSE(OXO_SAME(__typeof__(call), void), (call, (struct OxoVoid){0}), call)

#define OXO_FUNCTION(number, owner, name, count, parameters, names, taken) \
  static void oxo_shadow_##number parameters { \
    __typeof__(OXO_VALUE_OF(name names)) oxo_result; \
    oxo_will_return(OXO_TYPE(oxo_result)); \
    taken \
    if (oxo_has_sizes++ == 0) return oxo_shadow_##number names; \
    __auto_type oxo_value = OXO_VALUE_OF(name names); \
    oxo_returned(&oxo_value); \
  } \
  OXO_ENTER_SHADOW(number, OxoFunctionEntry, owner, #name, count)

#define OXO_ON_THIS(...) (oxo_this, ##__VA_ARGS__)
// clang-format on
