// A second build, such as one with sanitizers, which finds mistakes that the answers do not show.
#pragma once

#include <future>

#include "tools.hpp"

namespace oxo {

class Inspection {
 public:
  /// Starts the manifest's steps, which run while the solution is built and graded.
  Inspection(Recipe recipe, const Workspace& workspace);
  ~Inspection() { cancelled_ = true; }

  /// Makes the launch with the inspected build in place of the driver. Returns notes.
  std::vector<std::string> findings(Launch launch, const std::string& mode);

 private:
  /// A copy, since the build goes on changing its own.
  const Recipe recipe_;
  std::atomic<bool> cancelled_ = false;
  /// Gives the first message of a step that failed, or nothing.
  std::future<std::optional<std::string>> built_;
};

}  // namespace oxo
