// What /proc says of a process and its descendants.
#pragma once

#include <sys/types.h>

#include <vector>

namespace oxo {

std::vector<pid_t> children_of(pid_t process);

/// The memory that the process and its descendants hold, in bytes.
std::size_t resident_bytes(pid_t process);

void kill_tree(pid_t process);

}  // namespace oxo
