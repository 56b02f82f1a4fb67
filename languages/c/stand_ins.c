// Takes the place of the library's functions that a game's check must not really call. Each is
// named only for the linker, so that it need not agree with a header.
#include <time.h>

#include "game_parts.h"

// clang-format off
#define STAND_IN(symbol, by) \
  extern __typeof__(by) stand_in_for_##symbol __asm__(#symbol) __attribute__((weak, alias(#by)));

static long do_nothing(void) { return 0; }
STAND_IN(system, do_nothing) STAND_IN(sleep, do_nothing) STAND_IN(usleep, do_nothing)
STAND_IN(nanosleep, do_nothing) STAND_IN(clock_nanosleep, do_nothing) STAND_IN(signal, do_nothing)
// A constructor may look for a saved game. It finds none, and can leave none.
STAND_IN(fopen, do_nothing) STAND_IN(fopen64, do_nothing) STAND_IN(freopen, do_nothing)
STAND_IN(popen, do_nothing) STAND_IN(remove, do_nothing) STAND_IN(rename, do_nothing)
// This is sync_with_stdio, after which cin would no longer use getc.
STAND_IN(_ZNSt8ios_base15sync_with_stdioEb, do_nothing)
// C may call these of DOS and Windows with no declaration.
STAND_IN(clrscr, do_nothing) STAND_IN(gotoxy, do_nothing) STAND_IN(textcolor, do_nothing)
STAND_IN(textbackground, do_nothing) STAND_IN(cprintf, do_nothing) STAND_IN(delay, do_nothing)
STAND_IN(sound, do_nothing) STAND_IN(nosound, do_nothing) STAND_IN(Sleep, do_nothing)
STAND_IN(_sleep, do_nothing) STAND_IN(Beep, do_nothing) STAND_IN(printf_s, do_nothing)

const char waits_for_input[] = "it waits for input";
static void read_input(void) { oxo_report("thrown", "Unknown", waits_for_input); }
STAND_IN(scanf, read_input) STAND_IN(__isoc99_scanf, read_input) STAND_IN(__isoc23_scanf, read_input)
STAND_IN(fscanf, read_input) STAND_IN(__isoc99_fscanf, read_input) STAND_IN(__isoc23_fscanf, read_input)
STAND_IN(scanf_s, read_input) STAND_IN(getc, read_input) STAND_IN(fgetc, read_input)
STAND_IN(gets, read_input) STAND_IN(fgets, read_input) STAND_IN(getline, read_input)
STAND_IN(fread, read_input) STAND_IN(read, read_input) STAND_IN(kbhit, read_input)
STAND_IN(_kbhit, read_input)

/// A check may wait for a key once it has named the winner. A loop that wants keys is the game.
static int press_enter(void) {
  enum { MostKeys = 8 };
  static int keys;
  if (++keys > MostKeys) read_input();
  return '\n';
}
STAND_IN(getchar, press_enter) STAND_IN(getch, press_enter) STAND_IN(_getch, press_enter)
STAND_IN(getche, press_enter) STAND_IN(_getche, press_enter)

static void report_exit(int status) { oxo_report("exit", formatted("%d", status), NULL); }
STAND_IN(exit, report_exit) STAND_IN(_Exit, report_exit) STAND_IN(quick_exit, report_exit)

/// A loop that waits for the clock soon ends.
static clock_t hurried_clock(void) {
  static clock_t now;
  return now += CLOCKS_PER_SEC;
}
STAND_IN(clock, hurried_clock)
// clang-format on
