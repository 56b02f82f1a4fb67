"""A compiled solution, and the module that it runs in."""

from __future__ import annotations

import ast
import sys
from types import CodeType, ModuleType

from oxo_causes import PYTHON_2, PYTHON_2_NAMES, hint_for, refusal_for
from oxo_records import describe_error
from oxo_source import Source, supply_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from oxo_records import Record, Report


class Solution:
    def __init__(self, source: Source, code: CodeType, is_program: bool, report: Report):
        self.source, self.code, self.report = source, code, report
        self.module_name = "__main__" if is_program else "solution"
        self.imports_neighbours = False
        self.hints: set[str] = set()
        self.supplied = {} if is_program else supply_imports(source)
        if self.supplied:
            report("supplied", ", ".join(self.supplied))
        # What the module holds before the code runs.
        self.names: dict[str, object] = {"__file__": code.co_filename, **self.supplied}
        for name in source.unbound & PYTHON_2_NAMES.keys() if is_program else ():
            if source.relies_on(name, fallback=PYTHON_2_NAMES[name]):
                self.names[name] = self.trap(name)

    @staticmethod
    def compile(text: str, path: str, is_program: bool, report: Report) -> Solution | None:
        try:
            tree = ast.parse(text, path)
            code = compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            lines = __import__("traceback").format_exception_only(type(error), error)
            report("syntax", "".join(lines))
            return None
        return Solution(Source(tree), code, is_program, report)

    def trap(self, name: str) -> Callable[..., None]:
        """Programs often read until any error comes, which would hide the lack of raw_input."""

        def refuse(*_: object) -> None:
            self.report("refuse", PYTHON_2.format(name))
            raise NameError(f"name '{name}' is not defined")

        return refuse

    def is_contained(self) -> bool:
        return not self.imports_neighbours and self.source.keeps_to_itself(set(self.supplied))

    def new_namespace(self) -> dict[str, object]:
        """Dataclasses and pickle look for a class's module in sys.modules."""
        module = sys.modules[self.module_name] = ModuleType(self.module_name)
        vars(module).update(self.names)
        return vars(module)

    def describe(self, error: BaseException) -> Record:
        refusal = refusal_for(error, self.source.unbound)
        if refusal:
            return "refuse", refusal
        hint = hint_for(error)
        if hint and hint not in self.hints:
            self.hints.add(hint)
            self.report("note", hint)
        return describe_error(error, self.code.co_filename)
