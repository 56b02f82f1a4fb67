"""Turns values and errors into records, and brings one back from a forked process."""

from __future__ import annotations

import os

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import TracebackType

    Record = tuple[str, ...]
    Report = Callable[..., None]

RECORDS = 3
LONGEST_FIELD = 1000


def encode(record: Record, longest: int = LONGEST_FIELD) -> bytes:
    fields = [f[:longest].replace("\x1e", "?").replace("\x1f", "?") for f in record]
    return ("\x1f".join(fields) + "\x1e").encode("utf-8", "replace")


def report(*record: str) -> None:
    os.write(RECORDS, encode(record))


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


def frames_of(error: BaseException) -> list[TracebackType]:
    frames = []
    frame = error.__traceback__
    while frame:
        frames.append(frame)
        frame = frame.tb_next
    return frames


def message_of(error: BaseException) -> str:
    """The text that the error was raised with, to which str() may add quotes or other arguments."""
    if not error.args or not isinstance(error.args[0], str):
        return str(error)
    if type(error).__str__ is KeyError.__str__:
        # After a failed look-up the text is the key, and a blank one needs its quotes.
        last = frames_of(error)[-1]
        operation = __import__("opcode").opname[last.tb_frame.f_code.co_code[last.tb_lasti]]
        return error.args[0] if operation == "RAISE_VARARGS" else str(error)
    return error.args[0] if type(error).__str__ is BaseException.__str__ else str(error)


def describe_error(error: BaseException, path: str) -> Record:
    if isinstance(error, SystemExit):
        status = error.code if isinstance(error.code, int) else error.code is not None
        return "exit", str(int(status))
    lines = [f.tb_lineno for f in frames_of(error) if f.tb_frame.f_code.co_filename == path]
    types = " ".join([kind.__name__ for kind in type(error).__mro__])
    return "thrown", types, message_of(error), str(lines[-1]) if lines else ""


def in_child(work: Callable[[Report], None], at_exit: Callable[[int], Record]) -> bytes:
    """The record that `work` reports in a copy of this process, or else one for how that ended.

    If `work` raises SystemExit, the copy ends by the interpreter's own shutdown.
    """
    reading, writing = os.pipe()

    def tell_parent(*record: str) -> None:
        os.write(writing, encode(record))

    child = os.fork()
    if child == 0:
        work(tell_parent)
        os._exit(0)
    os.close(writing)
    status = os.waitpid(child, 0)[1]
    os.set_blocking(reading, False)
    with open(reading, "rb") as pipe:
        record = pipe.read()
    if os.WIFSIGNALED(status):
        return encode(("signal", __import__("signal").strsignal(os.WTERMSIG(status))))
    return record or encode(at_exit(os.WEXITSTATUS(status)))
