// The words of each --help.
#pragma once

namespace oxo::help {

struct Command {
  const char* name;
  const char* usage;
  const char* about;
  const char* details;
};

inline constexpr const char* main = R"(Examples:
  oxo check XXX/OO./O..                    Referee one board, with proof
  oxo grade programmers Solution.java      Find the board that a solution gets wrong
  oxo fix programmers Solution.java        Find the faulty line, and a proven fix
  oxo audit exercism canonical-data.json   Find the holes in a test suite

Exit status: 0 all is well, 1 a finding, 2 the job could not be done in full, 3 undecided.)";

inline constexpr Command check = {
    "check", "[INPUT...]", "Referee boards",
    R"(An INPUT is a board, a file, or - for standard input (the default).

Examples:
  oxo check XXX/OO./O..                    Rows from the top, joined by /
  oxo check --first o O.X/.O./..X          O starts
  oxo check --k 4 XXXX/OOO./..../....      Any size, four in a row
  oxo check --game connect4 --moves 4453   A list of moves
  oxo check --format summary boards.csv    Count the states in a file)"};

inline constexpr Command answer = {"answer", "EXERCISE [INPUT...]",
                                   "Print an exercise's right answers",
                                   R"(An EXERCISE is a name from oxo exercises, or a .toml file.

Examples:
  oxo answer programmers O.X/.O./..X
  oxo answer exercism < boards.txt
  oxo answer baekjoon < 1.in               In the judge's own format)"};

inline constexpr Command grade = {
    "grade", "(EXERCISE SOLUTION... | EXERCISE -- COMMAND... | GAME)",
    "Run a solution, or a game's win check, on every board",
    R"(A SOLUTION is a file in one of the languages above. Several, or a folder, are
marked as a class. A COMMAND reads and prints what oxo answer does. A GAME is
the file of a whole game, in which oxo finds the win check. Each runs with your
permissions: this is no sandbox.

Examples:
  oxo grade programmers Solution.java
  oxo grade exercism --no-hints state_of_tic_tac_toe.py
  oxo grade leetcode --format csv submissions/ > marks.csv
  oxo grade baekjoon -- ruby main.rb
  oxo grade tictactoe.py
  oxo grade --game connect4 --function Board.hasWon Board.java)"};

inline constexpr Command fix = {
    "fix", "(EXERCISE SOLUTION | GAME)",
    "Find the faulty line, and a fix that is right on every board",
    R"(Your file is never changed. The search gives up after 30 s, or after --total-time.

Examples:
  oxo fix programmers Solution.java
  oxo fix --hint tictactoe.py
  oxo fix exercism state_of_tic_tac_toe.py --format diff | patch -p1)"};

inline constexpr Command audit = {
    "audit", "EXERCISE TESTS [ANSWERS]", "Find wrong tests and holes in a test suite",
    R"(TESTS is Exercism's canonical-data.json, a table of boards and answers, a file of
test code, a judge's input with its output as ANSWERS, or a folder of such pairs.

Examples:
  oxo audit exercism canonical-data.json
  oxo audit exercism state_of_tic_tac_toe_test.py
  oxo audit baekjoon sample.in sample.out
  oxo audit my-exercise.toml tests.csv --solution student.py)"};

inline constexpr Command suite = {"suite", "EXERCISE", "Write a small suite that has no known hole",
                                  R"(Examples:
  oxo suite programmers --format pytest > test_solution.py
  oxo suite exercism --format junit > SuiteTest.java
  oxo suite codeforces --format judge --output tests)"};

inline constexpr Command boards = {"boards", "", "List, count or sample boards", R"(Examples:
  oxo boards --count                       The legal tic-tac-toe boards
  oxo boards --state draw
  oxo boards --game connect4 --sample 10 --seed 7)"};

inline constexpr Command exercises = {"exercises", "", "List the built-in exercises", R"(Examples:
  oxo exercises
  oxo exercises --format json)"};

}  // namespace oxo::help
