"""Runs a Python solution in the browser, where there is no fork and there are no descriptors."""

from __future__ import annotations

import builtins
import io
import json
import sys
from collections.abc import Callable
from typing import Any

from oxo_function import Function
from oxo_program import execute
from oxo_records import LONGEST_FIELD, encode
from oxo_solution import Solution

PATH = "solution.py"


class Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Kept(io.BytesIO):
    def close(self) -> None:
        """The output is read after the program has closed it."""


def open_stream(name: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    stream = {0: sys.stdin, "/dev/stdin": sys.stdin, 1: sys.stdout}.get(name)
    if stream is None:
        return builtins.open(name, mode, *more, **options)
    return stream.buffer if "b" in mode else stream


def run_program(solution: Solution, line: str) -> tuple[str, ...]:
    given, printed = io.BytesIO((line.replace("\t", "\n") + "\n").encode()), Kept()
    sys.stdin, sys.stdout = io.TextIOWrapper(given), io.TextIOWrapper(printed)
    solution.names["open"] = open_stream
    ending = execute(solution)
    return (
        ("output", printed.getvalue().decode(errors="replace"))
        if ending == ("exit", "0")
        else ending
    )


def run(source: str, job_json: str, send: Callable[[str], None]) -> None:
    job = json.loads(job_json)
    lines = job["arguments"]
    longest = sys.maxsize if len(lines) == 1 else LONGEST_FIELD

    def report(*record: str) -> None:
        send(encode(record, longest).decode())

    solution = Solution.compile(source, PATH, job["program"], report)
    if not solution:
        return
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Discard(), Discard()
    report("ready")
    if job["program"]:
        for line in lines:
            report(*run_program(solution, line))
        return
    function = Function(solution, job["name"], job["owner"], job["lists"])
    if not function.start():
        return
    for line in lines:
        if job["fresh"]:
            function.load()
        report(*function.call(line))
