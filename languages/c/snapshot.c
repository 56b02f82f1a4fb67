// Puts a game's variables back after each line, far more quickly than a fork could. The program's
// writable data is protected, so that only the pages that are written need to be copied. It
// includes the heap of C++ and the driver's own statics, but not what is thread-local.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "game_parts.h"

/// The linker marks the writable data with these.
extern char __data_start[], _end[];  // NOLINT

enum { MostPagesLeftOpen = 64, HeapSize = 4 << 20, Alignment = 16 };

static _Thread_local struct {
  char* start;
  size_t size;
  size_t page_size;
  char* copy;
  /// The offsets of the pages that are not protected.
  size_t* open_pages;
  size_t open_count;
} snapshot;

static _Alignas(Alignment) char heap[HeapSize];
static size_t heap_used;

void* oxo_allocate(unsigned long size) {
  if (size >= HeapSize - heap_used) return calloc(1, size);
  void* block = heap + heap_used;
  heap_used += (size / Alignment + 1) * Alignment;
  return block;
}

// These are new and delete. A global vector that is put back must find its items again.
__attribute__((weak)) void* new_object(size_t size) __asm__("_Znwm");
__attribute__((weak)) void delete_object(char* block) __asm__("_ZdlPv");

void* new_object(size_t size) { return oxo_allocate(size); }

void delete_object(char* block) {
  if (block < heap || block >= heap + HeapSize) free(block);
}

static void* reserve(size_t size) {
  void* block =
      mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (block == MAP_FAILED) _exit(1);
  return block;
}

static void protect_all(void) {
  snapshot.open_count = 0;
  if (mprotect(snapshot.start, snapshot.size, PROT_READ) != 0) _exit(1);
}

void take_snapshot(void) {
  const size_t page_size = snapshot.page_size = sysconf(_SC_PAGESIZE);
  snapshot.start = __data_start - (uintptr_t)__data_start % page_size;
  const size_t page_count = (_end - snapshot.start + page_size - 1) / page_size;
  snapshot.size = page_count * page_size;
  snapshot.copy = reserve(snapshot.size);
  snapshot.open_pages = reserve(page_count * sizeof *snapshot.open_pages);
  protect_all();
}

bool note_write(const void* address) {
  size_t offset = (uintptr_t)address - (uintptr_t)snapshot.start;
  if (offset >= snapshot.size) return false;
  offset -= offset % snapshot.page_size;
  // A fault on an open page is a jump into it.
  for (size_t i = 0; i < snapshot.open_count; ++i) {
    if (snapshot.open_pages[i] == offset) return false;
  }
  memcpy(snapshot.copy + offset, snapshot.start + offset, snapshot.page_size);
  snapshot.open_pages[snapshot.open_count++] = offset;
  return mprotect(snapshot.start + offset, snapshot.page_size, PROT_READ | PROT_WRITE) == 0;
}

void restore_snapshot(void) {
  for (size_t i = 0; i < snapshot.open_count; ++i) {
    const size_t offset = snapshot.open_pages[i];
    memcpy(snapshot.start + offset, snapshot.copy + offset, snapshot.page_size);
  }
  if (snapshot.open_count > MostPagesLeftOpen) protect_all();
}
