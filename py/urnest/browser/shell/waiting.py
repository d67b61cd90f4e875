"""The screen that a link waits behind, and the downloads that it reports. It shows only what has really happened."""

import json

from pyscript import document, window

from . import dom, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DOWNLOADING, STARTING, OPENING = range(3)  # the items of the screen's list


class Waiting:
    def __init__(self, script: "Any") -> None:
        self.packs: list[str] = json.loads(script.getAttribute("config"))["start"]
        self.runtime = [file for file in script.getAttribute("data-needs").split() if file not in self.packs]
        self.received, self.total = 0, int(script.getAttribute("data-bytes"))
        self.step = self.percent = -1
        self.counting = False

    def reach(self, step: int) -> None:
        if step <= self.step:
            return
        self.step = step
        if step == DOWNLOADING:
            dom.by_id("downloaded").removeAttribute("value")
            dom.by_id("percent").textContent = ""
        else:
            self._show_percent(100)
        items = list(dom.by_id("waiting").querySelectorAll("li"))
        for item in items:
            item.removeAttribute("aria-current")
        items[step].setAttribute("aria-current", "step")
        dom.by_id("step").textContent = items[step].firstElementChild.textContent

    async def download(self) -> None:
        """The worker can ask for its packs only once Pyodide has started. By then they are in the browser's cache.

        They follow Pyodide's own files, so that they arrive while it starts. A browser that prefetches lets two
        readers share one download, so the shell can count the worker's bytes. Safari would fetch them twice.
        """
        self.reach(DOWNLOADING)
        prefetch = dom.by_id("prefetch")
        if prefetch.relList.supports("prefetch"):
            self.counting = document.body.classList.contains("linked")
            await (self._count_runtime(prefetch) if self.counting else _ended(prefetch))
        await self._read_all(self.packs)
        if self.counting and self.received == self.total:
            self.reach(STARTING)

    async def _count_runtime(self, prefetch: "Any") -> None:
        """On a quick connection the largest file is here already, and reading it again would only slow the start."""
        to_come = self.runtime
        if _has_arrived(prefetch):
            to_come = [file for file in to_come if file != prefetch.getAttribute("href")]
            self.received += int(prefetch.getAttribute("data-bytes"))
        await self._read_all(to_come)

    async def _read_all(self, addresses: "list[str]") -> None:
        for task in [tasks.start(self._read(address)) for address in addresses]:
            await task

    async def _read(self, address: str) -> None:
        try:
            response = await window.fetch(address)
            if response.ok and "no-store" not in (response.headers.get("Cache-Control") or ""):
                await self._count(response.body.getReader())
            else:
                await response.body.cancel()  # the worker could not use this copy
        except Exception:  # the worker's probe says what is wrong
            pass

    async def _count(self, reader: "Any") -> None:
        chunk = await reader.read()
        while not chunk.done:
            self.received += chunk.value.length
            if self.counting and self.step == DOWNLOADING:
                self._show_percent(min(100, 100 * self.received // self.total))
            chunk = await reader.read()

    def _show_percent(self, percent: int) -> None:
        if percent != self.percent:
            self.percent = dom.by_id("downloaded").value = percent
            dom.by_id("percent").textContent = f"{percent}%"


def _has_arrived(link: "Any") -> bool:
    entries = window.performance.getEntriesByName(link.href)
    return bool(entries.length and getattr(entries[0], "responseStatus", 0) == 200)


async def _ended(link: "Any") -> None:
    if not window.performance.getEntriesByName(link.href).length:
        ended = tasks.Signal()
        link.onload = link.onerror = ended.give
        await ended.given
