"""A bag with what it holds, a coin, a die and a spinner. The words beside each say the same, so none is spoken."""

from collections import Counter
from itertools import accumulate, pairwise
from math import cos, sin, tau

import htpy as h

from urnest.app.charts.short_names import short_names
from urnest.app.shared.story.model import Bag, Kind, number_in
from urnest.app.ui.cards import Glass, glasses
from urnest.app.ui.panels import reused

SACK = "M22 15C12 22 3 32 3 46c0 11 8 16 29 16s29-5 29-16c0-14-9-24-19-31l5-11-9 3-6-4-6 4-9-3z"
# The balls in each row from the bottom up, and their radius: for a few, for more, and for the most that are drawn.
PILES = (((3, 2, 1), 7.0), ((4, 4, 2), 5.8), ((5, 5, 4, 2), 4.6), ((6, 7, 7, 6, 4), 3.5))
PIPS = ((21, 21), (43, 21), (32, 32), (21, 43), (43, 43))
MOST_LABELS = 10  # on balls, or on a spinner


def glasses_for(names: tuple[str, ...]) -> dict[str, Glass]:
    colored = glasses([name for name in names if number_in(name) is None])
    return {
        name: Glass(name, colored[name].color if name in colored else "white", letters)
        for name, letters in short_names(names).items()
    }


@reused
def picture(bag: Bag, names: tuple[str, ...], *, has_unknown: bool) -> h.Element:
    """`names` are the whole story's, so that a thing looks the same in every bag."""
    looks = glasses_for(names)
    match bag.kind:
        case Kind.BAG:
            drawing = _sack(bag, looks, has_unknown)
        case Kind.COIN:
            face = _text(32, 32, bag.contents[0][0][0].upper(), 26)
            drawing = [h.circle(".coin", cx=32, cy=32, r=27), h.circle(".coin", cx=32, cy=32, r=21), face]
        case Kind.DIE:
            pips = [h.circle(cx=x, cy=y, r=4) for x, y in PIPS]
            drawing = [h.rect(".die", x=8, y=8, width=48, height=48, rx=10), pips]
        case Kind.SPINNER:
            drawing = _spinner(bag, looks)
    return h.svg(".bag-picture", viewBox="0 0 64 64", aria_hidden="true")[drawing]


def _sack(bag: Bag, looks: dict[str, Glass], has_unknown: bool) -> h.Node:
    """A bag whose size is not known shows one of each kind. A large one shows a fair handful."""
    sack = [h.path(".cloth", d=SACK), h.path(".string", d="M21 15h22")]
    is_open = has_unknown or bag.lacks_size
    balls = list(bag.counts) if is_open else _handful(bag.counts, sum(PILES[-1][0]))
    rows, radius = next((pile for pile in PILES if sum(pile[0]) >= len(balls)), PILES[-1])
    drawn: list[h.Node] = []
    for row, (start, end) in enumerate(pairwise((0, *accumulate(rows)))):
        in_row, y = balls[start:end], 58 - radius * (1 + 2.05 * row)
        for place, name in enumerate(in_row):
            x = 32 + radius * 2.12 * (place - (len(in_row) - 1) / 2)
            drawn.append(h.circle(class_=f"ball-{looks[name].color}", cx=f"{x:.1f}", cy=f"{y:.1f}", r=str(radius)))
            if number_in(name) is not None and len(balls) <= MOST_LABELS and len(name) <= 2:
                drawn.append(_text(x, y, name, 1.3 * radius))
    return [sack, drawn, is_open and len(balls) <= rows[0] and _text(32, 31, "?", 18)]


def _handful(counts: dict[str, int], most: int) -> list[str]:
    total = sum(counts.values())
    if total > most:
        counts = {name: max(min(count, 1), round(count * most / total)) for name, count in counts.items()}
    return list(Counter(counts).elements())[:most]


def _spinner(bag: Bag, looks: dict[str, Glass]) -> h.Node:
    counts = {name: count for name, count in bag.counts.items() if count}
    turns = [tau * done / sum(counts.values()) for done in accumulate(counts.values())]
    drawn: list[h.Node] = []
    for name, (start, end) in zip(counts, pairwise((0, *turns)), strict=True):
        middle = (start + end) / 2
        rim = [f"{x:.1f} {y:.1f}" for x, y in (_at(turn, 28) for turn in (start, middle, end))]
        drawn.append(h.path(class_=f"ball-{looks[name].color}", d=f"M32 32L{'A28 28 0 0 1 '.join(rim)}z"))
        if number_in(name) is not None and len(counts) <= MOST_LABELS and len(name) <= 2:
            drawn.append(_text(*_at(middle, 19), name, 11))
    return [drawn, h.path(d="M32 13l3 19a3 3 0 0 1-6 0z")]


def _at(turn: float, distance: float) -> tuple[float, float]:
    return 32 + distance * sin(turn), 32 - distance * cos(turn)


def _text(x: float, y: float, text: str, size: float) -> h.Element:
    return h.Element("text")(x=f"{x:.1f}", y=f"{y + 0.35 * size:.1f}", font_size=f"{size:.1f}")[text]
