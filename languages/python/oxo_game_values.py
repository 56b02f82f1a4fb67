"""A game's values to JSON and back. ../games.md has the forms."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Any

from oxo_stand_in import Button, SetButton, StandIn

DEEPEST = 3


def from_json(value: Any, look_up: Callable[[str], Any]) -> Any:
    if isinstance(value, list):
        return [from_json(item, look_up) if type(item) in (list, dict) else item for item in value]
    if not isinstance(value, dict):
        return value
    if "member" in value:
        return look_up(value["member"])
    if "numpy" in value:
        return __import__("numpy").array(from_json(value["numpy"], look_up))
    entries = from_json(value["dictionary"], look_up)
    return {tuple(key) if isinstance(key, list) else key: item for key, item in entries}


def kind_of_buttons(value: object) -> str:
    """For a button, or a list of them or of rows, its type in the templates. Otherwise empty."""
    if isinstance(value, Button):
        return "one-button"
    if not isinstance(value, list) or not value:
        return ""
    if all(isinstance(item, Button) for item in value):
        return "buttons"
    return "button-rows" if all(kind_of_buttons(row) == "buttons" for row in value) else ""


def as_buttons(value: object) -> object:
    if isinstance(value, list):
        return [as_buttons(item) for item in value]
    return SetButton("a button", value)


def to_json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, Button) and depth > 0:
        return to_json(vars(value)["_text"], depth)
    if isinstance(value, Enum):
        return {"member": f"{type(value).__name__}.{value.name}"}
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float) and abs(value) < 2**53:
        return int(value) if value.is_integer() else value
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        plain = to_json(value.tolist(), depth)
        return {"numpy": plain} if isinstance(plain, list) and depth == 0 else plain
    if depth < DEEPEST and isinstance(value, (list, tuple)):
        return [to_json(item, depth + 1) for item in value]
    if hasattr(type(value), "__dataclass_fields__"):
        value = {name: getattr(value, name) for name in value.__dataclass_fields__}
    if depth < DEEPEST and isinstance(value, dict):
        return {"dictionary": [to_json(entry, depth) for entry in value.items()]}
    return {"other": "a widget" if isinstance(value, StandIn) else f"a {type(value).__name__}"}
