// What a function's adapter and a game's both need to know of the types of C++.
#pragma once

#include <cxxabi.h>

#include <exception>
#include <type_traits>
#include <typeinfo>

#include "types.h"

namespace oxo_driver {

template <bool Holds, class... MustExist>
struct Condition : std::enable_if<Holds> {};
template <bool Holds, class... MustExist>
using If = typename Condition<Holds, MustExist...>::type;

template <class Parameter>
using Stored = typename std::remove_cv<typename std::remove_reference<Parameter>::type>::type;

template <class Type>
const char* name_of() {
  return oxo_type_name(__PRETTY_FUNCTION__);
}

inline void report_exception() {
  const char* type =
      abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  try {
    throw;
  } catch (const std::exception& error) {
    oxo_report_thrown(type, error.what());
  } catch (...) {
    oxo_report_thrown(type, "");
  }
}

}  // namespace oxo_driver
