"""Coroutines, run by the browser's promises. asyncio would set a timer at each `await`, and slow each click."""

from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any


def start(work: "Awaitable[object]") -> "Any":
    """It begins as soon as the caller has returned to the browser. The result can be awaited."""
    return window.Promise.resolve(work)


async def sleep(milliseconds: int) -> None:
    await window.Promise.new(lambda resolve, _: window.setTimeout(resolve, milliseconds))


class Signal:
    """Something that happens once. `give` suits any callback."""

    def __init__(self) -> None:
        self.given = window.Promise.new(self._keep)

    def _keep(self, resolve: "Any", _: object) -> None:
        self.resolve = resolve

    def give(self, *_: object) -> None:
        self.resolve()
