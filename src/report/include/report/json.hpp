#pragma once

#include "audit/audit.hpp"
#include "exercise/json.hpp"

namespace oxo {

inline Json case_json(const Exercise& exercise, const TestInput& given) {
  Json json = {{"board", given.board.plain()}};
  if (exercise.k_varies()) json["k"] = given.k;
  if (exercise.shape != Shape::Moves) return json;
  for (const Cell move : referee(given.board, exercise.rules).moves) {
    json["moves"].push_back(Json::array({move.row, move.column}));
  }
  return json;
}

inline Json new_test_json(const Exercise& exercise, const NewTest& test) {
  Json json = case_json(exercise, test.test_case);
  json["expected"] = exercise.answer(test.test_case.outcome).text;
  json["name"] = test.name;
  return json;
}

}  // namespace oxo
