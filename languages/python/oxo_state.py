"""Tells whether a call has changed anything that a loaded solution can reach by its own names."""

from __future__ import annotations

import gc
import types

# With more references than this, looking at them all takes longer than a fork.
MOST_REFERENCES = 50_000
CONSTANTS = (type(None), bool, int, float, str, bytes, range, types.CodeType, types.ModuleType)
LIBRARY_CODE = (types.BuiltinFunctionType, types.GetSetDescriptorType, types.MemberDescriptorType)
# All the state of these lies in the objects that they refer to, unlike that of an iterator.
CONTAINERS = (
    list,
    tuple,
    dict,
    set,
    frozenset,
    types.CellType,
    staticmethod,
    classmethod,
    property,
)


class StateWatch:
    def __init__(self, namespace: dict[str, object]):
        self.module = namespace["__name__"]
        self.objects: list[object] = [namespace]
        self.sees_everything = True
        seen = {id(namespace), id(namespace.get("__builtins__"))}
        for known in self.objects:
            for found in gc.get_referents(known):
                if id(found) not in seen and self.can_change(found):
                    self.objects.append(found)
                seen.add(id(found))
            self.sees_everything &= len(seen) <= MOST_REFERENCES
            if not self.sees_everything:
                break
        self.references = gc.get_referents(*self.objects)

    def can_change(self, value: object) -> bool:
        if type(value) in CONSTANTS + LIBRARY_CODE:
            return False
        is_own = getattr(value, "__module__", None) == self.module
        if isinstance(value, (type, types.FunctionType)):
            return is_own
        if type(value).__module__ == "typing":
            return False
        is_plain_instance = is_own and type(value).__base__ is object
        self.sees_everything &= type(value) in CONTAINERS or is_plain_instance
        return True

    def is_unchanged(self) -> bool:
        """In doubt, it is not."""
        try:
            return self.sees_everything and gc.get_referents(*self.objects) == self.references
        except Exception:
            return False  # A new value cannot be compared with the old one.
