#pragma once

#include "job_queue.hpp"

namespace oxo {

/// Runs a job of the mode OneInput. A program's output does not say where it failed, so after a
/// failure this searches for the shortest start of the input that fails. The result is then like
/// that of a function: the replies up to that board, and how it ended.
///
/// The job's limits are for one board. The others are expected to need `expected_seconds`.
Task<JobResult> run_one_input(JobQueue& queue, Job job, double expected_seconds);

}  // namespace oxo
