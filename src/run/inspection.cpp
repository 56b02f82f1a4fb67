#include "inspection.hpp"

#include <algorithm>

#include "os/failure.hpp"
#include "pattern.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

constexpr std::size_t most_findings = 5;
/// For all the boards together, and for the sanitizers' own needs.
constexpr double most_cpu_seconds = 10;
constexpr std::size_t extra_memory = std::size_t{2} << 30;

std::optional<std::string> run_steps(const Recipe& recipe, const Workspace& workspace,
                                     const std::atomic<bool>& cancelled) {
  try {
    for (const Json& step : recipe.at("/inspection/steps")) {
      const Ending ending = run_tool(recipe, workspace, recipe.words(step), &cancelled);
      std::string_view messages = ending.out;
      if (!ending.succeeded()) return std::string(take_line(messages));
    }
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure.what();
  }
}

struct Place {
  std::string file;
  std::string line;
};

/// The first place in a report that is in the solution, in a neighbour or in a header beside it.
std::optional<Place> first_users_place(std::string_view report, const Recipe& recipe) {
  const Pattern any_place(R"(([^/ :]+):(\d+))");
  const std::filesystem::path folder = recipe.variables.at("folder");
  while (!report.empty()) {
    const std::optional<Variables> found = any_place.find(take_line(report));
    if (!found) continue;
    const std::string& file = found->at("1");
    std::error_code error;
    if (file == recipe.variables.at("source") ||
        std::ranges::count(recipe.lists.at("neighbours"), file) > 0 ||
        std::filesystem::is_regular_file(folder / file, error)) {
      return Place{file, found->at("2")};
    }
  }
  return std::nullopt;
}

}  // namespace

Inspection::Inspection(Recipe recipe, const Workspace& workspace)
    : recipe_(std::move(recipe)),
      built_(std::async(std::launch::async, run_steps, std::cref(recipe_), std::cref(workspace),
                        std::cref(cancelled_))) {}

std::vector<std::string> Inspection::findings(Launch launch, const std::string& mode) {
  if (const auto failure = built_.get()) {
    return {say("it could not be checked for undefined behaviour: {0}", *failure)};
  }
  launch.command = recipe_.words(recipe_.at("/inspection/command"), {{"mode", mode}});
  for (std::string& setting : recipe_.words(recipe_.at("/inspection/environment"))) {
    launch.environment.push_back(std::move(setting));
  }
  launch.limits.memory += extra_memory;
  launch.limits.time.cpu = most_cpu_seconds;
  // A sanitizer takes long to describe a crash, and the next board's is most likely the same.
  launch.watch = [](std::string_view records, Times taken) {
    const bool crashed = records.find("signal\x1f") != npos || records.find("exit\x1f") != npos;
    return !crashed && taken.cpu < most_cpu_seconds && !Workspace::interrupted();
  };
  const Ending ending = run_process(launch);

  std::vector<std::pair<Pattern, const Json*>> kinds;
  for (const Json* kind : recipe_.entries("/inspection/findings")) {
    kinds.emplace_back(Pattern(kind->at("pattern").get<std::string>()), kind);
  }
  std::vector<std::string> notes;
  // One mistake may set off several checks, so a line gets one note.
  std::set<std::pair<std::string, std::string>> lines_named;
  for (std::string_view rest = ending.err; !rest.empty() && notes.size() < most_findings;) {
    const std::string_view from_here = rest;
    const std::string_view line = take_line(rest);
    for (const auto& [pattern, kind] : kinds) {
      std::optional<Variables> groups = pattern.find(line);
      if (!groups) continue;
      const std::optional<Place> found = first_users_place(from_here, recipe_);
      // The run is ended at the first crash, which may cut the report on the next board short.
      if (!found && !notes.empty()) break;
      const std::string& source = recipe_.variables.at("source");
      const Place place = found.value_or(Place{source, "?"});
      (*groups)["line"] = place.line;
      if (lines_named.emplace(place.file, place.line).second) {
        notes.push_back((place.file == source ? "" : place.file + ", ") +
                        recipe_.sentence(kind->at("say"), *groups));
      }
      break;
    }
  }
  return notes;
}

}  // namespace oxo
