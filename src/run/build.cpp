#include "build.hpp"

#include <algorithm>

#include "neighbours.hpp"
#include "os/cores.hpp"
#include "os/failure.hpp"
#include "pattern.hpp"
#include "stream/encoding.hpp"
#include "text/joined.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

Recipe recipe_for(const AnswerKey& key, const Submission& submission, std::size_t memory_limit) {
  const std::string& file = submission.file;
  const Exercise& exercise = key.exercise();
  const EntryPoint& entry = key.entry_point();
  const TestInput sample{*Board::empty(exercise.smallest), exercise.rules.k};
  Recipe recipe(*key.language());
  recipe.variables = {
      {"source", recipe.at("/build/source")},
      {"file", std::filesystem::absolute(file).lexically_normal()},
      {"folder", std::filesystem::absolute(file).parent_path()},
      {"kind", key.calls_checks()  ? "game"
               : exercise.program  ? "program"
               : entry.is_property ? "property"
                                   : "function"},
      {"name", entry.name},
      {"class", entry.owner},
      {"enum", entry.enum_type},
      {"members", entry.enum_type.empty() ? "" : enum_members(key)},
      {"lists", entry.lists()},
      {"sample", exercise.program || key.calls_checks() ? "" : arguments_json(exercise, sample)},
      {"memory", std::to_string(memory_limit)}};
  recipe.facts = {key.calls_checks() ? "game" : exercise.program ? "program" : "function"};
  if (submission.is_edited) recipe.facts.insert("edited");
  if (submission.has_switches) recipe.facts.insert("switches");
  recipe.lists["switch-options"] =
      recipe.words(submission.has_switches ? recipe.at("/build/switch-options") : Json());
  for (const char* name : {"class", "enum"}) {
    if (!recipe.variables.at(name).empty()) recipe.facts.insert(name);
  }
  return recipe;
}

std::string query_for(const Recipe& recipe) {
  const bool is_game = recipe.facts.contains("game");
  const std::string outline = is_game ? recipe.queries("game.scm") : "";
  if (is_game && outline.empty()) {
    throw Failure(
        say("a game in {0} cannot be graded. Grade a function of it with an exercise file",
            recipe.language().title));
  }
  return recipe.fill_in(std::string(recipe.file("queries.scm")) + outline);
}

bool probe_finds(const Json& step, const Ending& ending) {
  const Pattern wanted(step.at("pattern").get<std::string>());
  const Pattern excepted(step.value("except", "$^."));
  for (std::string_view rest = ending.out; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (wanted.find(line) && !excepted.find(line)) return true;
  }
  return !ending.succeeded();
}

bool is_called_for(const Json& attempt, const std::string& earlier_messages) {
  return !attempt.contains("after") ||
         !Pattern(attempt.at("after").get<std::string>()).find_in_lines(earlier_messages).empty();
}

}  // namespace

Build::Build(const AnswerKey& key, const Submission& submission, std::size_t memory_limit,
             const Workspace& workspace)
    : key_(key),
      workspace_(workspace),
      recipe_(recipe_for(key, submission, memory_limit)),
      query_(recipe_.at("/grammar"), query_for(recipe_)),
      source_(submission.file, submission.encoding, query_, submission.text),
      encoding_(submission.encoding),
      other_submissions_(submission.other_submissions),
      attempts_made_(submission.attempts),
      messages_(key, workspace, recipe_, source_, neighbours_) {
  source_.alias = recipe_.variables.at("source");
  find_tools(recipe_, workspace_);
  if (key.calls_checks()) outline_.emplace(source_.captures);
  first_facts_ = recipe_.facts;
  start_alone();
  messages_.refuse_if_hopeless();

  // The user's own enum may have other members than the one that oxo supplies, or another order.
  const std::string& answers = key.entry_point().enum_type;
  const bool is_beside =
      !answers.empty() && !source_.supplies(answers) && supplier_of(answers) != nullptr;
  if (is_beside && !failure_of_attempts(answers)) return;
  if (const auto messages = failure_of_attempts("")) messages_.fail(*messages);
}

void Build::start_alone() {
  recipe_.facts = first_facts_;
  recipe_.lists["neighbours"] = {};
  for (const auto& list : recipe_.at("/build/lists").items()) recipe_.variables[list.key()] = "";
  notes_.clear();
  if (!source_.assumed_encoding.empty()) notes_ = {remark_on_guess(source_.assumed_encoding)};
  source_.supplied.clear();
  recipe_.variables["text"] = source_.edited(recipe_);
  learn_from(source_);
}

void Build::write_copy(const SourceFile& file) const {
  const std::string heading = recipe_.at("/build").value("heading", "");
  workspace_.write(file.alias,
                   recipe_.fill_in(heading, {{"supplied", file.supplied}}) + file.edited(recipe_));
}

void Build::learn_from(const SourceFile& file) {
  write_copy(file);
  const Json& lists = recipe_.at("/build/lists");
  for (const Capture& capture : file.captures) {
    recipe_.facts.insert(capture.name);
    if (!lists.contains(capture.name)) continue;
    recipe_.variables[capture.name] +=
        with_variables(lists.at(capture.name).get<std::string>(), {{"item", capture.text}});
  }
}

std::optional<std::string> Build::failure_of_attempts(const std::string& name_from_beside) {
  for (const Json* each : recipe_.entries("/build/defaults")) recipe_.set(each->at("set"));
  start_alone();
  const Json only_attempt = Json::object();
  std::vector<const Json*> attempts = recipe_.entries("/build/attempts");
  if (attempts.empty()) attempts.push_back(&only_attempt);
  std::string all_messages;
  std::optional<std::string> nearest_miss;
  // Text with switches fails until its bad guesses are dropped, so its errors choose no attempt.
  const bool has_switches = first_facts_.contains("switches");
  if (!has_switches) attempts_made_.clear();
  for (std::size_t place = 0; place < attempts.size(); ++place) {
    const Json* each = attempts[place];
    if (has_switches ? !attempts_made_.contains(place) : !is_called_for(*each, all_messages)) {
      continue;
    }
    attempts_made_.insert(place);
    recipe_.set(each->value("set", Json()));
    if (place != *attempts_made_.rbegin()) continue;
    // A neighbour that an earlier attempt took may be what made it fail.
    start_alone();
    if (!name_from_beside.empty()) add_supplier_of(name_from_beside);
    std::string messages;
    const bool omits = each->value("omits", false);
    if (attempt(messages, omits && !has_switches)) {
      if (each->contains("note")) notes_.push_back(recipe_.sentence(each->at("note")));
      if (omits) outline_->is_altered = true;
      // A warning about what is left of the code might not hold for the whole.
      std::ranges::copy(omits ? std::vector{messages_.note_on_omissions(nearest_miss.value_or(""))}
                              : messages_.notes(messages),
                        std::back_inserter(notes_));
      return std::nullopt;
    }
    if (omits && nearest_miss) continue;
    all_messages += messages;
    if (!nearest_miss || error_lines(messages).size() < error_lines(*nearest_miss).size()) {
      nearest_miss = messages;
    }
  }
  return nearest_miss.value_or("");
}

bool Build::attempt(std::string& messages, bool may_omit) {
  std::optional<CallTable> table;
  if (outline_) table.emplace(*outline_, recipe_);
  const bool is_inspected =
      !recipe_.at("/inspection").is_null() && recipe_.holds({"!game", "!edited"});
  do {
    if (table) recipe_.variables["table"] = table->text();
    write_files();
    messages.clear();
    if (is_inspected) inspection_.emplace(recipe_, workspace_);
    if (run_steps(messages)) return true;
    inspection_.reset();
  } while (supply_a_name(messages) || supply_files(messages) ||
           (may_omit && omit_rejected(messages)) || (table && table->drop_rejected(messages)));
  return false;
}

bool Build::omit_rejected(const std::string& messages) {
  std::map<std::string, std::set<std::size_t>> lines_by_file;
  const Pattern place(recipe_.at("/build/error-place").get<std::string>());
  for (const Variables& found : place.find_in_lines(messages))
    lines_by_file[found.at("1")].insert(std::stoul(found.at("2")));
  bool has_omitted = false;
  const auto omit_from = [&](SourceFile& file) {
    if (!lines_by_file.contains(file.alias)) return;
    has_omitted |= file.omit(lines_by_file.at(file.alias));
    write_copy(file);
  };
  omit_from(source_);
  if (neighbours_) std::ranges::for_each(*neighbours_, omit_from);
  recipe_.variables["text"] = source_.edited(recipe_);
  return has_omitted;
}

void Build::write_files() const {
  for (const Json* file : recipe_.entries("/build/files")) {
    const std::filesystem::path from = file->value("from", "");
    const bool is_template = from.extension() == ".in";
    const std::string to =
        file->value("to", (is_template ? from.stem() : from.filename()).string());
    if (from.empty()) {
      workspace_.write(to, recipe_.fill_in(file->at("text")));
    } else if (is_template) {
      workspace_.write(to, recipe_.fill_in(recipe_.file(from)));
    } else {
      workspace_.write(to, recipe_.file(from));
    }
  }
}

bool Build::run_steps(std::string& messages) {
  const Json& steps = recipe_.at("/build/steps");
  for (std::size_t next = 0; next < steps.size();) {
    std::vector<const Json*> group;
    do {
      const Json& step = steps[next++];
      if (recipe_.holds(step.value("when", Json())) && !finished_steps_.contains(&step)) {
        group.push_back(&step);
      }
    } while (next < steps.size() && steps[next].value("beside", false));

    std::vector<Ending> endings(group.size());
    in_parallel(group.size(), group.size(), [&](std::size_t i) {
      endings[i] = run_tool(recipe_, workspace_, recipe_.words(group[i]->at("run")));
    });
    bool compiles = true;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const std::string role = group[i]->value("role", "driver");
      if (role == "solution") {
        messages += endings[i].out;
        compiles &= endings[i].succeeded();
      } else if (role == "probe") {
        if (probe_finds(*group[i], endings[i])) recipe_.facts.insert(group[i]->at("sets"));
      } else if (endings[i].succeeded()) {
        finished_steps_.insert(group[i]);
      } else {
        messages_.fail_for_the_driver(endings[i].out);
      }
    }
    if (!compiles) return false;
  }
  return true;
}

bool Build::supply_a_name(const std::string& messages) {
  const Json& pattern = recipe_.at("/build/missing-name");
  if (pattern.is_null()) return false;
  const EntryPoint& entry = key_.entry_point();
  std::set<std::string> names;
  for (const Variables& groups : Pattern(pattern.get<std::string>()).find_in_lines(messages)) {
    std::string name;
    for (const auto& group : groups) name += group.second;
    // The file that was named is the one to be graded, so no other may supply its entry point.
    if (name == entry.name || name == entry.owner || name == "main") continue;
    if (add_supplier_of(name)) return true;
    names.insert(name);
  }
  return add_site_supplies(names);
}

bool Build::supply_files(const std::string& messages) const {
  const Pattern missing(recipe_.at("/build").value("missing-file", "$^."));
  bool has_copied = false;
  for (const Variables& groups : missing.find_in_lines(messages))
    has_copied |= workspace_.copy_from(recipe_.variables.at("folder"), groups.at("1"));
  return has_copied;
}

bool Build::add_site_supplies(const std::set<std::string>& names) {
  const Json& supplies = recipe_.at("/build/supplies");
  std::vector<std::string> added;
  for (const std::string& name : names) {
    if (key_.exercise().program || !supplies.contains(name)) continue;
    const std::string text = supplies.at(name);
    if (source_.supplied.find(text) != npos) continue;
    source_.supplied += text;
    added.push_back(name);
  }
  if (added.empty()) return false;
  write_copy(source_);
  notes_.push_back(say("imported {0} for it, which not every site does", joined(added, ", ")));
  return true;
}

SourceFile* Build::supplier_of(const std::string& name) {
  if (!neighbours_)
    neighbours_ = neighbours_of(source_, encoding_, recipe_, query_, other_submissions_);
  SourceFile* supplier = nullptr;
  for (SourceFile& each : *neighbours_) {
    if (!each.supplies(name)) continue;
    if (std::filesystem::path(each.name).stem() == name) return &each;
    if (supplier == nullptr) supplier = &each;
  }
  return supplier;
}

bool Build::add_supplier_of(const std::string& name) {
  SourceFile* supplier = supplier_of(name);
  if (supplier == nullptr) return false;
  supplier->alias = "OxoNeighbour" + std::to_string(supplier - neighbours_->data() + 1) +
                    std::filesystem::path(source_.alias).extension().string();
  std::vector<std::string>& in_use = recipe_.lists["neighbours"];
  if (std::find(in_use.begin(), in_use.end(), supplier->alias) != in_use.end()) return false;
  in_use.push_back(supplier->alias);
  learn_from(*supplier);
  notes_.push_back(say("built with {0}, which supplies {1}", supplier->name, name));
  return true;
}

}  // namespace oxo
