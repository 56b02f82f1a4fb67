// Turns a value of the job into whatever type a function in C++ takes.
#pragma once

#include <new>
#include <string>
#include <type_traits>
#include <vector>

#include "driver.h"
#include "types.hpp"

namespace oxo_driver {

/// As in C, a pointer may be followed by its length.
template <class Board, class... Sizes>
struct AreSizes : std::integral_constant<bool, sizeof...(Sizes) == 0> {};
template <class Item, class Size>
struct AreSizes<Item*, Size>
    : std::integral_constant<bool, std::is_integral<Size>::value && sizeof(Size) >= sizeof(int)> {};

template <class Type, class = void>
struct Convert {
  static constexpr bool is_possible = false;
};

template <>
struct Convert<char> {
  static constexpr bool is_possible = true;
  static bool fits(const OxoValue& value) { return value.kind == OxoString && value.size == 1; }
  static void fill(char& cell, const OxoValue& value) { cell = value.text[0]; }
};

template <class Type>
struct Convert<Type, If<std::is_integral<Type>::value && !std::is_same<Type, bool>::value>> {
  static constexpr bool is_possible = true;
  static bool fits(const OxoValue& value) { return value.kind == OxoNumber; }
  static void fill(Type& cell, const OxoValue& value) { cell = static_cast<Type>(value.number); }
};

/// What all sequences share.
template <class Item>
struct Items {
  static constexpr bool is_possible = Convert<Item>::is_possible;
  static bool fits(const OxoValue& value) {
    bool all_fit = value.items != nullptr;
    for (unsigned long i = 0; all_fit && i < value.size; ++i) {
      all_fit = Convert<Item>::fits(value.items[i]);
    }
    return all_fit || (value.kind == OxoArray && value.size == 0);
  }
  template <class Iterator>
  static void fill_from(Iterator place, const OxoValue& value) {
    for (unsigned long i = 0; i < value.size; ++i) Convert<Item>::fill(*place++, value.items[i]);
  }
};

/// A vector, a string, a deque or a list.
template <class Type>
struct Convert<Type, If<true, typename Type::value_type, decltype(std::declval<Type&>().resize(0))>>
    : Items<typename Type::value_type> {
  static void fill(Type& sequence, const OxoValue& value) {
    sequence.resize(value.size);
    Convert::fill_from(sequence.begin(), value);
  }
};

/// A std::array.
template <template <class, std::size_t> class Array, class Item, std::size_t Size>
struct Convert<Array<Item, Size>, If<true, decltype(&Array<Item, Size>::fill)>> : Items<Item> {
  static bool fits(const OxoValue& value) { return value.size == Size && Items<Item>::fits(value); }
  static void fill(Array<Item, Size>& array, const OxoValue& value) {
    Convert::fill_from(array.begin(), value);
  }
};

template <class Item, std::size_t Size>
struct Convert<Item[Size]> : Items<Item> {
  static bool fits(const OxoValue& value) { return value.size <= Size && Items<Item>::fits(value); }
  static void fill(Item (&array)[Size], const OxoValue& value) { Convert::fill_from(array, value); }
};

template <class Target>
struct Convert<Target*> : Items<Stored<Target>> {
  static void fill(Target*& pointer, const OxoValue& value) {
    using Item = Stored<Target>;
    // Characters end with a zero, so that they are a string too.
    const unsigned long size = value.size + std::is_same<Item, char>::value;
    Item* items = ::new (oxo_allocate(size * sizeof(Item))) Item[size]();
    Convert::fill_from(items, value);
    pointer = items;
  }
};

/// A string_view.
template <class Type>
struct Convert<Type, If<true, decltype(std::declval<Type&>().remove_prefix(0))>> : Items<char> {
  static void fill(Type& view, const OxoValue& value) {
    const char* text = nullptr;
    Convert<const char*>::fill(text, value);
    view = text;
  }
};

template <class Cell, int Depth>
struct Nested {
  using Type = std::vector<typename Nested<Cell, Depth - 1>::Type>;
};
template <class Cell>
struct Nested<Cell, 0> {
  using Type = Cell;
};

constexpr int depth_of(const char* json) { return *json == '[' ? 1 + depth_of(json + 1) : 0; }

/// The type in which the sites pass a value within `Depth` arrays, whose JSON has this `Start`.
template <int Depth, char Start>
using Usual = typename Nested<
    typename std::conditional<
        Start != '"', int, typename std::conditional<(Depth > 1), char, std::string>::type>::type,
    Depth>::Type;

}  // namespace oxo_driver
