// Stands in for as much of Windows as a game in a console uses, to colour text, move the cursor and
// wait. None of it does anything.
#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "conio.h"

// NOLINTBEGIN: the names are those of Windows.
typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef struct _COORD {
  short X, Y;
} COORD;
typedef struct {
  short Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
  long left, top, right, bottom;
} RECT;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

// clang-format off
enum {
  STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8, ENABLE_VIRTUAL_TERMINAL_PROCESSING, MB_OK,
  FOREGROUND_BLUE, FOREGROUND_GREEN, FOREGROUND_RED, FOREGROUND_INTENSITY,
  BACKGROUND_BLUE, BACKGROUND_GREEN, BACKGROUND_RED, BACKGROUND_INTENSITY,
  VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN, VK_RETURN, VK_SPACE, VK_ESCAPE,
  SND_ASYNC, SND_SYNC, SND_FILENAME, SND_LOOP,
};

#define GetStdHandle(which) ((HANDLE)0)
#define GetConsoleWindow() ((HWND)0)
#define GetAsyncKeyState(key) getchar()
#define GetKeyState(key) getchar()

OXO_IDLE(Sleep) OXO_IDLE(Beep) OXO_IDLE(PlaySound) OXO_IDLE(MessageBox)
OXO_IDLE(SetConsoleTextAttribute) OXO_IDLE(SetConsoleCursorPosition) OXO_IDLE(SetConsoleTitle)
OXO_IDLE(SetConsoleTitleA) OXO_IDLE(SetConsoleCP) OXO_IDLE(SetConsoleOutputCP)
OXO_IDLE(GetConsoleMode) OXO_IDLE(SetConsoleMode) OXO_IDLE(GetConsoleScreenBufferInfo)
OXO_IDLE(GetConsoleCursorInfo) OXO_IDLE(SetConsoleCursorInfo) OXO_IDLE(SetConsoleWindowInfo)
OXO_IDLE(SetConsoleScreenBufferSize) OXO_IDLE(FillConsoleOutputCharacter)
OXO_IDLE(FillConsoleOutputAttribute) OXO_IDLE(GetWindowRect) OXO_IDLE(MoveWindow)
    // clang-format on
    // NOLINTEND
