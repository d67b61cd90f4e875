"""Code is sent to the engine once the typing pauses. Until it is answered, the tab keeps it against a reload."""

from pyscript import window

from . import dom, long_json, storage, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Message = list[Any]

PAUSE = 400  # milliseconds
KEY = "urnest.unanswered"


class Pause:
    def __init__(self, send: "Callable[[Message], None]") -> None:
        self.send = send
        self.held: list[Message] = []  # the latest edit, until it is sent
        self.unanswered: Message | None = None
        self.typed_at = ""  # the address that the unanswered edit belongs to
        self.left_behind: dict[str, Message] = {}  # by address, the edits that Back or Forward outran
        self.timer = 0

    def hold(self, edit: "Message") -> None:
        window.clearTimeout(self.timer)
        self.timer = window.setTimeout(self.end, PAUSE)
        self.held, self.unanswered, self.typed_at = [edit], edit, window.location.href
        dom.show_typing(True)
        tasks.start(self._keep())

    def end(self, *_: object) -> None:
        if self.held:
            self.send(self.held.pop())

    async def after_reply(self, still_to_come: "list[Message]") -> None:
        """The reply may have changed the address, so an edit that still waits is kept afresh."""
        if self.unanswered:
            if self.unanswered not in still_to_come + self.held:
                self.unanswered = None
                dom.show_typing(False)
            self.typed_at = window.location.href
            await self._keep()

    def after_travel(self) -> None:
        """The address that was left can no longer be given the latest text, so that is typed again on return."""
        if self.unanswered and self.typed_at != window.location.href:
            self.left_behind[self.typed_at], self.unanswered = self.unanswered, None
            dom.show_typing(False)
            tasks.start(self._keep())
        if window.location.href in self.left_behind:
            self.hold(self.left_behind.pop(window.location.href))
            self.end()

    async def resume(self) -> None:
        kept = (await storage.recall()).get(KEY)
        if kept:
            address, edit = long_json.loads(kept)
            if address == window.location.href:
                self.hold(edit)
                self.end()

    async def _keep(self) -> None:
        await storage.remember(KEY, long_json.dumps([self.typed_at, self.unanswered]) if self.unanswered else "")
