"""Tells a solution with many edits in it which one is on. ../fixes.md has the protocol."""

from __future__ import annotations

import builtins

from oxo_records import describe_value, report

# A list, since a game has a copy of the built-in names.
SWITCH = [0]
# A file may call its function on samples of its own as it loads, which say nothing of the board.
IS_LOADING = [False]


def see(value: object) -> bool:
    kind, text = describe_value(value)
    if not IS_LOADING[0]:
        report("seen", text if kind == "int" else "true" if value else "false")
    return False


def prepare_switches(lines: list[str]) -> None:
    if lines and lines[0].startswith("\x0e"):
        vars(builtins).update(oxo_switch=SWITCH, oxo_see=see)


def take_switch(line: str) -> str:
    """Sets the switch that a line starts with, if any, and returns the rest of the line."""
    if not line.startswith("\x0e"):
        return line
    number, _, rest = line.partition(" ")
    SWITCH[0] = int(number[1:])
    return rest
