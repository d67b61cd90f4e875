"""From a cold start to the first answered move, against a stock PyScript hello-world."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import sleep

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from bench.host import Host, hosted
from bench.timing import Row, duration, verdict
from tests.browsers import chromium

ROUNDS = 11
FOUR_G = {"latency": 0.17, "rate": 9e6 / 8}
# Press Draw as soon as it works, and note when a card, or the greeting, is on the page.
STOPWATCH = """window.finished = new Promise(done => new MutationObserver(() => {
  if (document.querySelector('.card, #hello > *')) done(performance.now());
  else if (document.querySelector('[data-state=ready]')) document.getElementById('do-draw').click();
}).observe(document, {subtree: true, childList: true, attributes: true}))"""


@contextmanager
def profile(kind: BrowserType) -> Iterator[BrowserContext]:
    """A new browser with an empty cache."""
    with TemporaryDirectory() as folder, kind.launch_persistent_context(folder, executable_path=chromium()) as context:
        context.add_init_script(STOPWATCH)
        sleep(1.5)  # the browser's own start-up is not the page's
        yield context


def renderers(context: BrowserContext) -> list[int]:
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in processes if process["type"] == "renderer"]


@contextmanager
def quarter_speed(pids: list[int]) -> Iterator[None]:
    """Pause this browser's renderers for 15 ms in every 20. The DevTools throttle would not slow a worker."""
    finished = Event()

    def throttle() -> None:
        while not finished.is_set():
            for sign, time in (signal.SIGSTOP, 0.015), (signal.SIGCONT, 0.005):
                for pid in pids:
                    with suppress(ProcessLookupError):
                        os.kill(pid, sign)
                sleep(time)

    (thread := Thread(target=throttle)).start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def load(context: BrowserContext, host: Host, name: str, *, slow: bool = False) -> tuple[float, float]:
    """Seconds and megabytes."""
    page = context.new_page()
    page.goto(f"{host.address}site/licenses.txt")  # puts the tab in the process that will run the page
    host.sent = 0
    with quarter_speed(renderers(context)) if slow else nullcontext():
        page.goto(f"{host.address}{name}/index.html", wait_until="commit")
        time = page.evaluate("window.finished") / 1000
    page.close()
    return time, host.sent / 1e6


def rows() -> Iterator[Row]:
    with hosted() as host, sync_playwright() as playwright:

        def cold(name: str) -> tuple[float, float]:
            with profile(playwright.chromium) as context:
                return load(context, host, name)

        rounds = [(*cold("site"), *cold("stock")) for _ in range(ROUNDS)]
        time, size, stock_time, stock_size = map(median, zip(*rounds, strict=True))
        yield "Measure", "Urnest", "Hello-world", "Ratio", "Reach", ""
        yield (
            "Cold load",
            duration(time),
            duration(stock_time),
            f"{time / stock_time:.2f}",
            "0.55",
            verdict(time <= 0.55 * stock_time),
        )
        yield (
            "Gzipped bytes",
            f"{size:.2f} MB",
            f"{stock_size:.2f} MB",
            f"{size / stock_size:.2f}",
            "1",
            verdict(size <= stock_size),
        )
        vars(host).update(FOUR_G)
        visits = []
        for name in "site", "stock":
            with profile(playwright.chromium) as context:
                visits.append([load(context, host, name, slow=True) for _ in range(2)])
        for label, pair in zip(("cold", "cached"), zip(*visits, strict=True), strict=True):
            yield f"4G and a quarter of the CPU, {label}", *(f"{duration(time)}, {size:.2f} MB" for time, size in pair)
