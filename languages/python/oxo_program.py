"""Runs a solution that reads standard input."""

from __future__ import annotations

import gc
import os
import sys

from oxo_records import LONGEST_FIELD, RECORDS, in_child
from oxo_solution import Solution
from oxo_switch import take_switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from oxo_records import Record, Report

# These do work at shutdown that `execute` does not imitate.
ACTIVE_AT_SHUTDOWN = {"concurrent", "multiprocessing", "weakref"}


def refuse_from_threads(solution: Solution) -> None:
    """A thread's error leaves the exit status at 0, so it would show only as a lack of output."""
    if "threading" not in solution.source.modules:
        return

    def hook(failure: Any) -> None:
        record = solution.describe(failure.exc_value)
        if record[0] == "refuse":
            solution.report(*record)

    import threading

    threading.excepthook = hook


def run_as_main(solution: Solution, tell: Report) -> None:
    """Runs a program in the real __main__, and leaves its end to the interpreter."""
    refuse_from_threads(solution)
    namespace = vars(sys.modules["__main__"])
    for name in [name for name in namespace if not name.startswith("__")]:
        del namespace[name]
    namespace.update(solution.names, __doc__=None)
    try:
        exec(solution.code, namespace)
    except SystemExit:
        raise
    except BaseException as error:
        tell(*solution.describe(error))
        sys.exit(1)
    sys.exit(0)


def flush_output() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        try:
            if stream:
                stream.flush()
        except Exception:
            pass  # The program closed it, or put something else in its place.


def execute(solution: Solution) -> Record:
    """Runs a program, and does what the interpreter does on its way out."""
    namespace = solution.new_namespace()
    ending: Record = ("exit", "0")
    try:
        exec(solution.code, namespace)
    except BaseException as error:
        ending = solution.describe(error)
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    flush_output()
    if "__del__" in solution.source.definitions:
        # Unlike clearing, collecting leaves the globals in place for the finalizers.
        del namespace, sys.modules["__main__"]
        gc.collect()
    else:
        namespace.clear()
    flush_output()
    return ending


class FreshProgram:
    def __init__(self, solution: Solution):
        self.solution = solution
        self.input, self.output = os.dup(0), os.dup(1)
        self.printed = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.stderr = sys.stderr

    def reset(self, line: str) -> None:
        data = (line.replace("\t", "\n") + "\n").encode()
        # The old streams go first, since they may close the descriptors.
        sys.stdin = sys.stdout = sys.stderr = self.stderr
        vars(sys).update(__stdin__=None, __stdout__=None)
        os.pwrite(self.input, data, 0)
        os.ftruncate(self.input, len(data))
        os.lseek(self.input, 0, os.SEEK_SET)
        os.dup2(self.input, 0)
        os.dup2(self.output, 1)
        self.printed = os.lseek(self.output, 0, os.SEEK_END)
        sys.stdin = open(0, buffering=8192, encoding="utf-8", closefd=False)
        sys.stdout = open(1, "w", buffering=8192, encoding="utf-8", closefd=False)
        # A program that buffers its own output writes that to the original stream at its end.
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
        sys.setrecursionlimit(self.recursion_limit)

    def with_output(self, ending: Record) -> Record:
        if ending != ("exit", "0"):
            return ending
        output = os.pread(self.output, LONGEST_FIELD, self.printed)
        return "output", output.decode("utf-8", "replace")

    def imitate(self, tell: Report) -> None:
        tell(*self.with_output(execute(self.solution)))

    def run_to_shutdown(self, tell: Report) -> None:
        run_as_main(self.solution, tell)

    def run(self, lines: list[str]) -> None:
        solution = self.solution
        contained = solution.is_contained()
        packages = {module.split(".")[0] for module in solution.source.modules}
        # The real shutdown takes several times as long as a fork, so it is kept for these.
        needs_shutdown = (
            solution.imports_neighbours
            or "__del__" in solution.source.definitions
            or not packages.isdisjoint(ACTIVE_AT_SHUTDOWN)
        )
        if not solution.imports_neighbours:
            import_library(solution.source.modules)
        refuse_from_threads(solution)
        work = self.run_to_shutdown if needs_shutdown else self.imitate
        for line in map(take_switch, lines):
            self.reset(line)
            if contained:
                self.imitate(solution.report)
            else:
                record = in_child(work, lambda status: self.with_output(("exit", str(status))))
                os.write(RECORDS, record)


def import_library(modules: set[str]) -> None:
    """Imported once here, they cost each copy of this process nothing."""
    for module in modules & set(getattr(sys, "stdlib_module_names", ())):
        try:
            __import__(module)
        except ImportError:
            pass  # The program meets the same error, and may expect it.
