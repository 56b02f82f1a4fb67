// Exercise files that vary every key, and lean to values that collide with something.
#pragma once

#include "core/random.hpp"
#include "exercise/json.hpp"
#include "oxo/board.hpp"

namespace oxo::testing {

class RandomExercise {
 public:
  /// Boards have at most `longest_side` cells a side.
  RandomExercise(std::uint64_t seed, int longest_side) : random_(seed), program_(chance(2)) {
    text = "version = 1\n";
    if (chance(4)) put("title", quoted("a \x1b[31m title"));
    if (chance(2)) put("process", quoted(pick({"fresh", "shared", "shared"})));
    add_rules(longest_side);
    add_board();
    program_ ? add_program() : put("function.name", "'f'");
    add_answers();
  }

  std::string text;

 private:
  bool chance(int one_in) { return random_.below(one_in) == 0; }
  std::string pick(const std::vector<std::string>& choices) {
    return choices[random_.below(choices.size())];
  }
  static std::string quoted(const std::string& value) { return Json(value).dump(); }
  void put(const std::string& key, const std::string& value) { text += key + " = " + value + '\n'; }
  bool flag(const std::string& key, int one_in) {
    const bool set = chance(one_in);
    if (set) put(key, "true");
    return set;
  }

  void add_rules(int longest_side) {
    const bool square = chance(3);
    const auto size_within = [&](Size most) {
      const int width = random_.between(1, most.width);
      return Size{width, square ? width : random_.between(1, most.height)};
    };
    size_ = size_within({longest_side, longest_side});
    put("rules.size", quoted(to_string(size_)));
    const bool varies = chance(3);
    if (varies) put("rules.smallest", quoted(to_string(size_within(size_))));
    if (varies && chance(4)) put("rules.largest-graded", quoted(to_string(size_within(size_))));
    if (program_ && (varies || chance(2))) {
      header_ =
          square ? std::vector<std::string>{"side"} : std::vector<std::string>{"width", "height"};
      if (!varies && chance(2)) header_.pop_back();
      if (chance(3)) header_.push_back(pick({"width", "height"}));
    }
    if (program_ && chance(3)) {
      header_.insert(header_.end(), random_.between(1, 2), "k");
    } else {
      put("rules.k", std::to_string(random_.between(1, std::min(longest_side + 1, 6))));
    }
    random_.shuffle(header_);
    first_ = pick({"x", "o", "any"});
    put("rules.first", quoted(first_));
    flag("rules.gravity", 4);
    flag("rules.exact", 4);
  }

  void add_board() {
    const std::string shape =
        program_ ? "" : pick({"strings", "strings", "string", "characters", "numbers"});
    if (!program_) put("board.shape", quoted(shape));
    if (shape == "numbers") {
      symbols_ = {"0", "1", "2", "-1", "3", "10", "-999"};
    } else {
      for (const char c : std::string(chance(3) ? "XO." : "XO.xo012\"'\\/, |-#[{;=Rb"))
        symbols_.emplace_back(1, c);
    }
    random_.shuffle(symbols_);
    symbols_.resize(3);
    for (const char* key : {"board.x", "board.o", "board.empty"}) {
      put(key, shape == "numbers" ? symbols_[0] : quoted(symbols_[0]));
      std::rotate(symbols_.begin(), symbols_.begin() + 1, symbols_.end());
    }
    illegal_ = !chance(4);
    if (!illegal_) put("board.illegal", "false");
  }

  void add_program() {
    const std::string boards = pick({"one", "counted", "many", "many"});
    put("program.boards", quoted(boards));
    put("program.header", Json(header_).dump());
    flag("program.flat", 3);
    flag("program.spaced", 3);
    flag("program.blank-line-between", 3);
    if (boards != "many" || chance(5)) return;
    const std::string& empty = symbols_[2];
    const std::string width = std::to_string(size_.width);
    put("program.end", quoted(pick({"end",
                                    "0",
                                    "0 0",
                                    "1",
                                    "1 1",
                                    width,
                                    width + ' ' + width,
                                    "the  end",
                                    " end ",
                                    " ",
                                    "a\nb",
                                    "a\tb",
                                    "\x1b[31mEND",
                                    "\x1a",
                                    "끝",
                                    empty,
                                    empty + ' ' + empty,
                                    empty + " end",
                                    std::string(size_.width, empty[0]),
                                    std::string(size_.cells(), empty[0])})));
  }

  void add_answers() {
    const std::vector<std::string> texts = {
        "X",    "x",      "O",          "yes",     "Yes",
        "1",    "01",     "-1",         "=1",      "true",
        "True", "null",   "None",       "\"X\"",   "'X'",
        "\"",   "a, b",   "a\\b",       "X wins",  "XO.",
        "[1]",  "무승부", "unreadable", "invalid", "{\"error\": 1}",
        "😀",    "X/O"};
    const std::string type = pick({"text", "text", "number", "truth"});
    const auto answer = [&](bool may_be_special) {
      if (may_be_special && !program_ && chance(4))
        return chance(3) ? "{null = true}" : "{error = " + quoted(pick(texts)) + '}';
      const std::string own = program_ && chance(4) ? "text" : type;
      return own == "text"     ? quoted(pick(texts))
             : own == "number" ? pick({"0", "1", "2", "-1", "1000", "9007199254740993"})
                               : pick({"true", "false"});
    };
    put("answers.x-won", answer(false));
    for (const char* key : {"answers.o-won", "answers.draw", "answers.ongoing"})
      put(key, answer(true));
    if (first_ != "any" && chance(3)) put("answers.o-next", answer(true));
    if (!illegal_) return;
    put("answers.invalid", answer(true));
    if (chance(2)) put("answers.extra-move", answer(true));
    if (first_ != "any" && chance(2)) put("answers.wrong-starter", answer(true));
    flag("answers.invalid-fits-any-line", 2);
  }

  Random random_;
  bool program_;
  bool illegal_ = true;
  Size size_;
  std::string first_;
  std::vector<std::string> header_;
  /// For X, O and an empty cell.
  std::vector<std::string> symbols_;
};

}  // namespace oxo::testing
