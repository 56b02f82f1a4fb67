"""Reads the job and the solution, and hands them to the code for their kind and mode."""

from __future__ import annotations

import sys

from oxo_function import Function
from oxo_neighbours import open_folder
from oxo_program import FreshProgram, run_as_main
from oxo_records import report
from oxo_solution import Solution
from oxo_switch import prepare_switches

JOB = 4


def main(mode: str, kind: str, entry: str, lists: str, copy: str, file: str) -> None:
    sys.argv[:] = [file]
    with open(JOB, encoding="utf-8") as job, open(copy, encoding="utf-8") as source:
        lines, text = job.read().split("\n")[:-1], source.read()
    prepare_switches(lines)
    if kind == "game":
        from oxo_game import run_game
    # From here on the modules are the user's, beside which nothing may appear.
    sys.dont_write_bytecode = True
    if kind == "game":
        return run_game(text, copy, file, lines)
    # The solution sees its own folder in place of the driver's.
    del sys.path[0]
    solution = Solution.compile(text, copy, kind == "program", report)
    if not solution:
        return
    owner, _, name = entry.rpartition(".")
    function = None if kind == "program" else Function(solution, name, owner, lists)
    open_folder(solution, file)
    report("ready")
    if function:
        function.run(lines, mode == "fresh")
    elif mode == "fresh":
        FreshProgram(solution).run(lines)
    else:
        run_as_main(solution, report)
