#include "process_tree.hpp"

#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace oxo {
namespace {

std::filesystem::path proc_folder(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<std::filesystem::path> threads_of(pid_t process) {
  std::vector<std::filesystem::path> threads;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(proc_folder(process) / "task", gone), end;
       !gone && thread != end; thread.increment(gone)) {
    threads.push_back(thread->path());
  }
  return threads;
}

/// The `stat` file of a process or a thread. One that has just ended reads as all zeros.
Usage read_stat(const std::filesystem::path& folder) {
  std::string text;
  std::getline(std::ifstream(folder / "stat"), text, '\0');
  // The fields follow the program's name, which may hold any character. proc(5) numbers them.
  std::istringstream words(text.substr(text.rfind(')') + 1));
  constexpr int first_number = 4;
  constexpr int first_time = 14;
  constexpr int last_time = 17;
  constexpr int resident_pages = 24;
  char state = 0;
  words >> state;
  Usage usage{.runnable = state == 'R'};
  double number = 0;
  for (int field = first_number; field <= resident_pages && words >> number; ++field) {
    if (field >= first_time && field <= last_time) {
      usage.cpu_seconds += number / static_cast<double>(sysconf(_SC_CLK_TCK));
    } else if (field == resident_pages) {
      usage.resident_bytes = static_cast<std::size_t>(number) * sysconf(_SC_PAGESIZE);
    }
  }
  return usage;
}

std::vector<pid_t> with_descendants(pid_t process) {
  std::vector<pid_t> tree = {process};
  for (std::size_t i = 0; i < tree.size(); ++i) {
    for (const pid_t child : children_of(tree[i])) tree.push_back(child);
  }
  return tree;
}

}  // namespace

Usage usage_of_tree(pid_t process) {
  Usage total;
  for (const pid_t member : with_descendants(process)) {
    const Usage own = read_stat(proc_folder(member));
    total.cpu_seconds += own.cpu_seconds;
    total.resident_bytes += own.resident_bytes;
    total.runnable |= own.runnable;
    if (total.runnable) continue;
    // The state of a process is only that of its first thread, which in Java just waits.
    for (const std::filesystem::path& thread : threads_of(member)) {
      total.runnable = total.runnable || read_stat(thread).runnable;
    }
  }
  return total;
}

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const std::filesystem::path& thread : threads_of(process)) {
    std::ifstream list(thread / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

void kill_tree(pid_t process) {
  const std::vector<pid_t> tree = with_descendants(process);
  kill(-process, SIGKILL);
  for (const pid_t member : tree) kill(member, SIGKILL);
}

}  // namespace oxo
