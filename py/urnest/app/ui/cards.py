"""Cards, balls and the tray of what is left, drawn in CSS and SVG."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from urnest.app.state.messages import Move
from urnest.app.ui import number_text
from urnest.app.ui.faces import Face
from urnest.app.ui.initials import initials
from urnest.app.ui.panels import reused
from urnest.app.ui.widgets import button, kind_of

MOST_SHOWN = 12
MOST_IN_TRAY = 150
LETTERS_IN_COLUMN = {"narrow": 3, "medium": 9, "wide": 13}  # the widths of a tray's columns, by their CSS class
NUMBERS_TO_A_NAME = 5  # in a tray that is laid out for its numbers
GLASS_COLORS = ("red", "white", "blue", "green", "yellow", "purple", "orange", "pink", "brown", "black", "gray")
LOOKS_LIKE = {"vanilla": "white", "chocolate": "brown", "gold": "yellow", "silver": "gray", "grey": "gray"}


def symbol(path: str) -> Markup:
    return Markup(f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>')


@reused
def card(face: Face, id: str, mark: str = "", remove: Move | None = None) -> h.Element:
    """A card flips when it first appears, so its id must last as long as it stays on the table.

    A real card may have been tapped by mistake, so it lies under a button that makes the move `remove`.
    """
    corner = h.span(".corner", aria_hidden="true")[face.value, symbol(face.symbol)]
    middle = h.b(class_={"long": len(face.value) > 3})[face.value] if face.value else None
    printed = [corner, middle, symbol(face.symbol), face.name and h.small[face.name]]
    spoken = mark and h.span(".unseen")[f" ({mark})"]
    cover = None
    if remove:
        cover = button("×", remove, style="return-card", id=f"remove-{id}", spoken=f"Remove {face.spoken}")
    return h.li(id=id)[h.div(class_=["card", f"ink-{face.ink}", mark.replace(" ", "-")])[printed, spoken], cover]


def spread_out(
    cards: Sequence[Markup], left: int, empty: str, score: h.Node = None, *, named: bool = False
) -> h.Element:
    """The face-down pile, and the latest cards beside it. Cards known only by name are never covered."""
    size = number_text.whole(left) if left < 10**5 else number_text.scientific(left, 2)
    pile = h.div(class_=["pile", {"empty": not left}])[h.b[size], " left"]
    spread = h.div("#spread", class_=["spread", {"by-name": named}])
    if not cards:
        return spread[pile, h.p(".vacant")[empty], score]
    earlier = len(cards) > MOST_SHOWN and h.li(".earlier")[f"+{len(cards) - MOST_SHOWN}"]
    hand = h.ol("#hand", class_=["hand", {"named": named}], aria_label="Cards turned")[earlier, cards[-MOST_SHOWN:]]
    return spread[pile, hand, score]


class Chip(NamedTuple):
    """One kind of card in a tray: how many are left, and the move that a tap on it makes."""

    face: Face
    left: int
    tap: Move | None = None


def tray(chips: Sequence[Chip], *, off: bool = False, counted: str = "left") -> h.Element:
    tappable = any(chip.tap for chip in chips)
    shown = chips if tappable else chips[:MOST_IN_TRAY]
    more = len(chips) > len(shown) and h.li(".others")[f"and {len(chips) - len(shown):,} more"]
    items = Markup("".join([_chip(chip, index, off, counted) for index, chip in enumerate(shown)]))
    return h.ul(class_=_layout(tuple([chip.face for chip in shown])), aria_label=f"Cards {counted}")[items, more]


@lru_cache(maxsize=4)  # a move changes only the counts
def _layout(faces: tuple[Face, ...]) -> str:
    numbers = [face for face in faces if not face.name]
    if 0 < (len(faces) - len(numbers)) * NUMBERS_TO_A_NAME <= len(numbers):
        return f"tray {_column_width(numbers)} few-names"
    return f"tray {_column_width(faces)}"


def _column_width(faces: Sequence[Face]) -> str:
    """The narrowest that fits every word whole, and every name in about two lines. Counts play no part in it."""
    names = [face.spoken for face in faces]
    longest_word = max((len(word) for name in names for word in name.split()), default=0)
    letters = max([longest_word, *(len(name) // 2 for name in names)])
    return next((width for width, most in LETTERS_IN_COLUMN.items() if letters <= most), "widest")


@reused
def _chip(chip: Chip, index: int, off: bool, counted: str) -> h.Element:
    face, left = chip.face, number_text.whole(chip.left)
    value = h.b[face.value] if face.value else symbol(face.symbol)
    count = h.small[f"×{left}"]
    label: h.Node = [h.span[face.name], value, count] if face.name else [value, chip.left > 1 and count]
    style = f"chip ink-{face.ink}"
    if not chip.left:
        style += " gone"
    if chip.tap is None:
        return h.li(class_=style)[label]
    id, spoken = f"{kind_of(chip.tap)}-{index}", f"{face.spoken}, {left} {counted}"
    return h.li[button(label, chip.tap, style=style, off=off or not chip.left, id=id, spoken=spoken)]


class Glass(NamedTuple):
    """How a ball is drawn. Its letters are there so that color is never the only sign."""

    name: str
    color: str
    letters: str


def glasses(names: Sequence[str]) -> dict[str, Glass]:
    """Each name gets a color of its own: the one that it names, if that is free, or else a spare one."""
    colors: dict[str, str] = {}
    for name in sorted(names, key=lambda name: name.casefold() not in GLASS_COLORS):
        if (wanted := _color_named(name)) and wanted not in colors.values():
            colors[name] = wanted
    spare = (color for color in GLASS_COLORS if color not in colors.values())
    letters = initials(names)
    return {name: Glass(name, colors.get(name) or next(spare, "gray"), letters[name]) for name in names}


def _color_named(name: str) -> str | None:
    words = (word.removesuffix("s") for word in name.casefold().split())
    return next((LOOKS_LIKE.get(word, word) for word in words if word in GLASS_COLORS or word in LOOKS_LIKE), None)


def ball(glass: Glass, id: str | None = None) -> h.Element:
    return h.span(id=id, class_=["ball", f"ball-{glass.color}"], role="img", aria_label=glass.name)[glass.letters]
