"""The address bar. Safari refuses more than so many changes a minute, so a change is tried until it is made."""

from pyscript import window

from . import dom, tasks

BETWEEN_TRIES = 1_000  # milliseconds


class Address:
    def __init__(self) -> None:
        self.wanted = ""  # the link that has yet to be shown
        self.new_place = False  # whether it is owed its own place in the history
        self.retrying = False

    async def show(self, link: str, new_place: bool = False) -> None:
        """Any `?query` is the host's or the sender's business, so it stays."""
        page, mark, fragment = link.partition("#")
        self.wanted = window.URL.new(page + window.location.search + mark + fragment, window.location.href).href
        self.new_place = self.new_place or new_place
        await self._try()
        if self.wanted and not self.retrying:
            self.retrying = True
            tasks.start(self._keep_trying())

    def give_up(self) -> None:
        """The visitor has gone to another address, which must not be written over."""
        self.wanted, self.new_place = "", False

    async def _keep_trying(self) -> None:
        while self.wanted:
            await tasks.sleep(BETWEEN_TRIES)
            await self._try()
        self.retrying = False

    async def _try(self) -> None:
        if self.wanted and self.wanted != window.location.href:
            await _change("pushState" if self.new_place else "replaceState", None, "", self.wanted)
        if self.wanted == window.location.href:  # Chrome refuses without a word
            self.wanted, self.new_place = "", False


async def mark_place() -> None:
    """The browser restores a place before the page is back, so its history keeps one for `dom.turn_page`."""
    await _change("replaceState", window.scrollY, "")


async def _change(method: str, *arguments: object) -> None:
    try:
        await dom.attempt(window.history, method, *arguments)
    except Exception:
        pass


bar = Address()
