// Runs each case of languages/*/tests/cases.toml. languages/README.md describes the keys.
#include <regex>

#include "exercise/exercise.hpp"
#include "exercise/language_file.hpp"
#include "os/file.hpp"
#include "support/solutions.hpp"
#include "text/strings.hpp"

namespace oxo::testing {
namespace {

namespace fs = std::filesystem;

struct LanguageCase {
  const Language* language = nullptr;
  Json keys;
};

void PrintTo(const LanguageCase& each, std::ostream* out) {  // NOLINT: GoogleTest fixes this name
  *out << each.keys.at("file");
}

std::vector<LanguageCase> cases_that_are(bool full) {
  std::vector<LanguageCase> cases;
  for (const Language& language : all_languages()) {
    const std::string path = "languages/" + language.name + "/tests/cases.toml";
    if (!fs::exists(project_path(path))) continue;
    const Json all = Json::parse(json_from_toml(project_file(path)).dump());
    for (const Json& keys : all.at("case")) {
      if ((keys.value("full", false) || keys.contains("runtime")) == full) {
        cases.push_back({&language, keys});
      }
    }
  }
  return cases;
}

/// An object may have more fields than are wanted.
bool has_fields(const Json& wanted, const Json& given) {
  if (!wanted.is_object()) return wanted == given;
  const auto items = wanted.items();
  return std::all_of(items.begin(), items.end(), [&](const auto& field) {
    return given.contains(field.key()) && has_fields(field.value(), given.at(field.key()));
  });
}

/// Every line of the test gets the indentation of the line that it is pasted into.
std::string pasted(const std::string& test, const std::string& source) {
  const std::size_t line = source.rfind('\n', source.find("PASTE")) + 1;
  const std::string indentation = source.substr(line, source.find_first_not_of(' ', line) - line);
  return edited(source, {{"PASTE", replace_all(test, "\n", '\n' + indentation)}});
}

class Case : public ::testing::TestWithParam<LanguageCase> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT(GetParam().language->extensions.front());
    if (keys.contains("runtime")) {
      const char* runtimes = std::getenv("OXO_RUNTIMES");
      if (runtimes == nullptr) GTEST_SKIP() << "OXO_RUNTIMES is not set";
      runtime_ = fs::path(runtimes) / keys.value("runtime", "");
      ASSERT_TRUE(fs::exists(runtime_)) << runtime_;
    }
    fs::copy(project_path("languages/" + GetParam().language->name + "/tests"), scratch_.path(),
             fs::copy_options::recursive);
  }

  Edits edits(const char* key) const { return keys.value(key, Edits()); }

  std::string source() const {
    return edited(read_file(scratch_.path() / keys.value("file", ""), 1 << 20), edits("edits"));
  }

  Ran grade_as(const std::string& text) const {
    scratch_.write(keys.at("file"), text);
    std::string script =
        "cd " + shell_quoted(scratch_.path()) + "\n" +
        (runtime_.empty()
             ? ""
             : "CONDA_PREFIX=" + shell_quoted(runtime_) + " PATH=$CONDA_PREFIX/bin:$PATH ") +
        "oxo grade --format json " +
        (keys.contains("exercise") ? shell_quoted(keys.at("exercise")) + ' ' : "") +
        shell_quoted(keys.at("file"));
    for (const Json& flag : keys.value("flags", Json())) script += ' ' + shell_quoted(flag);
    return shell(script);
  }

  const Json& keys = GetParam().keys;

 private:
  Scratch scratch_;
  std::string runtime_;
};

TEST_P(Case, Holds) {
  const std::string text = source();
  const Ran ran = grade_as(text);
  ASSERT_EQ(ran.status, keys.at("status")) << ran.out << ran.err;
  if (keys.contains("json")) {
    EXPECT_TRUE(has_fields(keys.at("json"), ran.json())) << ran.out;
  }
  for (const auto& [key, is_wanted] : {std::pair("says", true), {"never-says", false}}) {
    for (const Json& pattern : keys.value(key, Json())) {
      EXPECT_EQ(std::regex_search(ran.err, std::regex(pattern.get<std::string>())), is_wanted)
          << key << ' ' << pattern << " in " << ran.err;
    }
  }
  if (!keys.contains("mended")) return;

  const std::string test = ran.json().at("test");
  const auto with_test = [&](const std::string& solution) {
    return grade_as(pasted(test, edited(solution, edits("paste"))));
  };
  const Ran mended = with_test(edited(text, edits("mended")));
  EXPECT_EQ(mended.status, 0) << test << mended.out << mended.err;
  const Ran still_wrong = with_test(text);
  ASSERT_EQ(still_wrong.status, 1) << test << still_wrong.err;
  EXPECT_GT(still_wrong.json().at("crashed"), ran.json().at("crashed")) << test;
}

std::string case_name(const ::testing::TestParamInfo<LanguageCase>& each) {
  return each.param.language->name + '_' + each.param.keys.value("name", "");
}
INSTANTIATE_TEST_SUITE_P(Languages, Case, ::testing::ValuesIn(cases_that_are(false)), case_name);
INSTANTIATE_TEST_SUITE_P(FullLanguages, Case, ::testing::ValuesIn(cases_that_are(true)), case_name);

TEST(Decorators, ACompilerThatCannotLowerThemIsNamedWithItsInstallCommand) {
  SKIP_WITHOUT("ts");
  const Scratch scratch;
  scratch.write("solution.ts", project_file("languages/typescript/tests/decorators.ts"));
  const Ran ran = shell("cd " + shell_quoted(scratch.path()) +
                        "\nmkdir -p node_modules/.bin\nln -s /bin/false node_modules/.bin/tsc\n"
                        "oxo grade codewars solution.ts");
  EXPECT_EQ(ran.status, 2);
  EXPECT_NE(ran.err.find("npm install typescript"), npos) << ran.err;
}

TEST(LanguageFolders, EachGradesAFunctionAndAProgram) {
  for (const Language& language : all_languages()) {
    std::set<bool> is_program;
    for (const LanguageCase& each : cases_that_are(false)) {
      const std::string name = each.keys.value("exercise", "");
      if (each.language != &language || name.empty() || each.keys.at("status") != 0) continue;
      const Exercise* built_in = find_exercise(name);
      is_program.insert(
          built_in != nullptr
              ? built_in->program.has_value()
              : project_file("languages/" + language.name + "/tests/" + name).find("[program]") !=
                    npos);
    }
    EXPECT_EQ(is_program.size(), 2U) << language.name;
  }
}

}  // namespace
}  // namespace oxo::testing
