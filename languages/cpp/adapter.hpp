// Calls a function in C++. It is read before the solution, so that no macro of that can reach it,
// and it keeps to C++11, since the solution may need that. It has no static that it could change,
// which would pass for the solution's.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "arguments.hpp"
#include "types.hpp"

namespace oxo_driver {

/// The owner of a function that is no method.
struct NoClass {};

/// The entry point is overloaded, a template or an object, and so has no one type.
struct Unknown {
  static constexpr bool is_static = false;
  using Function = Unknown;
};

template <bool IsStatic, class Result, class... Parameters>
struct Signature {
  static constexpr bool is_static = IsStatic;
  using Function = Result(Parameters...);
};

// The first parameter only puts off the choice among these until a failure is no error.
template <class Later, class Result, class... Parameters>
Signature<true, Result, Parameters...> signature_of(Later, Result (*)(Parameters...));
template <class Later, class Owner, class Result, class... Parameters>
Signature<false, Result, Parameters...> signature_of(Later, Result (Owner::*)(Parameters...));
template <class Later, class Owner, class Result, class... Parameters>
Signature<false, Result, Parameters...> signature_of(Later, Result (Owner::*)(Parameters...) const);

template <class Entry>
auto find_signature(int) -> decltype(Entry::oxo_signature(0));
template <class Entry>
Unknown find_signature(long);

/// An lvalue, unless the parameter is an rvalue reference.
template <class Parameter>
using Passed = typename std::conditional<std::is_rvalue_reference<Parameter>::value, Parameter,
                                         Stored<Parameter>&>::type;

template <class Entry, class... Parameters>
using ResultOf = decltype(Entry::oxo_invoke(static_cast<typename Entry::OxoOwner*>(nullptr),
                                            std::declval<Passed<Parameters>>()...));

template <class Entry, class Parameter, class = ResultOf<Entry, Parameter>>
std::true_type can_take(int);
template <class Entry, class Parameter>
std::false_type can_take(long);

/// The site's own type wins where the function takes it, which settles overloads, templates and
/// default arguments as the site would. Otherwise the function's own parameters count.
template <class Entry, class Usual, class Function>
using Chosen = typename std::conditional<decltype(can_take<Entry, Usual>(0))::value, void(Usual),
                                         Function>::type;

template <class Value, class = void>
struct Answer {
  static constexpr bool is_possible = false;
};

template <class Value>
struct Answer<Value, If<std::is_arithmetic<Value>::value || std::is_enum<Value>::value>> {
  static constexpr bool is_possible = true;
  static void report(Value value) {
    const auto whole = static_cast<long long>(value);
    if (std::is_same<Value, bool>::value) {
      oxo_report("bool", whole != 0 ? "true" : "false", nullptr);
    } else if (std::is_same<Value, char>::value) {
      oxo_report_character(static_cast<char>(whole));
    } else if (static_cast<Value>(whole) == value) {
      oxo_report_number(whole);
    } else {
      oxo_report("other", "a fraction", nullptr);
    }
  }
};

template <class Value>
struct Answer<Value, If<std::is_constructible<std::string, Value>::value>> {
  static constexpr bool is_possible = true;
  static void report(const Value& value) { report(value, std::is_pointer<Value>()); }
  static void report(const Value& value, std::true_type) { oxo_report_text(value); }
  static void report(const Value& value, std::false_type) {
    oxo_report_text(std::string(value).c_str());
  }
};

/// A new instance for each board, as on the sites.
template <class Owner, bool IsNeeded, bool = std::is_destructible<Owner>::value>
struct Instance {
  Owner* get() { return static_cast<Owner*>(oxo_allocate(sizeof(Owner))); }
};
template <class Owner>
struct Instance<Owner, true, true> {
  Instance() : owner() {}
  Owner* get() { return &owner; }
  Owner owner;
};
template <class Owner>
struct Instance<Owner, true, false> {
  Owner* get() { return ::new (oxo_allocate(sizeof(Owner))) Owner(); }
};

template <class Entry>
struct Names {
  using Found = decltype(find_signature<Entry>(0));
  static const char* how() {
    if (std::is_same<typename Entry::OxoOwner, NoClass>::value) return "function";
    return Found::is_static ? "static" : "instance";
  }
  static int mismatch() {
    const bool is_known = !std::is_same<Found, Unknown>::value;
    oxo_report_mismatch(Entry::oxo_name(),
                        is_known ? name_of<typename Found::Function>() : nullptr);
    return 0;
  }
};

template <class Function>
struct TakesABoard : std::false_type {};
template <class Result, class Board, class... Sizes>
struct TakesABoard<Result(Board, Sizes...)>
    : std::integral_constant<bool, Convert<Stored<Board>>::is_possible &&
                                       AreSizes<Board, Sizes...>::value> {};

/// The function takes nothing that a board can become, or else may not be called.
template <class Entry, class Function, class = void>
struct Caller {
  static int oxo_bind(const OxoValue&) {
    if (!TakesABoard<Function>::value) return Names<Entry>::mismatch();
    const char* cause = " is private or protected, so the site cannot call it.";
    oxo_report("refuse", oxo_joined(Entry::oxo_name(), cause), nullptr);
    return 0;
  }
  static void oxo_call(const OxoValue&) {}
};

template <class Entry, class Declared, class Board, class... Sizes>
struct Caller<Entry, Declared(Board, Sizes...),
              If<Convert<Stored<Board>>::is_possible && AreSizes<Board, Sizes...>::value,
                 ResultOf<Entry, Board, Sizes...>>> {
  using Result = typename std::decay<ResultOf<Entry, Board, Sizes...>>::type;
  using IsAnswer = std::integral_constant<bool, Answer<Result>::is_possible>;

  static bool fits(const OxoValue& arguments) {
    return arguments.size == 1 && Convert<Stored<Board>>::fits(arguments.items[0]);
  }

  static int oxo_bind(const OxoValue& arguments) {
    if (!fits(arguments)) return Names<Entry>::mismatch();
    if (!IsAnswer::value) {
      oxo_report_no_answer(Entry::oxo_name());
      return 0;
    }
    const char* after = std::is_rvalue_reference<Board>::value ? "; moved"
                        : sizeof...(Sizes) > 0                 ? "; length"
                                                               : "";
    oxo_report_bound(Names<Entry>::how(), Entry::oxo_class(), Entry::oxo_name(),
                     oxo_joined(name_of<Stored<Board>>(), after), name_of<Result>());
    return 1;
  }

  static void oxo_call(const OxoValue& arguments) {
    if (!fits(arguments)) return static_cast<void>(Names<Entry>::mismatch());
    try {
      call(arguments.items[0], IsAnswer());
    } catch (...) {
      report_exception();
    }
  }

  static void call(const OxoValue&, std::false_type) {}
  static void call(const OxoValue& value, std::true_type) {
    Stored<Board> board{};
    Convert<Stored<Board>>::fill(board, value);
    Instance<typename Entry::OxoOwner, !Names<Entry>::Found::is_static> instance;
    Answer<Result>::report(Entry::oxo_invoke(instance.get(), static_cast<Passed<Board>>(board),
                                             static_cast<Sizes>(value.size)...));
  }
};

template <class Entry, int Depth, char Start>
using CallerOf =
    Caller<Entry, Chosen<Entry, Usual<Depth, Start>, typename Names<Entry>::Found::Function>>;

}  // namespace oxo_driver

// For the code after the solution, which may have a macro even for int.
using OxoStatus = int;
using OxoText = const char*;
