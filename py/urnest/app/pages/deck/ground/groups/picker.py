"""A group's ticks, with their search. Only one group has them at a time, so many groups cost little more than none."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.grouping import Group
from urnest.app.pages.deck.ground.groups.editing import ClearSearch, TickCards
from urnest.app.pages.deck.ground.groups.searching import TICK_SEARCH
from urnest.app.pages.deck.ground.groups.ticks import FEW_NAMES
from urnest.app.pages.deck.ground.sorting import Ticks
from urnest.app.ui import controls, number_text
from urnest.app.ui.markup import rendered
from urnest.app.ui.panels import reused
from urnest.app.ui.widgets import button
from urnest.errors import LimitError, quoted
from urnest.reading.deck_lists.finding import Found, find

MOST_MISSING_NAMED = 12
MOST_LINES_SHOWN = 3


def picker(deck: Deck, group: Group) -> h.Node:
    ticks, text = deck.sorting.ticks, TICK_SEARCH.text(deck)
    assert ticks, "Tidying puts the ticks in order."
    search = _search_box(text) if len(deck.bag) > FEW_NAMES else None
    if not text.strip():
        return [search, h.div("#found", role="status"), _all_ticks(ticks, frozenset(group.names), deck.listed.cards)]
    try:
        found = find(text, ticks.cards)
    except LimitError as error:
        return [search, h.div("#found", role="status")[h.p(".problem", role="alert")[str(error)]]]
    shown = set(found.names)
    rows = [
        _tick(group.name, name, deck.bag[name], index, ticked=name in group.names)
        for index, name in enumerate(ticks.cards)
        if name in shown
    ]
    return [search, _found(group, found), h.div("#ticks.ticks")[rows]]


def _search_box(text: str) -> h.Element:
    """A box of one line would run pasted names together."""
    key, label = TICK_SEARCH.key, TICK_SEARCH.label
    rows = min(text.count("\n") + 1, MOST_LINES_SHOWN)
    box = h.textarea(controls.PLAIN_TEXT, id=f"field-{key}", name=key, rows=rows, aria_label=label, placeholder=label)
    clear = button("×", ClearSearch(), style="icon", off=not text, id="clear-search", spoken="Clear the search")
    return h.div("#tick-search.search")[box["\n" + text], clear]


def _found(group: Group, found: Found) -> h.Element:
    missing = number_text.listed([quoted(text) for text in found.missing], most=MOST_MISSING_NAMED)
    ticking = not set(found.names).issubset(group.names)
    label = f"{'Tick' if ticking else 'Untick'} all {len(found.names):,}"
    every = button(label, TickCards(group.name, found.names, ticking), id="tick-all" if ticking else "untick-all")
    not_found = h.p[f"Not in your deck: {missing}."] if missing else None
    return h.div("#found", role="status")[not_found, every if len(found.names) > 1 else None]


@lru_cache(maxsize=1)
def _all_ticks(ticks: Ticks, ticked: Collection[str], cards: Sequence[tuple[str, int]]) -> Markup:
    copies, places = dict(cards), {name: index for index, name in enumerate(ticks.cards)}
    rows: list[h.Node] = []
    for title, names in ticks.parts:
        rows.append(h.b[title] if len(ticks.parts) > 1 else None)
        rows += [_tick(ticks.group, name, copies[name], places[name], ticked=name in ticked) for name in names]
    return rendered(h.div("#ticks.ticks")[rows])


@reused
def _tick(group: str, name: str, copies: int, index: int, *, ticked: bool) -> h.Element:
    return h.button(
        id=f"tick-{index}",
        type="button",
        role="checkbox",
        aria_checked=str(ticked).lower(),
        aria_label=name,
        data_message=TickCards(group, (name,), not ticked).as_json(),
    )[h.span(dir="auto")[name, copies != 1 and h.small[f" ×{copies:,}"]]]
