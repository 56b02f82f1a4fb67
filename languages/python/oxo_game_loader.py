"""Loads a game file without starting the game: a statement runs only if it cannot lead to play."""

from __future__ import annotations

import ast
import builtins
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from oxo_source import STATELESS_MODULES, Source
from oxo_stand_in import StandIn

# Any other module is a stand-in, whether it is installed or not, unless it lies beside the file.
REAL_MODULES = STATELESS_MODULES | {"datetime", "fractions", "logging", "scipy", "types"}
PLAYING = {"input", "raw_input", "mainloop", "stdin", "random", "randint", "choice", "shuffle"}
SETS_UP = re.compile("init|start|restart|reset|new_?game|set_?up", re.IGNORECASE)
SECONDS_FOR_A_STATEMENT = 0.5


class Stop(BaseException):
    """Ends code that turns out to play the game."""


def stop(*_: object, **__: object) -> None:
    raise Stop


def do_nothing(*_: object, **__: object) -> None:
    pass


def with_time_limit(work: Callable[[], object]) -> BaseException | None:
    """What ended the work early. The timer repeats, since a bare `except` swallows one Stop."""
    is_working = True
    signal.signal(signal.SIGVTALRM, lambda *_: stop() if is_working else None)
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_STATEMENT, 0.001)
            work()
        finally:
            is_working = False
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except BaseException as error:
        return error
    return None


def name_of(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def run_with(node: ast.AST) -> list[ast.AST]:
    """The node and those within it, but for the command of a button, which is never pressed."""
    nodes = [node]
    for each in nodes:
        if not (isinstance(each, ast.keyword) and each.arg == "command"):
            nodes += ast.iter_child_nodes(each)
    return nodes


def names_in(node: ast.AST) -> set[str]:
    return {name_of(each) for each in run_with(node)}


class NonlocalAsGlobal(ast.NodeTransformer):
    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.Global:
        return ast.copy_location(ast.Global(node.names), node)


class GameModule:
    def __init__(self, name: str, tree: ast.Module, path: str, folder: str):
        self.tree, self.path, self.folder = tree, path, folder
        self.source = Source(tree)
        # Why each name that loading should have defined is missing.
        self.failures: dict[str, BaseException] = {}
        self.opened: list[ast.AST] = []
        # To mention a class is to reach its constructor.
        self.bodies: dict[str, list[ast.AST]] = {}
        for node in self.source.nodes:
            if isinstance(node, ast.FunctionDef) and node.name != "__init__":
                self.bodies.setdefault(node.name, []).append(node)
            elif isinstance(node, ast.ClassDef):
                constructors = [n for n in node.body if getattr(n, "name", "") == "__init__"]
                self.bodies.setdefault(node.name, []).extend(constructors)
        self.module = sys.modules[name] = ModuleType(name)
        self.namespace = vars(self.module)
        harmless = {"input": stop, "open": stop, "xrange": range, "__import__": self.import_}
        self.namespace.update(__file__=path, __builtins__=vars(builtins) | harmless)
        time.sleep = do_nothing
        self.run(tree.body)
        self.run_set_up_functions()

    def import_(
        self, name: str, _: Any = None, __: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        top = name.partition(".")[0]
        if top in REAL_MODULES and level == 0:
            return __import__(name, fromlist=wanted)
        # `import a.b` asks for the package, and `from a.b import c` for the module.
        path = self.file_of(name, level) if wanted or name == top else None
        if path and f"oxo_beside_{path}" in sys.modules:
            return sys.modules[f"oxo_beside_{path}"]
        if path:
            tree = ast.parse(path.read_bytes())
            return GameModule(f"oxo_beside_{path}", tree, str(path), str(path.parent)).module
        stand_in = StandIn(top)
        vars(stand_in)["__all__"] = list(self.source.unbound - self.namespace.keys())
        if top == "os":
            # Games ask this in order to clear the screen.
            vars(stand_in)["name"] = os.name
        return stand_in

    def file_of(self, module: str, level: int) -> Path | None:
        """A module of the game's own. One in a package may be named from a folder further up."""
        folders = [Path(self.folder), *Path(self.folder).parents]
        roots = folders[level - 1 : level] if level else folders if "." in module else folders[:1]
        stem = module.replace(".", "/")
        names = (f"{stem}.py", f"{stem}/__init__.py") if module else ()
        paths = (root / name for root in roots for name in names)
        return next((path for path in paths if path.is_file()), None)

    def reached_from(self, statement: ast.stmt) -> list[ast.AST]:
        reached: list[ast.AST] = [statement]
        for node in reached:
            for name in names_in(node):
                reached += [body for body in self.bodies.get(name, []) if body not in reached]
        return [node for body in reached for node in run_with(body)]

    def is_preparation(self, statement: ast.stmt) -> bool:
        """Whether it may set up something that a check needs, and does not play."""
        nodes = self.reached_from(statement)
        names = {name_of(node) for node in nodes}
        if names & PLAYING or any(isinstance(node, ast.While) for node in nodes):
            return False
        stores = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Import, ast.ImportFrom)
        return bool(names & {"append", "extend"}) or any(isinstance(n, stores) for n in nodes)

    def run(self, statements: Sequence[ast.stmt]) -> None:
        definitions = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
        for statement in statements:
            if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
                self.run([each for each in statement.body if not isinstance(each, ast.Expr)])
            elif isinstance(statement, definitions) or self.is_preparation(statement):
                self.execute(statement)
            elif any(isinstance(node, definitions) for node in ast.walk(statement)):
                # The whole game may stand in a block such as `while wants_to_play:`.
                body = getattr(statement, "body", []) + getattr(statement, "orelse", [])
                self.run([each for each in body if not isinstance(each, ast.Expr)])
            elif isinstance(statement, ast.While):
                # A game that can be played again makes its board in the loop.
                self.run([each for each in statement.body if self.makes_a_new_variable(each)])

    def run_set_up_functions(self) -> None:
        """A game that can be played again may make its board in a function such as `reset`."""
        for function in self.tree.body:
            if not isinstance(function, ast.FunctionDef) or not SETS_UP.match(function.name):
                continue
            declared = {n for s in function.body if isinstance(s, ast.Global) for n in s.names}
            call = ast.parse(f"{function.name}()").body[0]
            if declared - self.namespace.keys() and self.is_preparation(call):
                self.execute(call)

    def makes_a_new_variable(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.Assign) and all(
            isinstance(target, ast.Name) and target.id not in self.namespace
            for target in statement.targets
        )

    def execute(self, statement: ast.stmt) -> None:
        def work() -> None:
            module = ast.Module([statement], [])
            flags = __import__("__future__").annotations.compiler_flag
            exec(compile(module, self.path, "exec", flags, dont_inherit=True), self.namespace)

        failure: BaseException | None = None
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            try:
                work()
            except Exception as error:
                failure = error
        else:
            failure = with_time_limit(work)
        if isinstance(failure, NameError):
            failure = self.cause_of(failure)
        if failure is None:
            return
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.failures[node.id] = failure
            elif isinstance(node, ast.alias):
                self.failures[node.asname or node.name] = failure

    def finish_constructor(self, made: object) -> None:
        """Gives an object the fields that its constructor would have set after its first prompt."""
        for constructor in self.bodies.get(type(made).__name__, []):
            for statement in getattr(constructor, "body", []):
                target = statement.targets[0] if isinstance(statement, ast.Assign) else None
                if isinstance(target, ast.Attribute) and target.attr not in vars(made):
                    code = compile(ast.Module([statement], []), self.path, "exec")
                    with_time_limit(partial(exec, code, self.namespace | {"self": made}))

    def cause_of(self, error: NameError) -> BaseException:
        """What kept a name from being defined, if loading tried to."""
        return self.failures.get((str(error).split("'")[1:] or [""])[0], error)

    def find(self, name: str) -> Any:
        """A function or a class. One within a function comes with that function's variables."""
        for outer in self.source.nodes if name not in self.namespace else ():
            if not isinstance(outer, ast.FunctionDef) or outer in self.opened:
                continue
            if any(getattr(statement, "name", "") == name for statement in outer.body):
                self.opened.append(outer)
                self.run([NonlocalAsGlobal().visit(each) for each in outer.body])
                break
        return self.namespace.get(name)
