"""One tab at a time may check and change what is stored."""

from pyscript import window
from pyscript.ffi import to_js

from . import tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAME = "urnest.storage"
PATIENCE = 2_000  # milliseconds. A phone may have put the tab that holds the lock to sleep.
SPREAD_TIME = 50  # a write takes a moment to reach the other tabs, so the lock is held for this long after it


class Lock:
    """Where the browser has no locks to give, as on plain http, the block runs without one."""

    async def __aenter__(self) -> None:
        self.release: Any = None
        locks = getattr(window.navigator, "locks", None)
        if locks:
            self.answered = tasks.Signal()
            options = to_js({"signal": window.AbortSignal.timeout(PATIENCE)})
            locks.request(NAME, options, lambda _: window.Promise.new(self._hold)).catch(self.answered.give)
            await self.answered.given

    async def __aexit__(self, *_: object) -> None:
        if self.release:
            window.setTimeout(self.release, SPREAD_TIME)

    def _hold(self, resolve: "Any", _: object) -> None:
        self.release = resolve
        self.answered.give()
