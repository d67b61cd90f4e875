"""One Pyodide worker, which runs the engine."""

from pyscript import document, window

from . import dom, tasks, trouble, waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PATIENCE = 8_000  # milliseconds for an idle worker to acknowledge a request
PROBE_EVERY = 3_000


class EngineWorker:
    """Calls `on_dead` if the worker cannot start, or stops answering."""

    def __init__(self, script: "Any", on_dead: "Callable[[], None]") -> None:
        self.script, self.on_dead = script, on_dead
        self.started = self.closed = False
        self.probe = trouble.Probe(script.getAttribute("data-needs").split())
        self.waiting = waiting.Waiting(script)
        self.watchdog = window.setInterval(lambda: tasks.start(self._check_downloads()), PROBE_EVERY)
        trouble.name_cause(None)

    @property
    def running(self) -> bool:
        return self.started and not self.closed

    async def start(self) -> None:
        tasks.start(self.waiting.download())
        while not getattr(self.script, "xworker", None):
            await tasks.sleep(20)
        self.script.xworker.addEventListener("message", self._heard)
        try:
            await self.script.xworker.ready
        except Exception:
            await self._check_downloads()
            raise
        window.clearInterval(self.watchdog)
        self.started = True
        self.waiting.reach(waiting.OPENING)

    async def ask(self, request: str) -> str:
        self.watchdog = window.setTimeout(self._give_up, PATIENCE)
        reply: str = await self.script.xworker.sync.handle(request)
        return reply

    def interrupt(self) -> None:
        self.script.xworker.sync.interrupt()

    def close(self) -> None:
        self.closed, self.waiting.counting = True, False
        _show_download(False)
        window.clearTimeout(self.watchdog)
        if getattr(self.script, "xworker", None):
            self.script.xworker.terminate()

    def another(self) -> "EngineWorker":
        """A worker cannot be interrupted, only replaced, and PyScript starts one for each new name."""
        self.close()
        script = document.createElement("script")
        for attribute in ("type", "worker", "config", "data-needs", "data-bytes"):
            script.setAttribute(attribute, self.script.getAttribute(attribute))
        script.setAttribute("name", self.script.getAttribute("name") + "+")
        script.textContent = self.script.textContent
        self.script.replaceWith(script)
        return EngineWorker(script, self.on_dead)

    def _heard(self, event: "Any") -> None:
        if isinstance(event.data, str):
            window.clearTimeout(self.watchdog)
            if event.data.startswith("progress "):
                dom.by_id("progress").value = float(event.data.split()[1])
            elif event.data == "downloading":
                _show_download(True)
            elif event.data == "downloaded":
                _show_download(False)
                self.waiting.reach(waiting.STARTING)

    def _give_up(self, *_: object) -> None:
        if not self.closed:
            self.on_dead()

    async def _check_downloads(self) -> None:
        """Pyodide waits for ever on a file that failed to arrive, so ask whether its files can be had at all."""
        fault = await self.probe.fault()
        if fault and not (self.started or self.closed):
            trouble.name_cause(fault)
            self._give_up()


def _show_download(under_way: bool) -> None:
    dom.by_id("busy").classList.toggle("downloading", under_way)
    dom.by_id("progress").removeAttribute("value")
