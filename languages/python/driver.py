"""Runs a Python solution. ../drivers.md has the protocol."""

from __future__ import annotations

import ast
import os
import sys
import time
from functools import partial

from oxo_source import imported_modules, keeps_to_itself, supply_imports
from oxo_state import StateWatch

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    Namespace = dict[str, Any]
    Record = tuple[str, ...]
    Report = Callable[..., None]

RECORDS, JOB = 3, 4
LONGEST_FIELD = 1000
SLOWER_THAN_FORK = 0.001
# A first load that takes this long is not repeated, since all loads count against the first board.
HOPELESSLY_SLOW = 0.1


def describe_value(value: object) -> Record:
    if type(value).__name__ in ("bool", "bool_"):
        return "bool", "true" if value else "false"
    if isinstance(value, str):
        return "text", str.__str__(value)
    if isinstance(value, float) and value.is_integer():
        return "int", str(int(value))
    if hasattr(value, "__index__") and not hasattr(value, "__len__"):
        return "int", str(value.__index__())
    return "other", repr(value)


def describe_error(error: BaseException, path: str) -> Record:
    if isinstance(error, SystemExit):
        return "exit", str(
            int(error.code) if isinstance(error.code, int) else int(bool(error.code))
        )
    line = ""
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == path:
            line = str(frame.tb_lineno)
        frame = frame.tb_next
    return "thrown", " ".join(kind.__name__ for kind in type(error).__mro__), str(error), line


def encode(record: Record, longest: int = LONGEST_FIELD) -> bytes:
    fields = (f[:longest].replace("\x1e", "?").replace("\x1f", "?") for f in record)
    return ("\x1f".join(fields) + "\x1e").encode("utf-8", "replace")


def report(*record: str) -> None:
    os.write(RECORDS, encode(record))


def make_board(line: str, shape: str) -> object:
    rows = line.split("\t")
    if shape == "string":
        return "".join(rows)
    if shape == "characters":
        return [list(row) for row in rows]
    if shape == "numbers":
        return [[int(cell) for cell in row.split(",")] for row in rows]
    return rows


def prepare(
    text: str, path: str, is_program: bool, report: Report
) -> tuple[ast.AST, CodeType, Namespace] | None:
    """The tree, the code and the names to supply, unless there is a syntax error."""
    try:
        tree = ast.parse(text, path)
        code = compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        report("syntax", "".join(__import__("traceback").format_exception_only(type(error), error)))
        return None
    supplied = {} if is_program else supply_imports(tree)
    if supplied:
        report("supplied", ", ".join(supplied))
    return tree, code, supplied


def execute(code: CodeType, supplied: Namespace) -> Record:
    """Runs a program, and does what the interpreter does on its way out."""
    namespace: Namespace = {"__name__": "__main__", "__file__": code.co_filename, **supplied}
    ending: Record = ("exit", "0")
    try:
        exec(code, namespace)
    except BaseException as error:
        ending = describe_error(error, code.co_filename)
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    namespace.clear()
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass  # The program closed it.
    return ending


def in_child(work: Callable[[], Record], at_exit: Callable[[int], Record]) -> bytes:
    """The record of `work`, done in a copy of this process."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.write(writing, encode(work()))
        finally:
            os._exit(0)
    os.close(writing)
    status = os.waitpid(child, 0)[1]
    os.set_blocking(reading, False)
    with open(reading, "rb") as pipe:
        record = pipe.read()
    if os.WIFSIGNALED(status):
        return encode(("signal", __import__("signal").strsignal(os.WTERMSIG(status))))
    return record or encode(at_exit(os.WEXITSTATUS(status)))


class Function:
    def __init__(self, code: CodeType, supplied: Namespace, shape: str, name: str, owner: str):
        self.code, self.supplied = code, supplied
        self.shape, self.name, self.owner = shape, name, owner
        self.streams = sys.stdin, sys.stdout, sys.stderr
        self.recursion_limit = sys.getrecursionlimit()
        self.namespace: Namespace = {}
        self.loading_seconds = 0.0

    def load(self) -> Record | None:
        """What stopped the loading, if anything did."""
        sys.stdin, sys.stdout, sys.stderr = self.streams
        sys.setrecursionlimit(self.recursion_limit)
        self.namespace = {"__name__": "solution", **self.supplied}
        start = time.process_time()
        try:
            exec(self.code, self.namespace)
        except BaseException as error:
            return describe_error(error, self.code.co_filename)
        finally:
            self.loading_seconds = time.process_time() - start
        return None

    def call(self, line: str) -> Record:
        try:
            found = self.namespace[self.owner or self.name]
            entry = getattr(found(), self.name) if self.owner else found
            return describe_value(entry(make_board(line, self.shape)))
        except BaseException as error:
            return describe_error(error, self.code.co_filename)

    def loads_quickly(self) -> bool:
        """Loads up to twice, since the first load after the imports is still a cold one."""
        if self.loading_seconds > HOPELESSLY_SLOW:
            return False
        for _ in range(2):
            self.load()
            if self.loading_seconds < SLOWER_THAN_FORK:
                return True
        return False

    def take_other_spelling(self, report: Report) -> None:
        """Sites have renamed their functions, as from isSolved to is_solved."""
        letters = self.name.replace("_", "").lower()
        alike = [name for name in self.namespace if name.replace("_", "").lower() == letters]
        if (
            len(alike) == 1
            and callable(self.namespace[alike[0]])
            and not isinstance(self.namespace[alike[0]], type)
        ):
            report("moved", alike[0], self.name)
            self.name = alike[0]

    def start(self, report: Report) -> bool:
        """Loads for the first time. False if there is no entry point."""
        stopped = self.load()
        if not self.owner and self.name not in self.namespace:
            self.take_other_spelling(report)
        found = self.namespace.get(self.owner or self.name)
        if not callable(getattr(found, self.name, None) if self.owner else found):
            report("missing", *(stopped or ())[1:])
            return False
        if stopped:
            report("stopped", *stopped[1:])
        return True

    def call_while_unchanged(self, jobs: list[str]) -> list[str]:
        """Code that only reads what it built when it was loaded needs no fork. Returns the rest."""
        watch = StateWatch(self.namespace)
        for done, line in enumerate(jobs):
            if not watch.is_unchanged():
                if done > 0:
                    self.load()
                return jobs[done:]
            report(*self.call(line))
        return []

    def run(self, jobs: list[str], fresh: bool, contained: bool) -> None:
        if not self.start(report):
            return
        reloads = fresh and contained and self.loads_quickly()
        if fresh and contained and not reloads:
            jobs = self.call_while_unchanged(jobs)
        for line in jobs:
            if reloads:
                self.load()
            if reloads or not fresh:
                report(*self.call(line))
            else:
                record = in_child(partial(self.call, line), lambda status: ("exit", str(status)))
                os.write(RECORDS, record)


class Program:
    def __init__(self, code: CodeType):
        self.code = code
        self.input, self.output = os.dup(0), os.dup(1)
        self.printed = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.stderr = sys.stderr

    def reset(self, line: str) -> None:
        data = (line.replace("\t", "\n") + "\n").encode()
        # The old streams go first, since they may close the descriptors.
        sys.stdin = sys.stdout = sys.stderr = self.stderr
        os.pwrite(self.input, data, 0)
        os.ftruncate(self.input, len(data))
        os.lseek(self.input, 0, os.SEEK_SET)
        os.dup2(self.input, 0)
        os.dup2(self.output, 1)
        self.printed = os.lseek(self.output, 0, os.SEEK_END)
        sys.stdin = open(0, buffering=8192, encoding="utf-8", closefd=False)
        sys.stdout = open(1, "w", buffering=8192, encoding="utf-8", closefd=False)
        sys.setrecursionlimit(self.recursion_limit)

    def with_output(self, ending: Record) -> Record:
        if ending != ("exit", "0"):
            return ending
        output = os.pread(self.output, LONGEST_FIELD, self.printed)
        return "output", output.decode("utf-8", "replace")

    def run(self, jobs: list[str], contained: bool) -> None:
        for line in jobs:
            self.reset(line)
            if contained:
                report(*self.with_output(execute(self.code, {})))
                continue
            record = in_child(
                lambda: self.with_output(execute(self.code, {})),
                lambda status: self.with_output(("exit", str(status))),
            )
            os.write(RECORDS, record)


def main(mode: str, kind: str, shape: str, name: str, owner: str, path: str) -> None:
    del sys.argv[1:]
    with open(JOB, encoding="utf-8") as job, open(path, encoding="utf-8") as source:
        jobs, text = job.read().split("\n")[:-1], source.read()
    compiled = prepare(text, path, kind == "program", report)
    if not compiled:
        return
    tree, code, supplied = compiled
    contained = mode == "fresh" and keeps_to_itself(tree, supplied)
    report("ready")
    if kind != "program":
        Function(code, supplied, shape, name, owner).run(jobs, mode == "fresh", contained)
    elif mode == "fresh":
        # Imported once here, they cost each copy of this process nothing.
        for module in imported_modules(tree) & set(getattr(sys, "stdlib_module_names", ())):
            __import__(module)
        Program(code).run(jobs, contained)
    else:
        ending = execute(code, {})
        if ending[0] == "thrown":
            report(*ending)
        sys.exit(int(ending[1]) if ending[0] == "exit" else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
