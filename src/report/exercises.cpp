#include "report/exercises.hpp"

#include "report/json.hpp"

namespace oxo {
namespace {

std::string kind_of(const Exercise& exercise) { return exercise.program ? "program" : "function"; }

}  // namespace

std::string exercises_text(std::span<const Exercise> exercises) {
  const auto padded = [](std::string text, std::size_t width) {
    text.resize(std::max(width, text.size() + 1), ' ');
    return text;
  };
  std::string text;
  for (const Exercise& exercise : exercises) {
    text += padded(exercise.id, 20) + padded(kind_of(exercise), 10) + exercise.title + '\n';
  }
  return text;
}

std::string exercises_json(std::span<const Exercise> exercises) {
  std::string text;
  for (const Exercise& exercise : exercises) {
    Json languages = Json::array();
    for (const Language language : all_languages) {
      if (exercise.program || exercise.entry_points.contains(language)) {
        languages.push_back(name(language));
      }
    }
    text += json_text({{"id", exercise.id},
                       {"short_name", exercise.short_name()},
                       {"title", exercise.title},
                       {"kind", kind_of(exercise)},
                       {"process", exercise.process == ProcessPolicy::Fresh ? "fresh" : "shared"},
                       {"languages", languages}}) +
            '\n';
  }
  return text;
}

}  // namespace oxo
