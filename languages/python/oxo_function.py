"""Loads a solution as a module, and calls its function."""

from __future__ import annotations

import os
import sys
import time
from functools import partial

from oxo_records import RECORDS, describe_error, describe_value, in_child
from oxo_solution import Solution
from oxo_state import StateWatch
from oxo_switch import IS_LOADING, take_switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from oxo_records import Record, Report

SLOWER_THAN_FORK = 0.001
# A first load that takes this long is not repeated, since all loads count against the first board.
HOPELESSLY_SLOW = 0.1


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def signature_unless_it_takes(function: Any, arguments: list[object]) -> str | None:
    inspect = __import__("inspect")
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        declared = getattr(function, "__func__", function)
        return f"{getattr(declared, '__qualname__', '')}{inspect.signature(declared)}"
    except ValueError:
        pass  # It has no signature that Python can tell.
    return None


class Function:
    def __init__(self, solution: Solution, name: str, owner: str, lists: str):
        self.solution, self.report = solution, solution.report
        self.name, self.owner, self.has_tuples = name, owner, lists == "tuples"
        # A program has no use for json, which is slow to import.
        self.decode = __import__("json").JSONDecoder().raw_decode
        self.streams = sys.stdin, sys.stdout, sys.stderr
        self.recursion_limit = sys.getrecursionlimit()
        self.namespace: dict[str, Any] = {}
        self.loading_seconds = 0.0
        self.stopped_by: BaseException | None = None

    def load(self) -> None:
        sys.stdin, sys.stdout, sys.stderr = self.streams
        sys.setrecursionlimit(self.recursion_limit)
        self.namespace = self.solution.new_namespace()
        IS_LOADING[0] = True
        try:
            exec(self.solution.code, self.namespace)
        except BaseException as error:
            self.stopped_by = error
        IS_LOADING[0] = False

    def timed_load(self) -> None:
        start = time.process_time()
        self.load()
        self.loading_seconds = time.process_time() - start

    def call(self, line: str) -> Record:
        arguments = self.decode(line)[0]
        if self.has_tuples:
            arguments = as_tuples(arguments)
        called, given = None, []
        try:
            called = self.namespace[self.owner or self.name]
            if self.owner:
                called = getattr(called(), self.name)
            given = arguments
            return describe_value(called(*arguments))
        except BaseException as error:
            return self.describe_failure(error, called, given)

    def describe_failure(self, error: BaseException, called: Any, given: list[object]) -> Record:
        if isinstance(error, TypeError) and "argument" in str(error):
            signature = signature_unless_it_takes(called, given)
            if signature:
                return "mismatch", signature
        if isinstance(error, NameError) and self.stopped_by:
            # The name may be one that loading never got to.
            cause = self.solution.describe(self.stopped_by)
            if cause[0] == "refuse":
                return cause
        return self.solution.describe(error)

    def loads_quickly(self) -> bool:
        """Loads up to twice, since the first load after the imports is still a cold one."""
        if self.loading_seconds > HOPELESSLY_SLOW:
            return False
        for _ in range(2):
            self.timed_load()
            if self.loading_seconds < SLOWER_THAN_FORK:
                return True
        return False

    def take_other_spelling(self) -> None:
        """Sites have renamed their functions, as from isSolved to is_solved."""
        letters = self.name.replace("_", "").lower()
        alike = [name for name in self.namespace if name.replace("_", "").lower() == letters]
        if (
            len(alike) == 1
            and callable(self.namespace[alike[0]])
            and not isinstance(self.namespace[alike[0]], type)
        ):
            self.report("moved", alike[0], self.name)
            self.name = alike[0]

    def start(self) -> bool:
        """Loads for the first time. False if there is no entry point."""
        self.timed_load()
        if not self.owner and self.name not in self.namespace:
            self.take_other_spelling()
        found = self.namespace.get(self.owner or self.name)
        if not callable(getattr(found, self.name, None) if self.owner else found):
            cause = self.solution.describe(self.stopped_by) if self.stopped_by else ("",)
            self.report("refuse" if cause[0] == "refuse" else "missing", *cause[1:])
            return False
        if self.stopped_by:
            cause = describe_error(self.stopped_by, self.solution.code.co_filename)
            self.report("stopped", *cause[1:])
        self.report(
            "bound", "instance" if self.owner else "function", self.owner, self.name, "", ""
        )
        return True

    def call_while_unchanged(self, lines: list[str]) -> list[str]:
        """Code that only reads what it built when it was loaded needs no fork. Returns the rest."""
        watch = StateWatch(self.namespace)
        for done, line in enumerate(lines):
            if not watch.is_unchanged():
                if done > 0:
                    self.load()
                return lines[done:]
            self.report(*self.call(take_switch(line)))
        return []

    def call_and_tell(self, line: str, tell: Report) -> None:
        tell(*self.call(line))

    def run(self, lines: list[str], fresh: bool) -> None:
        if not self.start():
            return
        contained = fresh and self.solution.is_contained()
        reloads = contained and self.loads_quickly()
        if contained and not reloads:
            lines = self.call_while_unchanged(lines)
        for line in map(take_switch, lines):
            if reloads:
                self.load()
            if reloads or not fresh:
                self.report(*self.call(line))
            else:
                work = partial(self.call_and_tell, line)
                os.write(RECORDS, in_child(work, lambda status: ("exit", str(status))))
