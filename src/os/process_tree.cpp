#include "process_tree.hpp"

#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

namespace oxo {
namespace {

std::filesystem::path proc_folder(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<pid_t> with_descendants(pid_t process) {
  std::vector<pid_t> tree = {process};
  for (std::size_t i = 0; i < tree.size(); ++i) {
    for (const pid_t child : children_of(tree[i])) tree.push_back(child);
  }
  return tree;
}

}  // namespace

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(proc_folder(process) / "task", gone), end;
       !gone && thread != end; thread.increment(gone)) {
    std::ifstream list(thread->path() / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

std::size_t resident_bytes(pid_t process) {
  std::size_t pages = 0;
  for (const pid_t member : with_descendants(process)) {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream(proc_folder(member) / "statm") >> mapped >> resident;
    pages += resident;
  }
  return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void kill_tree(pid_t process) {
  const std::vector<pid_t> tree = with_descendants(process);
  kill(-process, SIGKILL);
  for (const pid_t member : tree) kill(member, SIGKILL);
}

}  // namespace oxo
