// What /proc says of a process and its descendants.
#pragma once

#include <sys/types.h>

#include <vector>

namespace oxo {

struct Usage {
  /// That of descendants that have ended is included.
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
  /// Some thread is running, or would be if a core were free.
  bool runnable = false;
};

Usage usage_of_tree(pid_t process);

std::vector<pid_t> children_of(pid_t process);

void kill_tree(pid_t process);

}  // namespace oxo
