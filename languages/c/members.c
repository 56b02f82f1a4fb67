// The members of the enums of C++, as far as the game names them. Those of C are only numbers.
#include <string.h>

#include "game_parts.h"

static struct Member* members;
/// These have no name, and only say that their enum is the type of something.
static struct Member* uses;

static void append(struct Member** list, struct Member member) {
  while (*list != NULL) list = &(*list)->next;
  *list = oxo_allocate(sizeof member);
  **list = member;
}

static const char* last_part(const char* path) {
  for (const char* c = path; *c != '\0'; ++c) path = *c == '.' || *c == ':' ? c + 1 : path;
  return path;
}

void learn_member(const char* path, const void* place, const struct OxoType* type) {
  append(&members, (struct Member){type->name, last_part(path), integer_at(place, type), NULL});
}

void learn_uses(const struct OxoType* type) {
  if (type == NULL) return;
  if (type->shape == OxoEnum) append(&uses, (struct Member){.type = type->name});
  learn_uses(type->item);
  learn_uses(type->second);
}

bool only_names_numbers(const struct OxoType* type) {
  for (const struct Member* each = uses; each != NULL; each = each->next) {
    if (strcmp(each->type, type->name) == 0) return false;
  }
  return true;
}

const struct Member* find_member(const struct OxoType* type, const char* path, long long number) {
  for (const struct Member* each = members; each != NULL; each = each->next) {
    const bool matches =
        path != NULL ? strcmp(each->name, last_part(path)) == 0 : each->number == number;
    if (matches && strcmp(each->type, type->name) == 0) return each;
  }
  return NULL;
}
