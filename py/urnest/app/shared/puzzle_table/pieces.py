"""The things on the felt: cards, or pictures that carry their initial so that color is never the only sign."""

import re
from collections.abc import Mapping, Sequence

import htpy as h
from markupsafe import Markup

from urnest.app.shared.puzzle_table.looks import CARDS, DICE, Look
from urnest.app.ui import cards
from urnest.app.ui.faces import HEART, SPADE, Face
from urnest.app.ui.initials import initials
from urnest.app.ui.panels import reused

MOST_SHOWN = 6
MOST_LISTED = 3  # kinds, each with its name. More of them are shown thing by thing, if they are few.
MOST_IN_A_ROW, MOST_IN_A_HEAP = 10, 120
HANDFUL = 10
LONGEST_VALUE = 3  # on a card. A longer one is printed small, as its name.
COLOR_FACES = {"red": Face(HEART, 1, "red"), "black": Face(SPADE, 0, "black")}
SIGNS = {"right": "✓", "wrong": "✗", "put back": "↩", "ruled out": "✗"}
PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}  # places in a grid of nine

Drawn = tuple[str, str, str]  # its id, the card, and a mark such as "right"


def spread(look: Look, drawn: Sequence[Drawn], left: int | None, empty: str) -> h.Element:
    """What is drawn from, if its size is known, and the latest draws beside it."""
    if not look.picture and left is not None:
        turned = [cards.card(_face(card), id, mark) for id, card, mark in drawn]
        return cards.spread_out(turned, left, "Your cards")
    holder = None
    if look.holder_picture and left is not None:
        holder = h.div(".holder")[_svg(look.holder_picture), h.span[h.b[left], f" {look.counted}"]]
    return h.div(".spread")[holder, row(look, drawn) if drawn else h.p(".vacant")[empty]]


def row(look: Look, drawn: Sequence[Drawn], most: int = MOST_SHOWN) -> h.Element:
    earlier = len(drawn) > most and h.li(".earlier")[f"+{len(drawn) - most}"]
    if not look.picture:
        turned = [cards.card(_face(card), id, mark) for id, card, mark in drawn[-most:]]
        return h.ol("#hand.hand", aria_label="Drawn so far")[earlier, turned]
    return h.ol("#hand.things", aria_label="Drawn so far")[earlier, [_drawn(look, *each) for each in drawn[-most:]]]


def stock(look: Look, counts: Mapping[str, int], spoken: str) -> h.Element:
    """How many of each kind there are."""
    if not look.picture:
        return h.div(".stock-cards")[cards.tray([cards.Chip(_face(card), count) for card, count in counts.items()])]
    if len(counts) > MOST_LISTED and sum(counts.values()) <= MOST_IN_A_ROW:
        return in_a_row(look, counts)
    kinds = [
        h.li(class_={"gone": not count})[picture(look, kind), h.b[f"{count:,}"], f" {kind}"]
        for kind, count in counts.items()
    ]
    return h.ul(".stock", aria_label=spoken)[kinds]


def in_a_row(look: Look, counts: Mapping[str, int]) -> h.Element:
    return h.div(".in-a-row")[any(counts.values()) and heap(look, counts)]


def heap(look: Look, counts: Mapping[str, int], id: str = "") -> h.Element:
    """Every thing, one picture each. With an `id` they lie in handfuls, so that a draw sends only one again."""
    left = {kind: count for kind, count in counts.items() if count}
    if not left:
        return h.p(".aside")["Nothing is left."]
    if not look.picture or sum(left.values()) > MOST_IN_A_HEAP:
        return stock(CARDS, left, "")
    spoken = ", ".join(f"{count} {kind}" for kind, count in left.items())
    if not id:
        return h.div(".heap", role="img", aria_label=spoken)[[picture(look, kind) * n for kind, n in left.items()]]
    handfuls = [
        h.div(id=f"{id}-{place}-{start}", style="display: contents")[picture(look, kind) * min(HANDFUL, count - start)]
        for place, (kind, count) in enumerate(counts.items())
        for start in range(0, count, HANDFUL)
    ]
    return h.div[h.p(".unseen", id=f"{id}-spoken")[spoken], h.div(".heap", aria_hidden="true")[handfuls]]


def stage(figures: Sequence[h.Element]) -> h.Element:
    """A row of doors, people or the like, for a puzzle's own scene."""
    return h.ol(".stage")[figures]


def on_stage(drawing: str, spoken: str, caption: str, *, lit: bool = False) -> h.Element:
    """`drawing` is SVG on a grid 48 wide and 64 high."""
    figure = h.svg(viewBox="0 0 48 64", role="img", aria_label=spoken)[Markup(drawing)]
    return h.li(class_={"lit": lit})[figure, h.small[caption]]


@reused
def picture(look: Look, kind: str, *, lettered: bool = True) -> Markup:
    style = f"thing thing-{re.sub('[^a-z]', '', kind.lower())}{' round' if look.is_round else ''}"
    return _svg(f"{look.picture}{_lettering(look, kind) if lettered else ''}", style, look.top)


def _lettering(look: Look, kind: str) -> str:
    if look is DICE and kind in PIPS:
        spots = (divmod(int(place), 3) for place in PIPS[kind])
        return "".join(f'<circle cx="{14 + 10 * across}" cy="{18 + 10 * down}" r="3.6"/>' for down, across in spots)
    letters = kind if look is DICE else initials([kind])[kind]
    return str(h.text(x=24, y="35" if look.is_round else "41.5")[letters])


def _svg(drawing: str, style: str = "", top: int = 0) -> Markup:
    return Markup(h.svg(class_=style, viewBox=f"0 {top} 48 {48 - top}", aria_hidden="true")[Markup(drawing)])


def _drawn(look: Look, id: str, card: str, mark: str) -> h.Element:
    sign = mark in SIGNS and h.i(aria_hidden="true")[SIGNS[mark]]
    name = h.small[card] if look.holder else h.span(".unseen")[card]
    spoken = mark and h.span(".unseen")[f" ({mark})"]
    return h.li(id=id, class_=mark.replace(" ", "-"))[sign, picture(look, card), name, spoken]


def _face(card: str) -> Face:
    if card in COLOR_FACES:
        return COLOR_FACES[card]
    return Face(SPADE, 0, value=card) if len(card) <= LONGEST_VALUE else Face(SPADE, 0, card)
