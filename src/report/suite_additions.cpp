// Proposed tests, in the form and the symbols of the suite that they are to join.
#include "core/random.hpp"
#include "core/words.hpp"
#include "report/json.hpp"
#include "report/suite.hpp"
#include "text/joined.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

using Symbols = std::array<std::string, 3>;

Json typed_answer(const Answer& answer) {
  if (answer.type == Answer::Type::Error) return {{"error", answer.text}};
  return answer.type == Answer::Type::Text ? Json(answer.text) : parse_json(answer.text);
}

std::vector<std::string> rows_in(const Symbols& symbols, const Board& board) {
  std::vector<std::string> rows(board.height());
  for (std::size_t i = 0; i < board.size().cells(); ++i)
    rows[board.cell(i).row] += symbols[static_cast<std::size_t>(board.marks()[i])];
  return rows;
}

Json cells_in(const Symbols& symbols, const Board& board) {
  Json rows = Json::array();
  for (std::size_t i = 0; i < board.size().cells(); ++i) {
    const std::string& symbol = symbols[static_cast<std::size_t>(board.marks()[i])];
    const auto number = parse_number(symbol);
    rows[board.cell(i).row].push_back(number ? Json(*number) : Json(symbol));
  }
  return rows;
}

std::string field_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : json_text(value);
}

/// Unlike csv_row, this puts nothing before a field such as -X-, which has to be read back.
std::string quoted_field(const std::string& field, char separator) {
  const bool is_bare = !has_any(field, std::string(",;\"") + separator);
  return printable(is_bare ? field : '"' + replace_all(field, "\"", "\"\"") + '"');
}

bool reads_back(const GivenSuite& suite, const Json& spelling, const Board& board) {
  const char separator = suite.example.columns ? suite.example.columns->separator : '\0';
  const std::string field = quoted_field(field_text(spelling), separator);
  const std::string text = separator == 0 ? json_text({{"board", spelling}})
                                          : fill_in("board{0}expected\n{1}{0}answer",
                                                    {std::string(1, separator), field});
  ReadOptions options = suite.reading;
  options.column = "board";
  const std::vector<Reading> read = read_boards(text, options);
  return read.size() == 1 && read[0].board == board;
}

enum class Spelling : std::uint8_t { Flat, Slashes, Rows, Cells };

/// In the spelling that is wanted, unless that would be read as another board, as where a symbol is
/// a slash or a board has one column.
Json spelled(const Exercise& exercise, const GivenSuite& suite, const Board& board,
             Spelling wanted) {
  if (suite.reading.moves) return case_json(exercise, {board}).at("moves");
  const bool is_list = wanted >= Spelling::Rows;
  const Symbols& symbols = is_list && !suite.reading.marks ? exercise.symbols : suite.symbols;
  const std::vector<std::string> rows = rows_in(symbols, board);
  const std::array<Json, 4> spellings = {joined(rows, ""), joined(rows, "/"), rows,
                                         cells_in(symbols, board)};
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const Json& tried = spellings[(static_cast<std::size_t>(wanted) + i) % spellings.size()];
    if (reads_back(suite, tried, board)) return tried;
  }
  return board.plain();
}

Spelling list_spelling(const Exercise& exercise) {
  return exercise.shape == Shape::Numbers ? Spelling::Cells : Spelling::Rows;
}

/// Of version 4 in form, but the same for the same board, so that the output is repeatable.
std::string uuid_for(const TestInput& given) {
  std::uint64_t seed = given.board.width() * (max_side + 1) + given.k;
  for (const Mark mark : given.board.marks())
    seed = seed * 1'000'003 + static_cast<std::uint64_t>(mark) + 1;
  Random random(seed);
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& c : uuid) c = c == 'x' ? "0123456789abcdef"[random.below(16)] : c;
  return uuid;
}

std::string canonical_case(const Exercise& exercise, const GivenSuite& suite, const NewTest& test) {
  const TestCase& test_case = test.test_case;
  Json input = {{"board", spelled(exercise, suite, test_case.board, list_spelling(exercise))}};
  if (exercise.k_varies()) input["k"] = test_case.k;
  return json_text({{"uuid", uuid_for(test_case)},
                    {"description", test.name},
                    {"property", suite.property},
                    {"input", input},
                    {"expected", typed_answer(exercise.answer(test_case.outcome))}});
}

std::string table_row(const Exercise& exercise, const GivenSuite& suite, const NewTest& test) {
  const Columns& columns = *suite.example.columns;
  const Board& board = test.test_case.board;
  const std::string& answer = exercise.answer(test.test_case.outcome).text;
  const std::string& model = suite.example.fields[columns.first_of_board];
  const bool is_flat =
      model.size() == board.size().cells() && exercise.smallest == exercise.largest;
  const Json whole = spelled(exercise, suite, board,
                             model.starts_with('[') ? list_spelling(exercise)
                             : is_flat              ? Spelling::Flat
                                                    : Spelling::Slashes);
  if (columns.separator == 0) {
    Json record = {{columns.names[columns.first_of_board], whole}};
    if (exercise.k_varies()) record["k"] = test.test_case.k;
    record[columns.names[suite.answer_field]] = answer;
    return json_text(record) + '\n';
  }
  std::vector<std::string> row(columns.names.size());
  const std::vector<std::string> rows = rows_in(suite.symbols, board);
  for (std::size_t i = 0; i < columns.count_of_board; ++i) {
    row[columns.first_of_board + i] =
        columns.count_of_board == 1 ? field_text(whole)
        : columns.count_of_board == board.size().cells()
            ? suite.symbols[static_cast<std::size_t>(board.marks()[i])]
        : columns.count_of_board == rows.size() ? rows[i]
                                                : field_text(whole);
  }
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (exercise.k_varies() && lower_case(columns.names[i]) == "k")
      row[i] = std::to_string(test.test_case.k);
  }
  row[suite.answer_field] = answer;
  const auto quoted = [&](const std::string& field) {
    return quoted_field(field, columns.separator);
  };
  return joined(row, {&columns.separator, 1}, quoted) + '\n';
}

}  // namespace

std::string tests_like(const Exercise& exercise, const GivenSuite& suite, NewTests tests) {
  if (suite.form == GivenSuite::Form::CanonicalData) {
    const auto as_case = [&](const NewTest& test) { return canonical_case(exercise, suite, test); };
    return joined(tests, ",\n", as_case) + '\n';
  }
  if (suite.form == GivenSuite::Form::Code && exercise.entry_points.contains(suite.code.language))
    return tests_for_code(exercise, suite.code, tests);
  if (suite.form == GivenSuite::Form::Table) {
    return joined(tests, "", [&](const NewTest& test) { return table_row(exercise, suite, test); });
  }
  auto files = judge_files(exercise, tests);
  if (!files.empty() &&
      (suite.reading.moves || (suite.reading.marks && suite.symbols != Symbols{".", "X", "O"}))) {
    files.front().first = joined(tests, "", [&](const NewTest& test) {
      return json_text(spelled(exercise, suite, test.test_case.board, list_spelling(exercise))) +
             '\n';
    });
  }
  return joined(files, "\n", [](const auto& pair) {
    return say("Input:") + '\n' + printable(pair.first, true) + say("Output:") + '\n' + pair.second;
  });
}

}  // namespace oxo
