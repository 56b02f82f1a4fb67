#include "report/suite.hpp"

#include "core/random.hpp"
#include "core/words.hpp"
#include "exercise/judge_format.hpp"
#include "report/csv.hpp"
#include "report/json.hpp"
#include "text/joined.hpp"

namespace oxo {
namespace {

const std::string& answer_of(const Exercise& exercise, const NewTest& test) {
  return exercise.answer(test.test_case.outcome).text;
}

Json typed_answer(const Exercise& exercise, const NewTest& test) {
  const Answer& answer = exercise.answer(test.test_case.outcome);
  if (answer.type == Answer::Type::Error) return {{"error", answer.text}};
  return answer.type == Answer::Type::Text ? Json(answer.text) : parse_json(answer.text);
}

Json typed_board(const Exercise& exercise, const Board& board) {
  if (exercise.shape != Shape::Numbers) return rows_of(exercise, board);
  Json rows = Json::array();
  for (const std::string& row : rows_of(exercise, board, ","))
    rows.push_back(parse_json('[' + row + ']'));
  return rows;
}

/// Of version 4 in form, but the same for the same board, so that the output is repeatable.
std::string uuid_for(const Board& board) {
  std::uint64_t seed = 0;
  for (const Mark mark : board.marks())
    seed = seed * 1'000'003 + static_cast<std::uint64_t>(mark) + 1;
  Random random(seed);
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& c : uuid) c = c == 'x' ? "0123456789abcdef"[random.below(16)] : c;
  return uuid;
}

std::string canonical_cases(const Exercise& exercise, const GivenSuite& suite, NewTests tests) {
  const auto as_case = [&](const NewTest& test) {
    return json_text({{"uuid", uuid_for(test.test_case.board)},
                      {"description", test.name},
                      {"property", suite.property},
                      {"input", {{"board", typed_board(exercise, test.test_case.board)}}},
                      {"expected", typed_answer(exercise, test)}});
  };
  return joined(tests, ",\n", as_case) + '\n';
}

std::string table_row(const Exercise& exercise, const GivenSuite& suite, const NewTest& test) {
  const Columns& columns = *suite.example.columns;
  const Board& board = test.test_case.board;
  const std::string& model = suite.example.fields[columns.first_of_board];
  const bool is_list = model.starts_with('[');
  std::string plain = board.plain();
  if (model.size() == board.size().cells() && exercise.smallest == exercise.largest)
    std::erase(plain, '/');
  if (columns.separator == 0) {
    Json record = {{columns.names[columns.first_of_board],
                    is_list ? typed_board(exercise, board) : Json(plain)}};
    if (exercise.k_varies()) record["k"] = test.test_case.k;
    record[columns.names[suite.answer_field]] = answer_of(exercise, test);
    return json_text(record) + '\n';
  }
  std::vector<std::string> row(columns.names.size());
  const std::vector<std::string> rows = rows_of(exercise, board);
  for (std::size_t i = 0; i < columns.count_of_board; ++i) {
    row[columns.first_of_board + i] =
        columns.count_of_board == board.size().cells()
            ? suite.symbols[static_cast<std::size_t>(board.marks()[i])]
        : columns.count_of_board == rows.size() ? rows[i]
        : is_list                               ? json_text(typed_board(exercise, board))
                                                : plain;
  }
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (exercise.k_varies() && columns.names[i] == "k") row[i] = std::to_string(test.test_case.k);
  }
  row[suite.answer_field] = answer_of(exercise, test);
  return csv_row(row, columns.separator);
}

}  // namespace

std::string tests_text(const Exercise& exercise, NewTests tests) {
  std::string text;
  for (const NewTest& test : tests) {
    text += test.name + "\n  " + test.test_case.board.plain();
    if (exercise.k_varies()) text += say(" with k {0}", test.test_case.k);
    text += "   " + answer_of(exercise, test) + '\n';
    if (!test.catches.empty()) text += "  " + say("It fails code that {0}.", test.catches) + '\n';
  }
  return text;
}

std::string tests_json(const Exercise& exercise, NewTests tests) {
  std::string text;
  for (const NewTest& test : tests) text += json_text(new_test_json(exercise, test)) + '\n';
  return text;
}

std::vector<std::pair<std::string, std::string>> judge_files(const Exercise& exercise,
                                                             NewTests tests) {
  const bool one_each = exercise.program && exercise.program->boards == JudgeFormat::Boards::One;
  std::vector<std::pair<std::string, std::string>> files;
  std::vector<const TestInput*> cases;
  std::string output;
  for (const NewTest& test : tests) {
    cases.push_back(&test.test_case);
    output += answer_of(exercise, test) + '\n';
    if (!one_each && &test != &tests.back()) continue;
    files.emplace_back(judge_input(exercise, cases), std::exchange(output, ""));
    cases.clear();
  }
  return files;
}

std::string tests_like(const Exercise& exercise, const GivenSuite& suite, NewTests tests) {
  if (suite.form == GivenSuite::Form::CanonicalData) return canonical_cases(exercise, suite, tests);
  if (suite.form == GivenSuite::Form::Table) {
    return joined(tests, "", [&](const NewTest& test) { return table_row(exercise, suite, test); });
  }
  return joined(judge_files(exercise, tests), "\n", [](const auto& pair) {
    return say("Input:") + '\n' + pair.first + say("Output:") + '\n' + pair.second;
  });
}

}  // namespace oxo
