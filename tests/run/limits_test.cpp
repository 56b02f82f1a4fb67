// Running other people's code.
#include "support/solutions.hpp"

namespace oxo::testing {
namespace {

class RunLimits : public ::testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT("py"); }

  static Json on_one_board(const std::string& statement, const std::string& flag) {
    const std::string source =
        solution("exercism.py", {{"#START", "while cells == 'X        ': " + statement}});
    return grade("exercism", "a.py", "hoard = []\n" + source, {"--format=json", flag}).json();
  }
};

using FullRunLimits = RunLimits;

TEST_F(RunLimits, Memory) {
  const Json json = on_one_board("hoard.append('x' * 1000000)", "--memory-limit=64");
  EXPECT_EQ(json["wrong"], 1);
  EXPECT_EQ(json["counterexample"]["got"], "memory: over 64 MiB of memory");
}

TEST_F(RunLimits, Output) {
  const Json json = on_one_board("print('x' * 100)", "--output-limit=10");
  EXPECT_EQ(json["wrong"], 1);
  EXPECT_EQ(json["counterexample"]["got"], "output: over 10 KiB of output");
}

TEST_F(FullRunLimits, StopsEarlyWhenFailuresKeepComing) {
  for (const char* body : {"while True: pass", "return 1 // 0"}) {
    const Ran ran = grade("programmers", "a.py", "def solution(board):\n " + std::string(body),
                          {"--format=json", "--time-limit=0.2"});
    EXPECT_EQ(ran.json()["exhaustive"], false);
    EXPECT_EQ(ran.json()["wrong"], ran.json()["boards"]);
    EXPECT_EQ(ran.status, 1);
  }
}

TEST_F(FullRunLimits, PinsFailuresWithinOneLongInput) {
  const std::string source = solution(
      "baekjoon.py", {{"#START",
                       "if cells == 'XO.......': 1 // 0\n    if cells == 'XOX......': print('hm')\n"
                       "    while cells == 'XOXO.....': pass"}});
  const Json json = grade("baekjoon", "a.py", source, {"--format=json", "--time-limit=0.4"}).json();
  EXPECT_EQ(json["boards"], 19683);
  EXPECT_EQ(json["wrong"], 3);
  EXPECT_EQ(json["counterexample"]["got"],
            "crash: ZeroDivisionError: integer division or modulo by zero (line 7)");
  EXPECT_EQ(json["kinds"][1]["example"]["got"], R"(unreadable: "hm\ninvalid")");
  EXPECT_EQ(json["kinds"][2]["example"]["board"], "XOX/O../...");
  EXPECT_EQ(json["timed_out"], 1);
}

TEST_F(RunLimits, NothingIsLeftAfterATimeOutOrASignal) {
  for (const std::string signal : {"0", "INT", "TERM"}) {
    const Scratch scratch;
    scratch.write("a.py", R"(import os, subprocess, tempfile, time
def solution(board):
    tempfile.mkdtemp()
    child = subprocess.Popen(['sleep', '600'], start_new_session=True)
    print(os.getpid(), child.pid, file=open(os.environ['PIDS'], 'a'), flush=True)
    time.sleep(600))");
    const Ran ran = shell("cd " + scratch.path().string() + R"(; mkdir tmp; set -m
      PIDS=$PWD/pids TMPDIR=$PWD/tmp oxo grade programmers a.py --time-limit 0.5 > /dev/null &
      until [[ -s pids ]]; do sleep 0.02; done
      kill -)" + signal + R"( $!; wait $!; echo $?
      for pid in $(< pids); do [[ ! -e /proc/$pid ]] || echo alive; done; ls tmp)");
    EXPECT_EQ(ran.out, signal == "0" ? "1\n" : signal == "INT" ? "130\n" : "143\n");
  }
}

TEST_F(RunLimits, NoControlCharacterOfASolutionReachesTheTerminal) {
  for (const char* source : {"def solution(b): return '\\x1b[2J\\x9b'",
                             "def solution(b): raise Exception('\\x1b[2J\\x9b')", "\x1b[2J = ="}) {
    const Ran ran = grade("programmers", "a.py", source, {});
    EXPECT_THAT(ran.out + ran.err, HasSubstr("\\x1b[2J"));
    EXPECT_THAT(ran.out + ran.err, Not(::testing::ContainsRegex("\x1b|\xC2\x9B")));
  }
}

TEST_F(RunLimits, AProgressBarOnlyOnATerminal) {
  const Scratch scratch;
  const std::string file = scratch.write(
      "a.py", "import time\n" + solution("exercism.py",
                                         {{"#START", "if cells == 'X        ': time.sleep(0.5)"}}));
  const std::string command = "oxo grade exercism " + file;
  EXPECT_THAT(shell("TERM=xterm script -qc '" + command + "' /dev/null").out,
              HasSubstr(" of 19,683 boards"));
  EXPECT_THAT(shell(command).err, Not(HasSubstr(" of 19,683 boards")));
}

TEST_F(RunLimits, TheProgressBarSaysHowLongASlowSolutionWillTake) {
  const Scratch scratch;
  const std::string file = scratch.write(
      "a.py", "import time\n" + solution("exercism.py", {{"#START", "time.sleep(0.2)"}}));
  // The whole run would take many minutes, so it is ended at the first estimate.
  const std::string log = scratch.write("log", "");
  const std::string run = scratch.write(
      "run", "oxo grade exercism --jobs 2 " + file + " &\nfor i in $(seq 300); do\n" +
                 "grep -q 'min left' " + log + " && break; sleep 0.2; done\nkill $!; wait\n");
  EXPECT_THAT(shell("TERM=xterm script -qfc 'sh " + run + "' " + log).out,
              ::testing::ContainsRegex("19,683 boards, about [0-9]+ min left"));
}

}  // namespace
}  // namespace oxo::testing
