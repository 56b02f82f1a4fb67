"""What a Python solution's source shows: the names that it lacks, and where it may keep state."""

from __future__ import annotations

import ast
import builtins

# Sites that call a function import these for it, and the names in the first six.
SUPPLIED = ["typing", "collections", "itertools", "functools", "math", "heapq"]
SUPPLIED_MODULES = [*SUPPLIED, "bisect", "copy", "operator", "random", "re", "string", "sys"]
# A new process finds these as a used one does. The state of random is as unknown in either.
STATELESS_MODULES = {*SUPPLIED_MODULES, "__future__", "abc", "array", "dataclasses", "enum", "io"}
STATELESS_MODULES |= {"collections.abc", "json", "numpy", "pprint", "time", "unittest"}
# These are put back for each board.
RESET_IN_SYS = {"stdin", "stdout", "stderr", "exit", "maxsize", "setrecursionlimit"}
REFLECTION = {"__builtins__", "__import__", "eval", "exec", "setattr", "delattr", "vars"}


def supply_imports(tree: ast.AST) -> dict[str, object]:
    """What the code uses from the usual modules without importing it."""
    nodes = list(ast.walk(tree))
    used = {n.id for n in nodes if isinstance(n, ast.Name)} - set(dir(builtins))
    used -= {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    used -= {getattr(n, field, None) for n in nodes for field in ("name", "asname", "arg")}
    supplied: dict[str, object] = {}
    for name in sorted(used):
        if name in SUPPLIED_MODULES:
            supplied[name] = __import__(name)
            continue
        for module in ["collections", *SUPPLIED]:
            if not name.startswith("_") and hasattr(__import__(module), name):
                supplied[name] = getattr(__import__(module), name)
                break
    return supplied


def imported_modules(tree: ast.AST) -> set[str]:
    modules = {n.module or "" for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)}
    return modules | {a.name for n in ast.walk(tree) if isinstance(n, ast.Import) for a in n.names}


def keeps_to_itself(tree: ast.AST, supplied: dict[str, object]) -> bool:
    """Whether all the code's state dies with its namespace. In doubt, it does not."""
    nodes = list(ast.walk(tree))
    modules = imported_modules(tree) | (set(supplied) & set(SUPPLIED_MODULES))
    if not modules <= STATELESS_MODULES:
        return False
    own = {n.name for n in nodes if isinstance(n, (ast.FunctionDef, ast.ClassDef))} | {"self"}
    uses_of_sys = 0
    for node in nodes:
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
            if base == "sys" and node.attr in RESET_IN_SYS:
                uses_of_sys -= 1
            elif not isinstance(node.ctx, ast.Load) and base not in own and (modules or supplied):
                return False
    return uses_of_sys == 0
