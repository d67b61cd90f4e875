"""A `select` with `data-picker`, whose every choice is acted on at once.

A closed `select` makes a choice at each key, so one made with keys waits for Enter, for Tab or for a pause.
"""

from pyscript import window

from . import dom, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PAUSE = 1_200  # milliseconds: a little longer than browsers wait for the next letter of a name
ARROWS = ("ArrowUp", "ArrowDown")
OTHER_MOVES = ("ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown")


class Picker:
    def __init__(self, send: "Callable[[list[Any]], None]") -> None:
        self.send = send
        self.timer = 0  # runs while keys are choosing
        self.choice: list[Any] | None = None

    def on_key(self, event: "Any", key: str) -> None:
        if key in ARROWS and hasattr(event.target, "showPicker"):
            event.preventDefault()
            self._forget(event.target)
            tasks.start(dom.attempt(event.target, "showPicker"))
        elif len(key) == 1 or key in ARROWS + OTHER_MOVES:
            window.clearTimeout(self.timer)
            self.timer = window.setTimeout(self.settle, PAUSE)
        elif key == "Enter" and self.choice:
            event.preventDefault()
            self.settle()
        elif key == "Escape":
            self._forget(event.target)

    def on_choice(self, select: "Any") -> None:
        self.choice = ["Edit", select.name, select.value] if select.value else None
        if not self.timer:
            self.settle()

    def settle(self, *_: object) -> None:
        if self.choice:
            self.send(self.choice)
        window.clearTimeout(self.timer)
        self.timer, self.choice = 0, None

    def _forget(self, select: "Any") -> None:
        select.value, self.choice = "", None
        self.settle()
