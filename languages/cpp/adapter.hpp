// Included before a C++ function, so that its macros cannot reach this code. It converts the board
// and the answer; driver.cpp does the rest.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

namespace oxo_driver {

void report(const char* tag, const char* value);

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

template <class Line>
auto make_strings(Line line) {
  return split(line, '\t');
}

template <class Line>
auto make_string(Line line) {
  std::string flat;
  for (const std::string& row : split(line, '\t')) flat += row;
  return flat;
}

template <class Line, class Cell = char>
auto make_characters(Line line) {
  std::vector<std::vector<Cell>> rows;
  for (const std::string& row : split(line, '\t')) rows.emplace_back(row.begin(), row.end());
  return rows;
}

template <class Line, class Cell = int>
auto make_numbers(Line line) {
  std::vector<std::vector<Cell>> rows;
  for (const std::string& row : split(line, '\t')) {
    rows.emplace_back();
    for (const std::string& cell : split(row, ',')) rows.back().push_back(std::stoi(cell));
  }
  return rows;
}

template <class Value>
void describe(const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    report("bool", value ? "true" : "false");
  } else if constexpr (std::is_same_v<Value, char>) {
    report("text", std::string(1, value).c_str());
  } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    report("int", std::to_string(static_cast<long long>(value)).c_str());
  } else {
    report("text", std::string(value).c_str());
  }
}

}  // namespace oxo_driver
