// Stands in for the console functions of DOS and Windows. A game may define some of them itself,
// with any parameters, so C declares none and C++ has templates, which such a function overloads.
#pragma once

#include <stdio.h>

// clang-format off
#ifdef __cplusplus
// A game in C may declare system by itself, and in another way than this header does.
#include <stdlib.h>
#define OXO_IDLE(name) template <class... Any> int name(const Any&...) { return 0; }
#define OXO_INPUT(name) template <class... Any> int name(const Any&...) { return getchar(); }
OXO_IDLE(clrscr) OXO_IDLE(gotoxy) OXO_IDLE(textcolor) OXO_IDLE(textbackground) OXO_IDLE(cprintf)
OXO_IDLE(putch) OXO_IDLE(_putch) OXO_IDLE(_sleep) OXO_IDLE(printf_s)
OXO_INPUT(getch) OXO_INPUT(_getch) OXO_INPUT(getche) OXO_INPUT(_getche) OXO_INPUT(kbhit)
OXO_INPUT(_kbhit) OXO_INPUT(scanf_s)
#else
#define OXO_IDLE(name) static long name(void* first, ...) { return 0; }
#endif
    // clang-format on
