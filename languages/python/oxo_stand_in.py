"""Takes the place of windows, sockets and missing modules, so that a game loads without them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

DIALOGS = {"showinfo", "showwarning"}


def print_message(title: object = "", message: object = "", **_: object) -> None:
    """What a dialog shows counts as printed."""
    print(message or title)


class StandIn:
    """Can be called, assigned to and computed with, and does nothing."""

    # The name of one whose value was asked for. An answer may rest on that, and so is no answer.
    consulted: str | None = None

    def __init__(self, name: str = "a window", /, *_: object, **__: object):
        vars(self)["_name"] = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return print_message if name in DIALOGS else self._itself()

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Widget,)

    def _itself(self, *_: object, **__: object) -> StandIn:
        return StandIn(self._name)

    def __call__(self, *_: object, **options: object) -> StandIn:
        is_button = "text" in options or "command" in options
        return Button(self._name, options.get("text", "")) if is_button else self._itself()

    __getitem__ = __setitem__ = __enter__ = __neg__ = _itself
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __or__ = _itself
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __ror__ = _itself

    def _consult(self, *_: object) -> bool:
        StandIn.consulted = self._name
        return False

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _consult
    __hash__ = object.__hash__

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[object]:
        self._consult()
        return iter(())

    def __index__(self) -> int:
        return int(self._consult())


class Button(StandIn):
    """A widget with a text. A list of them may be a game's only board."""

    def __init__(self, name: str, text: object):
        super().__init__(name)
        vars(self)["_text"] = text


class SetButton(Button):
    """One whose text oxo has set. Only that is known, since the game may have changed any other."""

    def cget(self, option: object = None, *_: object, **__: object) -> Any:
        return self._text if option == "text" else self._itself()

    __getitem__ = cget


class Widget:
    """The base of a class that extends a stand-in."""

    def __init__(self, *_: object, **__: object):
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(StandIn(), name)
