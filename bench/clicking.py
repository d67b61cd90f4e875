"""In the browser: a click or a keystroke to the painted page, today and at the release, taking turns."""

from collections.abc import Iterator
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench.host import hosted
from bench.page_load import renderers
from bench.playing import PROBE
from bench.presets import DRAWING, LAND_TABLES, LISTS, sittings
from bench.release import both_versions
from bench.timing import Row, duration, verdict
from tests.browsers import chromium

TWO_NAMES, MANY_NAMES = "deck.html#cards=Land:24,Spell:36&goal=need:2:Land", LISTS["100 cards, 20 groups"]
PRESSES, ROUNDS = 8, 3
# Milliseconds before each press, as in a double tap. With none, Chromium would still be drawing its own address bar.
PAUSE = 150


class Timed(NamedTuple):
    """Seconds. The CPU's are those of all the page's threads, and vary less on a busy machine."""

    usual: float
    slowest: float
    cpu: float


def timed(page: Page, link: str, ids: list[str] | None = None) -> Timed:
    """Clicks on these buttons or, with none, keystrokes in the list."""
    page.evaluate("async link => { await visit(link); await solved() }", link)
    before = sum(renderers(page.context).values())
    times = page.evaluate(f"ids => play(ids, {PRESSES})", ids) if ids else page.evaluate(f"edit({PRESSES})")
    return Timed(median(times), max(times), (sum(renderers(page.context).values()) - before) / PRESSES)


def overall(runs: list[Timed]) -> Timed:
    return Timed(median(run.usual for run in runs), max(run.slowest for run in runs), median(run.cpu for run in runs))


def cells(*versions: Timed | None) -> list[str]:
    return [duration(time) if version else "" for version in versions for time in version or (0, 0, 0)]


def heading(title: str) -> Row:
    return title, "Median", "Slowest", "CPU", "Release: median", "Slowest", "CPU"


def presets(today: Page, release: Page) -> Iterator[Row]:
    with both_versions() as (_, old):
        _, released = old.run("from bench.presets import sittings; result = {each[1]: each[2] for each in sittings()}")
    yield heading("A click")
    runs = []
    for name, link, ids in sittings():
        runs.append((timed(today, link, ids), timed(release, link, released[link]) if link in released else None))
        yield name, *cells(*runs[-1])
    every, shared = overall([ours for ours, _ in runs]), [(ours, theirs) for ours, theirs in runs if theirs]
    yield f"The {len(shared)} in both", *cells(*(overall(list(version)) for version in zip(*shared, strict=True)))
    yield f"All {len(runs)}", *cells(every, None)
    yield "A median of 25 ms", verdict(every.usual <= 0.025)
    yield "None over 100 ms", verdict(every.slowest <= 0.1)


def draws(today: Page, release: Page) -> Iterator[Row]:
    yield "A draw", "Two names", "100 cards in 20 groups", "Ratio", "Ratio of CPU", "Under 1.3"
    rounds = [
        [(timed(page, TWO_NAMES, DRAWING), timed(page, MANY_NAMES, DRAWING)) for page in (today, release)]
        for _ in range(2 * ROUNDS)
    ]
    for name, runs in zip(("Today", "Release"), zip(*rounds, strict=True), strict=True):
        few, many = (overall(list(deck)) for deck in zip(*runs, strict=True))
        ratio, of_cpu = many.usual / few.usual, mean(b.cpu for _, b in runs) / mean(a.cpu for a, _ in runs)
        yield name, duration(few.usual), duration(many.usual), f"{ratio:.2f}", f"{of_cpu:.2f}", verdict(ratio < 1.3)


def keystrokes(today: Page, release: Page) -> Iterator[Row]:
    yield *heading("A keystroke"), "Under 50 ms"
    for name in "100 cards, 20 groups", "100 cards, 20 groups, compared":
        runs = [(timed(today, LISTS[name]), timed(release, LISTS[name])) for _ in range(ROUNDS)]
        ours, theirs = (overall(list(version)) for version in zip(*runs, strict=True))
        yield name, *cells(ours, theirs), verdict(ours.usual < 0.05)
    lands = timed(today, LAND_TABLES["4 lands, own keep rule"])
    yield "99 cards, with How many lands? open", *cells(lands, None), verdict(lands.usual < 0.05)


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_page()
    page.add_init_script(PROBE)
    page.on("console", lambda line: print("FAULT", line.text) if line.type == "error" else None)
    page.goto(address)
    page.wait_for_selector("[data-state=ready]")
    page.evaluate("ids => play(ids, 40)", DRAWING)  # the browser optimizes WebAssembly as it runs
    page.evaluate(f"window.pause = {PAUSE}")
    return page


def rows() -> Iterator[Row]:
    """Each version has a browser of its own, so that its CPU time is its own."""
    with hosted(with_release=True) as host, sync_playwright() as playwright:
        today, release = (
            opened(playwright.chromium.launch(executable_path=chromium()), f"{host.address}{folder}/index.html")
            for folder in ("site", "release")
        )
        yield from draws(today, release)
        yield from keystrokes(today, release)
        yield from presets(today, release)
