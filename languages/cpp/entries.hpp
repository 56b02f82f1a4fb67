// The entries of the table of a game in C++. This is read before the game, whose macros may have
// any name that does not start with oxo, and it keeps to C++11, since the game may need that.
#pragma once

#include <new>

#include "descriptions.hpp"

namespace oxo_driver {

template <class Type, class... Given>
auto construct(int, void* place, Given... given) -> decltype(::new (place) Type(given...), true) {
  ::new (place) Type(given...);
  return true;
}
template <class Type, class... Given>
bool construct(long, void*, Given...) {
  return false;
}

/// Becomes whatever a parameter wants, so overloads and default arguments work as in any call. It
/// never becomes an `Excluded`, which keeps a copy constructor out of the choice.
template <class Excluded = void>
struct Argument {
  template <class Wanted, class = If<!std::is_same<Stored<Wanted>, Excluded>::value>>
  operator Wanted&() const {
    void* place = oxo_allocate(sizeof(Wanted));
    if (!std::is_void<Excluded>::value) construct<Stored<Wanted>>(0, place);
    oxo_take_argument(index, place, type_of<Wanted>());
    return *static_cast<Wanted*>(place);
  }
  unsigned long index;
};

/// Uses the shortest constructor that takes the line's arguments. The line may know of none, if
/// the class is in a header. Without any, the object stays all zeros.
template <class Owner, class... Given>
If<(sizeof...(Given) > 6)> make_object(void*, Given...) {}
template <class Owner, class... Given>
If<(sizeof...(Given) <= 6)> make_object(void* place, Given... given) {
  if (sizeof...(Given) >= oxo_argument_count() && construct<Owner>(0, place, given...)) return;
  make_object<Owner>(place, given..., Argument<Owner>{sizeof...(Given)});
}

/// The comma hands over a result, and is the language's own if there is none.
struct Result {
  template <class Type>
  void operator,(const Type& value) const {
    oxo_returned(__builtin_addressof(value));
  }
};

template <class Type>
void finish() {
  if (std::is_void<Type>::value) oxo_returned(nullptr);
}

/// A constant number is read by value, since it may have no definition.
template <class Expression>
struct Found {
  using Type = typename std::remove_reference<Expression>::type;
  static constexpr bool is_literal = !std::is_reference<Expression>::value;
  static constexpr bool is_copied =
      is_literal || (std::is_const<Type>::value && std::is_scalar<Type>::value);
  using Held = typename std::conditional<is_copied, Stored<Type>, Type&>::type;

  static void report(Held value) {
    oxo_found(__builtin_addressof(value), type_of<Type>(),
              is_literal  ? OxoLiteral
              : is_copied ? OxoConstant
                          : OxoWritable);
  }
};

}  // namespace oxo_driver

void oxo_run(void (*run)(void* object), void* object) {  // NOLINT: only one file includes this.
  try {
    run(object);
  } catch (...) {
    oxo_driver::report_exception();
  }
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be in parentheses.
#define OXO_CLASS(number, owner, type) \
  static void oxo_run_##number(void* oxo_object) { oxo_driver::make_object<struct type>(oxo_object); } \
  OXO_ENTER(number, OxoClassEntry, owner, "", sizeof(struct type))

#define OXO_ARGUMENT(index) oxo_driver::Argument<>{index}

#define OXO_CALL(number, owner, type, callee, name, count, arguments) \
  template <class... OxoGiven> \
  static auto oxo_call_##number(type* oxo_object, OxoGiven... oxo_given) \
      -> decltype(void(callee name(oxo_given...))) { \
    using OxoResult = decltype(callee name(oxo_given...)); \
    oxo_will_return(oxo_driver::type_of<OxoResult>()); \
    oxo_driver::Result(), callee name(oxo_given...); \
    oxo_driver::finish<OxoResult>(); \
  } \
  static inline void oxo_call_##number(...) { oxo_unfit("%s cannot be called so.", #name); } \
  template <class... OxoGiven> \
  static void oxo_with_##number(void* oxo_object, OxoGiven... oxo_given) { \
    oxo_call_##number(static_cast<type*>(oxo_object), oxo_given...); \
  } \
  static void oxo_run_##number(void* oxo_object) { oxo_with_##number arguments; } \
  OXO_ENTER(number, OxoFunctionEntry, owner, #name, count)

#define OXO_FUNCTION(number, name, count, arguments) \
  OXO_CALL(number, "", void, ::, name, count, arguments)
#define OXO_METHOD(number, owner, type, name, count, arguments) \
  OXO_CALL(number, owner, struct type, oxo_object->, name, count, arguments)

// A macro may stand for a call, which must not be made.
#define OXO_FIND(path) \
  using OxoFound = oxo_driver::Found<decltype((path))>; \
  constexpr bool oxo_is_constant = __builtin_constant_p((void(path), 0)); \
  if (!OxoFound::is_literal || oxo_is_constant) OxoFound::report(path);

#define OXO_VARIABLE(number, text, path) \
  static void oxo_run_##number(void*) { OXO_FIND(path) } \
  OXO_ENTER(number, OxoVariableEntry, "", text, 0)

// A name means the same in a derived class, whether it is a member or a global.
#define OXO_FIELD(number, owner, type, text, path) \
  struct OxoScope##number : type { void oxo_find() { OXO_FIND(path) } }; \
  static void oxo_run_##number(void* oxo_object) { \
    static_cast<OxoScope##number*>(oxo_object)->oxo_find(); \
  } \
  OXO_ENTER(number, OxoVariableEntry, owner, text, 0)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
