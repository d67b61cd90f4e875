"""What Python is doing: `loading`, `ready`, `busy` or `failed`."""

from pyscript import document, window

from . import dom

OVERDUE = 500  # milliseconds of work before the page says that it is busy


class Status:
    def __init__(self) -> None:
        self.state = "loading"
        self.timer = 0

    def show(self, state: str) -> None:
        """A quick step changes nothing that CSS can see, so the first frame after a click is that of its result."""
        if state == self.state:
            return
        if self.state == "busy":
            window.clearTimeout(self.timer)
            dom.by_id("busy").classList.toggle("overdue", False)
            dom.by_id("progress").removeAttribute("value")
        if state == "busy":
            self.timer = window.setTimeout(lambda: dom.by_id("busy").classList.add("overdue"), OVERDUE)
        self.state = document.body.dataset.state = state
        document.body.dataset.python = "running" if state in ("ready", "busy") else state
