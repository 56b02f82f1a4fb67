// Holds every later release to the results of 0.1.0. A row of results.jsonl has:
//
//   group   The test that runs it
//   run     A bash script, which starts in an empty folder and may use `prelude`
//   input   Its standard input, if any
//   folder  A file that maps names to contents, which become the folder `stored`, if any
//   status  Its exit status, or a list of those allowed
//   out     A pattern for the list of its lines, with each JSON object parsed, if any
#include <algorithm>
#include <array>

#include "support/command.hpp"
#include "support/solutions.hpp"

namespace oxo::testing::released {
namespace {

constexpr std::array groups = {"check", "answer", "grade", "python", "audit",
                               "suite", "stored", "other", "host"};

constexpr const char* prelude = R"sh(
set -o pipefail
# The order is fixed here, because digests of the answers depend on it.
every_board() { printf '%s\n' {.,X,O}{.,X,O}{.,X,O}/{.,X,O}{.,X,O}{.,X,O}/{.,X,O}{.,X,O}{.,X,O}; }
sorted() { LC_ALL=C sort "$@"; }
# This grades `oxo answer` as a program, and keeps each input that it was given in seen.*.
grade_watched() { oxo grade "$@" --format json -- sh -c 'tee "$(mktemp seen.XXXXXX)" | oxo answer "$0"' "$1"; }
)sh";

/// An object may have gained keys. "<number|null>" asks only for a type, and "<positive>" for a
/// number above 0. A list must match item by item, unless the pattern is {"<each>": item}, for one
/// or more such items, or {"<has>": items}, for these among others and in any order.
bool fits(const Json& pattern, const Json& value) {
  if (pattern == "<positive>") return value.is_number_integer() && value > 0;
  if (pattern.is_string() && pattern.get<std::string>().starts_with('<')) {
    return pattern.get<std::string>().find(value.type_name()) != std::string::npos;
  }
  if (pattern.is_array()) {
    return value.is_array() &&
           std::equal(pattern.begin(), pattern.end(), value.begin(), value.end(), fits);
  }
  if (!pattern.is_object()) return pattern == value;
  if (pattern.contains("<each>")) {
    const auto is_such = [&](const Json& item) { return fits(pattern.at("<each>"), item); };
    return value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), is_such);
  }
  if (pattern.contains("<has>")) {
    for (const Json& wanted : pattern.at("<has>")) {
      const auto is_it = [&](const Json& item) { return fits(wanted, item); };
      if (std::none_of(value.begin(), value.end(), is_it)) return false;
    }
    return value.is_array();
  }
  for (const auto& field : pattern.items()) {
    if (!value.contains(field.key()) || !fits(field.value(), value.at(field.key()))) return false;
  }
  return value.is_object();
}

Json lines_of(const std::string& output) {
  Json lines = Json::array();
  for (const std::string& line : split(output, '\n')) {
    const Json parsed = Json::parse(line, nullptr, false);
    lines.push_back(parsed.is_object() ? parsed : Json(line));
  }
  return lines;
}

Ran run_row(const Json& row) {
  const Scratch scratch;
  if (row.contains("folder")) {
    const Json files = Json::parse(project_file("tests/released/" + row.value("folder", "")));
    for (const auto& file : files.items()) {
      scratch.write("stored/" + file.key(), file.value().get<std::string>());
    }
  }
  return shell("cd " + shell_quoted(scratch.path()) +
                   "\nR=" + shell_quoted(project_path("tests/released")) +
                   "\nS=" + shell_quoted(project_path("tests/released/solutions")) +
                   "\nHOST=" + shell_quoted(OXO_RELEASED_HOST) + prelude + row.value("run", ""),
               row.value("input", ""));
}

void expect_recorded(const Json& row) {
  SCOPED_TRACE(row.value("run", ""));
  const Ran ran = run_row(row);
  const Json& status = row.at("status");
  // A number iterates as a list of itself.
  EXPECT_TRUE(std::find(status.begin(), status.end(), Json(ran.status)) != status.end())
      << "The status is " << ran.status << ", but 0.1.0 gave " << status << '\n'
      << ran.err;
  EXPECT_FALSE(ran.status == 2 && ran.err.empty()) << "A failure must name its cause.";
  if (!row.contains("out")) return;
  EXPECT_TRUE(fits(row.at("out"), lines_of(ran.out)))
      << "0.1.0: " << row.at("out") << "\nToday: " << ran.out.substr(0, 4000) << ran.err;
}

class Released : public ::testing::TestWithParam<const char*> {};

TEST_P(Released, ResultsStillHold) {
  const std::string group = GetParam();
  if (group == "python") {
    SKIP_WITHOUT("py");
  }
  int rows = 0;
  for (const Json& row : lines_of(project_file("tests/released/results.jsonl"))) {
    const std::string own = row.at("group");
    ASSERT_THAT(groups, ::testing::Contains(own)) << "No test would run " << row;
    if (own != group) continue;
    expect_recorded(row);
    ++rows;
  }
  EXPECT_GT(rows, 0);
}

INSTANTIATE_TEST_SUITE_P(Version010, Released, ::testing::ValuesIn(groups),
                         [](const auto& each) { return std::string(each.param); });

TEST(ReleasedPatterns, AllowAdditionsAndNothingElse) {
  const Json cases = Json::parse(R"([
    {"pattern": {"a": 1}, "fit": {"a": 1, "b": 2}, "misfits": [{"a": 2}, {"a": "1"}, {"b": 1}, 1]},
    {"pattern": {"a": null}, "fit": {"a": null}, "misfits": [{}, {"a": 0}]},
    {"pattern": "<string|null>", "fit": null, "misfits": [1, [], {}, false]},
    {"pattern": "<positive>", "fit": 1, "misfits": [0, "1"]},
    {"pattern": [1, 2], "fit": [1, 2], "misfits": [[2, 1], [1], [1, 2, 3]]},
    {"pattern": [], "fit": [], "misfits": [[1], null]},
    {"pattern": {"<each>": 1}, "fit": [1, 1], "misfits": [[], [1, 2], 1]},
    {"pattern": {"<has>": [1]}, "fit": [2, 1], "misfits": [[], [2], 1]}
  ])");
  for (const Json& each : cases) {
    EXPECT_TRUE(fits(each.at("pattern"), each.at("fit"))) << each;
    for (const Json& misfit : each.at("misfits")) {
      EXPECT_FALSE(fits(each.at("pattern"), misfit)) << each.at("pattern") << " took " << misfit;
    }
  }
}

}  // namespace
}  // namespace oxo::testing::released
