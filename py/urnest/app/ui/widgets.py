"""Buttons, figures and the other small things that every page is built from."""

import re
from collections.abc import Mapping
from dataclasses import fields
from fractions import Fraction
from functools import lru_cache
from typing import Any

import htpy as h

from urnest.app.state.messages import Message, Preset, ShowDigits, Undo
from urnest.app.state.page import Screen
from urnest.app.ui import number_text
from urnest.app.ui.panels import MOST_REUSED, Block, Panel, reused

LONGEST_UNASKED = 15  # characters of a fraction
LONGEST_IN_LARGE_TYPE = 8  # characters of a figure, so that one of three on a phone is not broken in two
RIDDLER = "The Riddler (FiveThirtyEight)"


def button(
    label: h.Node,
    message: Message,
    *,
    style: str = "",
    off: bool = False,
    key: str = "",
    id: str = "",
    spoken: str = "",
) -> h.Element:
    """A button that is off stays focusable, so that the keyboard is not thrown back to the top when a game ends."""
    return _blank_button(message, style, off, key, id, spoken)[label]


@lru_cache(MOST_REUSED)
def _blank_button(message: Message, style: str, off: bool, key: str, id: str, spoken: str) -> h.Element:
    return h.button(
        id=id or _id_for(message),
        type="button",
        class_=style,
        data_message=message.as_json(),
        data_guarded=message.guarded,
        aria_disabled="true" if off else None,
        aria_keyshortcuts=key or None,
        aria_label=spoken or None,
    )


@reused
def choice_button(label: str, message: Message, *, id: str, chosen: bool, off: bool = False) -> h.Element:
    """One of a row of buttons, of which the chosen one stays pressed."""
    return h.button(
        id=id,
        type="button",
        data_message=message.as_json(),
        aria_pressed=str(chosen).lower(),
        aria_disabled="true" if off else None,
    )[label]


def undo_button(screen: Screen[Any]) -> h.Element:
    return button("Undo", Undo(), off=not screen.can_undo, key="U")


def kind_of(message: Message) -> str:
    """A message's class as part of an id: `new_game`."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", type(message).__name__).lower()


def _id_for(message: Message) -> str:
    parts = ["do", kind_of(message)]
    for field in fields(message):
        value = getattr(message, field.name)
        if field.repr and value != field.default:
            parts.append(str(value))
    return "-".join(parts)


def buttons(*row: h.Node) -> h.Element:
    return h.div(".buttons")[row]


def presets(links: Mapping[str, str], group: str = "preset", spoken: str = "Examples") -> h.Node:
    return _presets(tuple(links.items()), group, spoken)


@reused
def _presets(links: tuple[tuple[str, str], ...], group: str, spoken: str) -> h.Element:
    choices = [button(name, Preset(link), id=f"{group}-{index}") for index, (name, link) in enumerate(links)]
    return h.div(".presets", role="group", aria_label=spoken)[choices]


def figure(
    label: str,
    value: Fraction | float | str,
    *,
    chance: bool = False,
    id: str,
    lit: bool = False,
    room: int = LONGEST_UNASKED,
) -> h.Element:
    """A labelled figure, as a decimal and an exact fraction. A tap on it gives more digits. A float is labelled."""
    if isinstance(value, str):
        shown = value
    elif chance:
        shown = number_text.percent(value)
    else:
        shown = number_text.decimal(value)
    bold: h.Element = h.b(class_="long" if len(shown) > LONGEST_IN_LARGE_TYPE else None)[shown]
    if in_full := _in_full(value):
        spell = ShowDigits(f"digits-{id}", label, in_full)
        bold = button(bold, spell, style="spell", id=spell.button, spoken=f"{shown}: show more digits")
    return h.div(id=f"figure-{id}", class_={"lit": lit})[h.dt[label], h.dd[bold, _exact(value, id, room)]]


def _in_full(value: Fraction | float | str) -> str:
    """Empty if there are no more digits to show."""
    if isinstance(value, float):
        return f"{value:.{number_text.FLOAT_DIGITS_SHOWN}g}"
    return number_text.fraction(value) if isinstance(value, Fraction) and value.denominator > 1 else ""


def _exact(value: Fraction | float | str, id: str, room: int) -> h.Element | None:
    """A long fraction waits to be asked for."""
    if isinstance(value, float):
        return h.div(".exact")["floating point"]
    if not isinstance(value, Fraction) or value.denominator == 1:
        return None
    text = number_text.fraction(value)
    if len(text) <= room:
        return h.div(".exact")[text]
    return h.div(".exact")[h.details(id=f"exact-{id}")[h.summary["fraction"], h.span(tabindex=0)[text]]]


def figure_row(*tiles: h.Node) -> h.Element:
    return h.dl(".figures")[tiles]


def advice(sentence: h.Node, *tiles: h.Node) -> h.Element:
    return h.div("#advice", aria_live="polite")[h.p(aria_atomic="true")[sentence], bool(tiles) and figure_row(*tiles)]


def table_and_side(table: list[Block | Panel], side: list[Block | Panel]) -> Panel:
    """The felt, with what goes beside it on a wide screen and below it on a phone."""
    return Panel(Panel(*table, wrap=h.div("#felt.felt", data_focus_home=True)), Panel(*side, wrap=h.div("#side.side")))


def credit(source: str) -> h.Element:
    return h.p(".credit")[f"After a puzzle from {source}."]
