// Work in copies of this process, for jobs that each need a Workspace of their own.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace oxo {

struct WorkerTasks {
  std::size_t count = 0;
  std::size_t at_a_time = 1;
  /// Runs in a new copy of this process for each number from 0, and gives that task's result.
  std::function<std::string(std::size_t)> work;
  /// Gets the results in the order of their numbers, and nothing for a worker that died.
  std::function<void(std::size_t, const std::optional<std::string>&)> on_result;
  std::function<void(std::size_t done)> on_progress;
};

/// No other thread may be running. After Ctrl-C or the like it gives only the results that were
/// complete, and the caller is to call Workspace::throw_if_interrupted once those are shown.
void run_in_workers(const WorkerTasks& tasks);

}  // namespace oxo
