"""The engine's share of a click and of a keystroke: its CPU time in CPython, and what it sends with folds closed."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle, islice
from statistics import median

from bench.presets import LISTS, sittings
from bench.timing import Row, cpu_seconds, duration
from tests.driver import Tab, message_of
from urnest.app.pages.game.editor import PRESETS
from urnest.app.pages.game.evening import NextRound, TakeOut
from urnest.app.shared.card_table.model import Stop
from urnest.app.state.messages import Apply, Draw, Edit, Message

# Each of these changes the game that Your game has to solve.
CHANGES = (Draw(), TakeOut(3), Stop(), NextRound(), Edit("target", "20"), TakeOut(2))


def clicks(tab: Tab, ids: list[str]) -> Iterator[Message]:
    for id in cycle(ids):
        for button in tab.page("play").buttons:
            if button.get("id") == id and "aria-disabled" not in button:
                yield message_of(button) if "data-message" in button else Apply(button["form"])


def keystrokes(tab: Tab) -> Iterator[Message]:
    """Each one changes the first count in the list, so each is solved afresh."""
    for more in cycle(range(1, 16)):
        lines = [f"{count} {name}" for name, count in tab.ground.listed.cards]
        yield Edit("cards", re.sub(r"\d+", str(more + 3), "\n".join(lines), count=1))


def measured(tab: Tab, messages: Iterable[Message]) -> Row:
    times, sizes = [], []
    for message in messages:
        times.append(cpu_seconds(partial(tab.send, message)))
        sizes.append(sum(len(html) for _, parts in tab.reply["regions"] for _, html in parts))
        tab.finish()
    return duration(median(times)), duration(max(times)), f"{median(sizes) / 1000:.1f} kB"


def rows() -> Iterator[Row]:
    yield "Preset", "Median click", "Slowest", "Sent"
    for name, link, ids in sittings():
        tab = Tab(link).finish().fold()
        yield name, *measured(tab, islice(clicks(tab, ids), 16))
    yield "Changing the game", "Median click", "Slowest", "Sent"
    for name, fragment in PRESETS.items():
        yield name, *measured(Tab(f"game.html#{fragment}").finish().fold(), CHANGES)
    yield "Deck", "Median keystroke", "Slowest", "Sent"
    for name, link in LISTS.items():
        tab = Tab(link).finish().fold()
        yield name, *measured(tab, islice(keystrokes(tab), 15))
