"""Answers moves from recordings while Python loads, and keeps a log of them for the engine to catch up on."""

import json

from . import address, dom, shuffles, storage, tasks
from .recording import ANOTHER_SHUFFLE, OPENED, RESHUFFLED, Recording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Message = list[Any]

LOG = "urnest.first-moves"


class FirstMoves:
    """Calls `on_arrival` when a recording has come, since a move may be waiting for it."""

    def __init__(self, on_arrival: "Callable[[], None]") -> None:
        self.on_arrival = on_arrival
        self.log: list[Any] = []  # each message that the engine has missed, with its entropy
        self.shuffles: shuffles.Shuffles | None = None
        self.game: Recording | None = None
        self.state = OPENED
        self.built: dict[str, str] = {}
        self.prepared = self.over = False

    async def prepare(self) -> None:
        """The tab keeps the log, so a game still counts if its page was reloaded or left before Python came."""
        if self.prepared:
            return
        self.prepared = True
        self.log = json.loads((await storage.recall()).get(LOG) or "[]")
        if self.log or any(key.startswith(storage.PREFIX) and key != shuffles.KEY for key in await storage.read()):
            dom.veil_stored()
        if dom.by_id("recordings") and dom.is_as_built():
            self.shuffles = shuffles.Shuffles(self.on_arrival)
            await self.shuffles.fetch_another()

    def answer(self, waiting: "list[Message]") -> None:
        """Takes from the front of the queue what was recorded. The opening stays there until a move follows it."""
        if self.over or not self.shuffles:
            return
        if not self.game:
            first = self.shuffles.upcoming
            if not first or len(waiting) < 2 or first.after(OPENED, waiting[1]) is None:
                return
            self._begin(self.shuffles, OPENED)
            self.log.append([waiting.pop(0), first.entropy])
        while waiting and self._play(self.shuffles, waiting[0]):
            waiting.pop(0)
        if not waiting:
            dom.release()

    async def forget(self) -> None:
        if self.log:
            self.log = []
            await storage.remember(LOG, "")

    def _play(self, source: "shuffles.Shuffles", message: "Message") -> bool:
        assert self.game
        state = self.game.after(self.state, message)
        if state == ANOTHER_SHUFFLE and source.upcoming:
            if self.game.screen(self.state)["stores"]:
                dom.veil_stored()  # the next recording knows nothing of this game
            self._begin(source, RESHUFFLED)
        elif state is None or state == ANOTHER_SHUFFLE:
            return False
        else:
            self.state = state
        screen = self.game.screen(self.state)
        self._draw({id: self.game.html(runs) for id, runs in screen["regions"].items()})
        self.log.append([message, self.game.entropy])
        tasks.start(self._keep(screen["link"]))
        return True

    def _draw(self, regions: "dict[str, str]") -> None:
        """A region that a recording leaves out is as the page was built, whatever an earlier recording made of it."""
        for id in regions:
            if id not in self.built:
                self.built[id] = dom.by_id(id).innerHTML
        for id, built in self.built.items():
            dom.morph(id, regions.get(id, built), False)

    def _begin(self, source: "shuffles.Shuffles", state: int) -> None:
        self.game, self.state, source.upcoming = source.upcoming, state, None
        tasks.start(source.replace())

    async def _keep(self, link: str) -> None:
        await address.bar.show(link)
        await storage.remember(LOG, json.dumps(self.log))
