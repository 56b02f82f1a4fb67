"""Lets a solution import the files and packages beside it."""

from __future__ import annotations

import ast
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

from oxo_solution import Solution
from oxo_source import Source

# Relative imports start from this package, since a folder's own name may not be a valid one.
PACKAGE = "oxo_package"
# The interpreter has these before it looks in any folder.
NEVER_HIDDEN = {*sys.builtin_module_names, "abc", "io", "os", "__main__"}


class Finder(dict[str, ModuleSpec]):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return self.get(name)


def names_offered(spec: ModuleSpec) -> set[str]:
    folders = spec.submodule_search_locations or []
    names = {file.removesuffix(".py") for folder in folders for file in os.listdir(folder)}
    try:
        with open(spec.origin or "", "rb") as file:
            source = Source(ast.parse(file.read()))
    except (OSError, SyntaxError, ValueError):
        return names
    return names | source.definitions | source.assigned


def package_at(folder: str) -> ModuleSpec:
    start = os.path.join(folder, "__init__.py")
    loader = SourceFileLoader(PACKAGE, start) if os.path.exists(start) else None
    spec = ModuleSpec(PACKAGE, loader)
    spec.submodule_search_locations = [folder]
    return spec


def import_roots(folder: str) -> list[str]:
    """The folder, and the one that holds its outermost package."""
    root = folder
    while root != "/" and os.path.exists(os.path.join(root, "__init__.py")):
        root = os.path.dirname(root)
    return list(dict.fromkeys([folder, root]))


def open_folder(solution: Solution, file: str) -> None:
    folder, source = os.path.dirname(file), solution.source
    solution.names["__file__"] = file
    # A neighbour may import the solution in turn, and must then get the module that is graded.
    stem = os.path.splitext(os.path.basename(file))[0]
    is_free = stem.isidentifier() and stem not in sys.modules and not PathFinder.find_spec(stem)
    if solution.module_name != "__main__" and is_free and stem not in NEVER_HIDDEN:
        solution.module_name = stem

    # An unrelated random.py must not hide the library's, as it would not on the site. So the
    # folder comes last, and a neighbour goes first only if it has a name that is asked of it.
    finder = Finder()
    for module in {name.split(".")[0] for name in source.modules} - NEVER_HIDDEN - {"", stem}:
        spec = PathFinder.find_spec(module, [folder])
        if spec and spec.loader and names_offered(spec) & source.taken_from(module):
            finder[module] = spec
            sys.modules.pop(module, None)
    sys.path += import_roots(folder)

    levels = max((statement.level for statement in source.from_imports), default=0)
    if levels:
        parts = folder.split("/")
        top = len(parts) - levels + 1
        finder[PACKAGE] = package_at("/".join(parts[:top]) or "/")
        spec = ModuleSpec(".".join([PACKAGE, *parts[top:], "solution"]), None)
        solution.names.update(__spec__=spec, __package__=spec.parent)
    if finder:
        sys.meta_path.insert(0, finder)
        solution.imports_neighbours = True
