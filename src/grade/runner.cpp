#include "grade/runner.hpp"

#include "text/strings.hpp"

namespace oxo {

std::string job_lines(const Exercise& exercise, const Job& job) {
  std::string text;
  for (std::size_t i = 0; i < job.inputs.size(); ++i) {
    const std::string lines = job_line(exercise, {&job.inputs[i], 1});
    if (job.switches.empty()) {
      text += lines;
    } else {
      const std::string start = '\x0e' + std::to_string(job.switches[i]) + ' ';
      text += start + replace_all(lines, "\n", '\n' + start);
    }
    text += '\n';
  }
  return text;
}

}  // namespace oxo
