"""Calls the functions of a game file. ../games.md has the protocol."""

from __future__ import annotations

import ast
import io
import json
import os
import re
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any

from oxo_causes import refusal_for
from oxo_game_loader import GameModule, Stop, with_time_limit
from oxo_game_python2 import with_print_calls
from oxo_game_values import as_buttons, from_json, kind_of_buttons, to_json
from oxo_records import RECORDS, describe_error, encode, report
from oxo_stand_in import StandIn
from oxo_switch import take_switch

LONGEST_VALUE = 20_000
LONGEST_PRINT = 500
ABSENT = object()
MEASURE = re.compile(r".*(size|rows|cols|columns|width|height)$|n$", re.IGNORECASE)


class Unfit(Exception):
    pass


def is_object(argument: object) -> bool:
    return isinstance(argument, dict) and "object" in argument


def field_with_the_board(value: object) -> str:
    """The list that is the whole state of an object such as a Board, besides its measures and its
    texts. Otherwise empty."""
    if not re.search("board|grid|field", type(value).__name__, re.IGNORECASE):
        return ""
    fields: dict[str, object] = getattr(value, "__dict__", {})
    state = [
        name for name, each in fields.items() if not (isinstance(each, str) or MEASURE.match(name))
    ]
    is_a_list = len(state) == 1 and type(fields[state[0]]).__name__ in ("list", "ndarray")
    return state[0] if is_a_list else ""


def restore(names: dict[str, object], saved: dict[str, object]) -> None:
    names.clear()
    names.update(saved)


def stored_name(holder: object, name: str) -> str:
    """Python stores the `__cells` of a class Board as `_Board__cells`."""
    if not name.startswith("__") or name.endswith("__"):
        return name
    kinds = (holder if isinstance(holder, type) else type(holder)).__mro__
    names = [f"_{kind.__name__.lstrip('_')}{name}" for kind in kinds]
    known = set(dir(holder))
    return next((each for each in names if each in known), names[0])


class Game:
    def __init__(self, module: GameModule):
        self.module = module
        self.objects: dict[str, Any] = {}
        self.bound: set[tuple[str, str]] = set()
        self.this: Any = None
        # The objects among the arguments of the line, by the names of their parameters.
        self.given: dict[str, StandIn] = {}

    def object_of(self, owner: str, arguments: list[object]) -> Any:
        key = f"{owner}{arguments}"
        if key not in self.objects:
            first, *rest = owner.split(".")
            kind = self.module.find(first)
            for part in rest:
                kind = getattr(kind, part, None)
            if not isinstance(kind, type) or any(
                "__new__" in vars(base) for base in kind.__mro__[:-1]
            ):
                raise Unfit(f"it has no class {owner} of which an object can be made")
            made: Any = object.__new__(kind)
            given = [StandIn("an argument") if each is None else each for each in arguments]
            if isinstance(with_time_limit(lambda: made.__init__(*given)), Stop):
                self.module.finish_constructor(made)
            self.objects[key] = made
        return self.objects[key]

    def look_up(self, path: str) -> Any:
        first, *rest = path.split(".")
        is_own = first in ("self", "cls") and self.this is not None
        value = self.this if is_own else self.module.namespace.get(first, ABSENT)
        for written in rest:
            part = stored_name(value, written)
            # To read a property is to run it.
            is_property = isinstance(getattr(type(value), part, None), property)
            value = ABSENT if is_property or value is ABSENT else getattr(value, part, ABSENT)
        if value is ABSENT:
            raise Unfit(f"it has no variable {path}")
        return value

    def within(self, path: str) -> str:
        """The path itself, or that of the board in the object that it leads to."""
        with suppress(Unfit):
            field = field_with_the_board(self.look_up(path))
            return f"{path}.{field}" if field else path
        return path

    def type_of(self, path: str) -> str:
        try:
            return kind_of_buttons(self.look_up(path))
        except Unfit:
            return ""

    def target_of(self, path: str) -> str:
        """How a test writes the variable."""
        if path.rpartition(".")[0] in self.given:
            return "given_" + path
        return re.sub(r"^self\.(\w+)", lambda own: "game." + stored_name(self.this, own[1]), path)

    def set(self, path: str, value: object, undo: list[Callable[[], object]]) -> None:
        if self.type_of(path):
            value = as_buttons(value)
        holder_path, _, name = path.rpartition(".")
        if not holder_path:
            self.module.namespace[name] = value
            return
        holder = self.given[holder_path] if holder_path in self.given else self.look_up(holder_path)
        name = stored_name(holder, name)
        before = getattr(holder, name, None)
        setattr(holder, name, value)
        undo.append(lambda: setattr(holder, name, before))

    def function(self, owner: str, name: str) -> tuple[str, Any]:
        if not owner:
            return "function", self.module.find(name)
        name = stored_name(self.this, name)
        found = getattr(type(self.this), name, None)
        if isinstance(found, property):
            return "property", lambda: getattr(self.this, name)
        # Learners leave out self, and call such a function through its class.
        code = getattr(found, "__code__", None)
        is_method = code and code.co_varnames[: min(code.co_argcount, 1)] == ("self",)
        return ("instance", getattr(self.this, name)) if is_method else ("static", found)

    def do(self, line: list[Any], undo: list[Callable[[], object]]) -> Any:
        owner, name, construction, variables, arguments, answer = line
        self.this = self.object_of(owner, construction) if owner else None
        how, function = self.function(owner, name) if name else ("", None)
        if arguments is None:
            return self.look_up(self.within(answer))
        variables = [(self.within(path), value) for path, value in variables]
        if not callable(function):
            raise Unfit(f"it has no function {owner + '.' if owner else ''}{name}")
        self.given = {
            each["object"]: StandIn("an argument") for each in filter(is_object, arguments)
        }
        if (owner, name) not in self.bound:
            self.bound.add((owner, name))
            paths = [path for path, _ in variables] + ([answer] if answer else [])
            targets = [self.target_of(path) + "=" + self.type_of(path) for path in paths]
            is_private = bool(owner) and stored_name(self.this, name) != name
            report("bound", how, owner, name, ";".join(targets), "private" if is_private else "")
        for names in [self.module.namespace, getattr(self.this, "__dict__", {})]:
            undo.append(partial(restore, names, dict(names)))
        for path, value in variables:
            self.set(path, from_json(value, self.look_up), undo)
        StandIn.consulted = None
        arguments = [
            self.given[each["object"]] if is_object(each) else from_json(each, self.look_up)
            for each in arguments
        ]
        if answer == "<printed>":
            with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit, Stop):
                function(*arguments)
            return printed.getvalue()[:LONGEST_PRINT]
        if not answer:
            return function(*arguments)
        if "." not in answer:
            # A flag such as `has_winner` may get its first value only when the game starts.
            self.module.namespace.setdefault(answer, None)
        with suppress(Stop):
            function(*arguments)
        return self.look_up(answer)

    def describe(self, error: BaseException) -> tuple[str, ...]:
        if isinstance(error, Unfit):
            return "unfit", str(error)
        cause = self.module.cause_of(error) if isinstance(error, NameError) else error
        refusal = refusal_for(cause, self.module.source.unbound)
        if refusal:
            return "refuse", refusal
        name = (str(error).split("'")[1:] or [""])[-2:][0]
        is_unset = isinstance(error, NameError) and name in self.module.source.assigned
        if is_unset and not isinstance(error, UnboundLocalError):
            return "thrown", "Unknown", f"{name} is set only once the game has started", ""
        return describe_error(error, self.module.path)

    def reply_to(self, line: str) -> tuple[str, ...]:
        undo: list[Callable[[], object]] = []
        StandIn.consulted = None
        try:
            result = self.do(json.loads(line), undo)
            value = to_json(result)
            is_truthy = (
                bool(result) if "numpy" not in str(type(result)) or result.size == 1 else True
            )
            reply: tuple[str, ...] = ("value", json.dumps(value), json.dumps(is_truthy))
        except BaseException as error:
            reply = self.describe(error)
        if StandIn.consulted and reply[0] != "unfit":
            reply = "thrown", "Unknown", f"its answer depends on {StandIn.consulted}", ""
        for step in reversed(undo):
            step()
        return reply


def parse(text: str, copy: str) -> ast.Module:
    try:
        return ast.parse(text, copy)
    except SyntaxError:
        return ast.parse(with_print_calls(text), copy)


def run_game(text: str, copy: str, file: str, lines: list[str]) -> None:
    try:
        tree = parse(text, copy)
        compile(tree, copy, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        report("syntax", "".join(__import__("traceback").format_exception_only(type(error), error)))
        return
    game = Game(GameModule("game", tree, copy, os.path.dirname(file)))
    report("ready")
    for line in map(take_switch, lines):
        os.write(RECORDS, encode(game.reply_to(line), LONGEST_VALUE))
