"""What a Python solution's source shows: the names that it lacks, and where it may keep state."""

from __future__ import annotations

import ast
import builtins

# Sites that call a function import these for it, and the names within the first list.
SUPPLIED = ["typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy"]
SUPPLIED += ["operator"]
SUPPLIED_MODULES = [*SUPPLIED, "random", "re", "string", "sys"]
# A new process finds these as a used one does. The state of random is as unknown in either.
STATELESS_MODULES = {*SUPPLIED_MODULES, "__future__", "abc", "array", "dataclasses", "enum", "io"}
STATELESS_MODULES |= {"collections.abc", "json", "numpy", "pprint", "time", "unittest"}
# These are put back for each board.
RESET_IN_SYS = {"stdin", "stdout", "stderr", "exit", "maxsize", "setrecursionlimit"}
REFLECTION = {"__builtins__", "__import__", "eval", "exec", "setattr", "delattr", "vars"}


def names_in(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}


class Source:
    def __init__(self, tree: ast.AST):
        self.nodes = nodes = list(ast.walk(tree))
        self.from_imports = [n for n in nodes if isinstance(n, ast.ImportFrom)]
        self.imports = [alias for n in nodes if isinstance(n, ast.Import) for alias in n.names]
        # The name of a relative import starts with its dots.
        self.modules = {"." * n.level + (n.module or "") for n in self.from_imports}
        self.modules |= {alias.name for alias in self.imports}
        self.definitions = {n.name for n in nodes if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
        names = [n for n in nodes if isinstance(n, ast.Name)]
        self.assigned = {n.id for n in names if not isinstance(n.ctx, ast.Load)}
        declared = {getattr(n, field, None) for n in nodes for field in ("name", "asname", "arg")}
        self.unbound = {n.id for n in names} - set(dir(builtins)) - self.assigned - declared

    def taken_from(self, module: str) -> set[str]:
        """The names that the code may take from a module or a package of the top level."""
        taken: set[str] = set()
        for statement in self.from_imports:
            top, *rest = (statement.module or "").split(".")
            if top == module and not statement.level:
                taken.update(rest[:1] or [alias.name for alias in statement.names])
        known_as = {a.asname or module for a in self.imports if a.name.split(".")[0] == module}
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in known_as:
                taken.add(node.attr)
        return taken | self.unbound if "*" in taken else taken

    def relies_on(self, name: str, fallback: str) -> bool:
        """Whether the code only ever calls this name, and has no plan for its absence."""
        uses = [n for n in self.nodes if isinstance(n, ast.Name) and n.id == name]
        called = [n.func for n in self.nodes if isinstance(n, ast.Call)]
        handlers = [n for n in self.nodes if isinstance(n, ast.ExceptHandler)]
        has_plan = any(names_in(handler) & {"NameError", fallback} for handler in handlers)
        return not has_plan and all(use in called for use in uses)

    def keeps_to_itself(self, supplied: set[str]) -> bool:
        """Whether all the code's state dies with its namespace. In doubt, it does not."""
        modules = self.modules | (supplied & set(SUPPLIED_MODULES))
        if not modules <= STATELESS_MODULES or "__del__" in self.definitions:
            return False
        own = self.definitions | {"self"}
        uses_of_sys = 0
        for node in self.nodes:
            if isinstance(node, ast.Name):
                uses_of_sys += node.id == "sys"
                if node.id in REFLECTION:
                    return False
            elif isinstance(node, ast.alias) and node.name == "sys" and node.asname:
                return False
            elif isinstance(node, ast.ImportFrom) and node.module == "sys":
                if not {alias.name for alias in node.names} <= RESET_IN_SYS:
                    return False
            elif isinstance(node, ast.Attribute):
                base = node.value.id if isinstance(node.value, ast.Name) else ""
                if node.attr.startswith("__") and node.attr != "__init__":
                    return False
                is_written = not isinstance(node.ctx, ast.Load)
                if base == "sys" and node.attr in RESET_IN_SYS:
                    uses_of_sys -= 1
                elif is_written and base not in own and (modules or supplied):
                    return False
        return uses_of_sys == 0


def supply_imports(source: Source) -> dict[str, object]:
    """What the code uses from the usual modules without importing it."""
    supplied: dict[str, object] = {}
    for name in sorted(source.unbound):
        if name in SUPPLIED_MODULES:
            supplied[name] = __import__(name)
            continue
        for module in ["collections", *SUPPLIED]:
            if not name.startswith("_") and hasattr(__import__(module), name):
                supplied[name] = getattr(__import__(module), name)
                break
    return supplied
