// Describes a type of C++ to a game's driver. The library's classes are known by what they can do,
// so that none of their headers is needed.
#pragma once

#include <new>
#include <utility>

#include "game.h"
#include "types.hpp"

namespace oxo_driver {

template <class Type, class = void>
struct Description {
  static constexpr bool is_known = false;
  static OxoType* get() {
    return oxo_type(std::is_void<Type>::value ? OxoVoid : OxoUnknown, 0, name_of<Type>(), nullptr);
  }
};

template <class Type>
OxoType* type_of() {
  return Description<Stored<Type>>::get();
}

template <class Type, OxoShape Shape, class Item = void>
struct Known {
  static constexpr bool is_known = true;
  static OxoType* get() {
    const bool is_named = !std::is_pointer<Type>::value && !std::is_array<Type>::value;
    return oxo_type(Shape, sizeof(Type), is_named ? name_of<Type>() : nullptr,
                    std::is_void<Item>::value ? nullptr : type_of<Item>());
  }
};

template <class Item, class... MustExist>
using IfKnown = If<Description<Stored<Item>>::is_known, MustExist...>;

template <class Type>
constexpr OxoShape shape_of_number() {
  return std::is_same<Type, bool>::value       ? OxoBoolean
         : std::is_same<Type, char>::value     ? OxoLetter
         : std::is_floating_point<Type>::value ? OxoReal
         : std::is_unsigned<Type>::value       ? OxoUnsigned
                                               : OxoSigned;
}

template <class Type>
struct Description<Type,
                   If<std::is_arithmetic<Type>::value && !std::is_same<Type, long double>::value>>
    : Known<Type, shape_of_number<Type>()> {};

template <class Type>
struct Description<Type, If<std::is_enum<Type>::value>> : Known<Type, OxoEnum> {};

template <class Item>
struct Description<Item*, IfKnown<Item>> : Known<Item*, OxoPointer, Item> {};

template <class Item, std::size_t Size>
struct Description<Item[Size], IfKnown<Item>> : Known<Item[Size], OxoFixedArray, Item> {};

/// A std::array.
template <template <class, std::size_t> class Array, class Item, std::size_t Size>
struct Description<Array<Item, Size>, IfKnown<Item, decltype(&Array<Item, Size>::fill)>>
    : Known<Array<Item, Size>, OxoFixedArray, Item> {};

template <class First, class Second>
struct Description<std::pair<First, Second>, IfKnown<First, IfKnown<Second>>> {
  static constexpr bool is_known = true;
  static OxoType* get() {
    OxoType* type = Known<std::pair<First, Second>, OxoPair, First>::get();
    type->second = type_of<Second>();
    type->second_offset = (sizeof(First) + alignof(Second) - 1) / alignof(Second) * alignof(Second);
    return type;
  }
};

template <class Type, class Item = typename Type::value_type>
struct Range {
  static void make(void* place, void* items, unsigned long count) {
    ::new (place) Type(static_cast<Item*>(items), static_cast<Item*>(items) + count);
  }
  static void write_items(const void* place, const OxoType* type) {
    for (const Item& item : *static_cast<const Type*>(place)) oxo_write_item(&item, type);
  }
};

template <class Type>
struct Letters : Range<Type> {
  static void write_items(const void* place, const OxoType*) {
    const Type& text = *static_cast<const Type*>(place);
    oxo_write_string(text.data(), text.size());
  }
};

template <class Type>
struct Optional {
  static void make(void* place, void* items, unsigned long count) {
    ::new (place) Type(count == 0 ? Type() : Type(*static_cast<typename Type::value_type*>(items)));
  }
  static void write_items(const void* place, const OxoType* type) {
    const Type& optional = *static_cast<const Type*>(place);
    if (optional) oxo_write_item(&*optional, type);
  }
};

template <class Type, OxoShape Shape, class Operations>
struct Container {
  static constexpr bool is_known = true;
  static OxoType* get() {
    OxoType* type = Known<Type, Shape, typename Type::value_type>::get();
    type->make = Operations::make;
    type->write_items = Operations::write_items;
    return type;
  }
};

template <class Type, class = If<std::is_same<typename Type::traits_type::char_type, char>::value>>
Container<Type, OxoStringClass, Letters<Type>> container_for(int);
template <class Type, class = typename Type::mapped_type, class = void>
Container<Type, OxoMap, Range<Type>> container_for(int);
template <class Type>
Container<Type, OxoSequence, Range<Type>> container_for(long);

template <class Type, class Item = typename Type::value_type>
using IfRange = IfKnown<Item, decltype(std::declval<Type&>().max_size()),
                        decltype(Type(std::declval<Item*>(), std::declval<Item*>()))>;

template <class Type>
struct Description<Type, IfRange<Type>> : decltype(container_for<Type>(0)) {};

template <class Type>
struct Description<Type, IfKnown<typename Type::value_type, decltype(&Type::has_value)>>
    : Container<Type, OxoOptional, Optional<Type>> {};

}  // namespace oxo_driver
