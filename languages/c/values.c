// Turns the values of a game's job into those of any described type, and back.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game_parts.h"

#ifndef OXO_CELLS_ARE_LETTERS
#define OXO_CELLS_ARE_LETTERS 0
#endif

char* formatted(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char text[1000];
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return memcpy(oxo_allocate(strlen(text) + 1), text, strlen(text) + 1);
}

struct OxoType* oxo_type(enum OxoShape shape, unsigned long size, const char* name,
                         const struct OxoType* item) {
  struct OxoType* type = oxo_allocate(sizeof *type);
  const bool is_array_of_unknown = shape == OxoFixedArray && item->shape == OxoUnknown;
  *type = (struct OxoType){
      .shape = is_array_of_unknown ? OxoUnknown : shape, .size = size, .name = name, .item = item};
  return type;
}

static bool holds_letters(const struct OxoType* type) {
  return type->item != NULL && type->item->shape == OxoLetter;
}

long long integer_at(const void* place, const struct OxoType* type) {
  const bool is_signed = type->shape != OxoUnsigned;
  switch (type->size) {
    case 1: return is_signed ? *(const signed char*)place : *(const unsigned char*)place;
    case 2: return is_signed ? *(const short*)place : *(const unsigned short*)place;
    case 4: return is_signed ? (long long)*(const int*)place : *(const unsigned*)place;
    default: return *(const long long*)place;
  }
}

static double real_at(const void* place, const struct OxoType* type) {
  return type->size == sizeof(float) ? *(const float*)place : *(const double*)place;
}

static void store_number(void* place, const struct OxoType* type, long long number) {
  switch (type->shape == OxoReal ? -(int)type->size : (int)type->size) {
    case 1: *(char*)place = (char)number; break;
    case 2: *(short*)place = (short)number; break;
    case 4: *(int*)place = (int)number; break;
    case -4: *(float*)place = (float)number; break;
    case -8: *(double*)place = (double)number; break;
    default: *(long long*)place = number;
  }
}

static void require(bool fits) {
  if (!fits) oxo_unfit("%s does not fit its type.", "a value");
}

static const struct OxoValue* untagged(const struct OxoValue* value, const char* tag) {
  require(value->kind == OxoTagged && strcmp(value->text, tag) == 0);
  return value->items;
}

static long long number_for(const struct OxoType* type, const struct OxoValue* value) {
  if (type->shape == OxoEnum) {
    const struct Member* member = find_member(type, untagged(value, "member")->text, 0);
    require(member != NULL);
    return member->number;
  }
  // A mark such as 'X' is often kept in an int.
  if (value->kind == OxoString && value->size == 1 && type->shape != OxoBoolean) {
    return *value->text;
  }
  require(value->kind == (type->shape == OxoBoolean ? OxoTruth : OxoNumber));
  return value->number;
}

static void* fill_items(char* items, const struct OxoType* type, const struct OxoValue* list) {
  require(list->kind == OxoArray || (list->kind == OxoString && holds_letters(type)));
  for (size_t i = 0; i < list->size; ++i) {
    require(!(OXO_CELLS_ARE_LETTERS) || !holds_letters(type) || list->items[i].kind != OxoNumber);
    fill(items + i * type->item->size, type->item, &list->items[i]);
  }
  return items;
}

/// A pointer takes any length, so a wrong guess at it should read zeros, and not crash.
static char* padded_items(const struct OxoType* item, size_t count) {
  const size_t padding = (count + 8) * item->size;
  return (char*)oxo_allocate(count * item->size + 2 * padding) + padding;
}

static void fill_container(void* place, const struct OxoType* type, const struct OxoValue* list) {
  void* items = oxo_allocate(list->size * type->item->size);
  type->make(place, fill_items(items, type, list), list->size);
}

void fill(void* place, const struct OxoType* type, const struct OxoValue* value) {
  switch (type->shape) {
    case OxoUnknown:
    case OxoVoid: require(false); break;
    case OxoPointer:
      *(void**)place = value->kind == OxoNull
                           ? NULL
                           : fill_items(padded_items(type->item, value->size), type, value);
      break;
    case OxoFixedArray: {
      const size_t length = type->size / type->item->size;
      // Tic-tac-toe may use only a corner of an array such as board[MAX][MAX], from index 0 or 1.
      const bool is_a_corner =
          value->kind == OxoArray && (value->size == 3 || value->size == 4) && length >= 8;
      require(value->size == length || is_a_corner ||
              (holds_letters(type) && value->size + 1 == length));
      fill_items(memset(place, 0, type->size), type, value);
      break;
    }
    case OxoPair:
      require(value->kind == OxoArray && value->size == 2);
      fill(place, type->item, &value->items[0]);
      fill((char*)place + type->second_offset, type->second, &value->items[1]);
      break;
    case OxoSequence:
      require(value->kind == OxoArray);
      fill_container(place, type, value);
      break;
    case OxoStringClass: fill_container(place, type, value); break;
    case OxoMap: fill_container(place, type, untagged(value, "dictionary")); break;
    case OxoOptional: {
      struct OxoValue item = *value;
      const struct OxoValue list = {OxoArray, .items = &item, .size = value->kind != OxoNull};
      fill_container(place, type, &list);
      break;
    }
    default: store_number(place, type, number_for(type, value));
  }
}

void fill_harmlessly(void* place, const struct OxoType* type) {
  if (type->shape == OxoPointer) *(void**)place = padded_items(type->item, 0);
}

static struct {
  char text[LongestValue];
  size_t size;
  /// The items so far of the innermost container.
  size_t item_count;
} json;

static void write_text(const char* text) {
  for (; *text != '\0' && json.size < LongestValue; ++text) json.text[json.size++] = *text;
}

/// The length of the character of UTF-8 that starts here, or 0 if there is none.
static size_t sequence_length(const unsigned char* text, size_t size) {
  const size_t length = *text < 0xC2 || *text > 0xF4 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
  for (size_t i = 1; i < length; ++i) {
    if (i == size || (text[i] & 0xC0) != 0x80) return 0;
  }
  return length;
}

void oxo_write_string(const char* text, unsigned long size) {
  write_text("\"");
  for (size_t i = 0; i < size && json.size < LongestValue;) {
    const unsigned char* at = (const unsigned char*)text + i;
    const bool is_plain = *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\';
    const size_t length = is_plain ? 1 : sequence_length(at, size - i);
    char written[sizeof "\\u0000"] = {0};
    memcpy(written, at, length);
    if (length == 0) snprintf(written, sizeof written, "\\u%04x", *at);
    write_text(written);
    i += length == 0 ? 1 : length;
  }
  write_text("\"");
}

static void write_member(const void* place, const struct OxoType* type) {
  const struct Member* member = find_member(type, NULL, integer_at(place, type));
  if (member == NULL || only_names_numbers(type)) {
    write_text(formatted("%lld", integer_at(place, type)));
    return;
  }
  write_text("{\"member\":\"");
  for (const char* c = type->name; *c != '\0'; c += *c == ':' ? 2 : 1) {
    write_text((char[]){*c == ':' ? '.' : *c, '\0'});
  }
  write_text(formatted(".%s\"}", member->name));
}

/// Returns how many there were.
static size_t write_items(const void* place, const struct OxoType* type) {
  const size_t outer_count = json.item_count;
  json.item_count = 0;
  if (type->shape == OxoFixedArray) {
    for (size_t at = 0; at < type->size && json.size < LongestValue; at += type->item->size) {
      oxo_write_item((const char*)place + at, type->item);
    }
  } else if (type->shape == OxoPair) {
    oxo_write_item(place, type->item);
    oxo_write_item((const char*)place + type->second_offset, type->second);
  } else {
    type->write_items(place, type->item);
  }
  const size_t count = json.item_count;
  json.item_count = outer_count;
  return count;
}

static void write_value(const void* place, const struct OxoType* type) {
  switch (type->shape) {
    case OxoUnknown: write_text("{\"other\":\"an object\"}"); break;
    case OxoVoid: write_text("null"); break;
    case OxoBoolean: write_text(is_true(place, type) ? "true" : "false"); break;
    case OxoLetter: oxo_write_string(place, 1); break;
    case OxoSigned:
    case OxoUnsigned: write_text(formatted("%lld", integer_at(place, type))); break;
    case OxoReal: {
      const char* digits = formatted("%.17g", real_at(place, type));
      write_text(strchr(digits, 'n') == NULL ? digits : "{\"other\":\"no finite number\"}");
      break;
    }
    case OxoEnum: write_member(place, type); break;
    case OxoPointer: {
      const char* target = *(const char* const*)place;
      if (target != NULL && holds_letters(type)) {
        oxo_write_string(target, strlen(target));
      } else {
        write_text(target == NULL ? "null" : "{\"other\":\"a pointer\"}");
      }
      break;
    }
    case OxoStringClass: type->write_items(place, type->item); break;
    case OxoOptional:
      if (write_items(place, type) == 0) write_text("null");
      break;
    default:
      write_text(type->shape == OxoMap ? "{\"dictionary\":[" : "[");
      write_items(place, type);
      write_text(type->shape == OxoMap ? "]}" : "]");
  }
}

void oxo_write_item(const void* place, const struct OxoType* type) {
  if (json.item_count++ > 0) write_text(",");
  write_value(place, type);
}

const char* json_of(const void* place, const struct OxoType* type) {
  write_value(place, type);
  return json.size < LongestValue ? json.text : "{\"other\":\"a large value\"}";
}

bool is_true(const void* place, const struct OxoType* type) {
  switch (type->shape) {
    case OxoVoid: return false;
    case OxoBoolean:
    case OxoLetter:
    case OxoSigned:
    case OxoUnsigned:
    case OxoEnum:
    case OxoPointer: return integer_at(place, type) != 0;
    case OxoReal: return real_at(place, type) != 0;
    default: return strcmp(json.text, "null") != 0 && strcmp(json.text, "\"\"") != 0;
  }
}

static const char* declared_name(const struct OxoType* type) {
  const char* sizes = "";
  for (; type->name == NULL && type->shape != OxoPointer; type = type->item) {
    sizes = formatted("%s[%lu]", sizes, type->item->size == 0 ? 0 : type->size / type->item->size);
  }
  if (type->name != NULL) return formatted("%s%s", type->name, sizes);
  return formatted("%s*%s", declared_name(type->item), sizes);
}

const char* type_name(const struct OxoType* type, const struct OxoValue* value) {
  const char* name = declared_name(type);
  if (value == NULL) {
    return type->shape == OxoPointer && holds_letters(type) ? "char* /* string */" : name;
  }
  // A test gives a pointer an array.
  if (type->shape == OxoPointer && value->kind == OxoArray) {
    const char* item = declared_name(type->item);
    const int start = (int)strcspn(item, "[");
    name = formatted("%.*s[]%s", start, item, item + start);
  }
  // The type alone does not tell whether a test needs double quotes or single.
  for (; type->item != NULL && value->kind == OxoArray && value->size > 0; type = type->item) {
    if (type->shape == OxoStringClass) return formatted("%s /* letters */", name);
    value = value->items;
  }
  const bool is_c_string =
      holds_letters(type) && (type->shape == OxoPointer || type->shape == OxoFixedArray);
  return is_c_string && value->kind == OxoString ? formatted("%s /* string */", name) : name;
}
