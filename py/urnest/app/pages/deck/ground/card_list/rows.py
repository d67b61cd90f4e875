"""A row for each card and each skipped line, with the buttons that correct it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from urnest.app.charts.scales import spread
from urnest.app.pages.deck.ground.card_list.model import (
    CountLine,
    PutInDeck,
    SetAside,
    ShowRows,
    StepCount,
    folded_names,
)
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.state.rows import Bag
from urnest.app.ui import number_text
from urnest.app.ui.markup import rendered
from urnest.app.ui.panels import reused
from urnest.app.ui.widgets import button
from urnest.reading.deck_lists.entries import Skipped
from urnest.reading.numbered import MOST_NAMES, number_on

ROWS_ON_A_PAGE = 10  # a long list costs no more to draw, and leaves the goal within reach
MOST_SKIPPED_SHOWN = 40
LETTERS_ON_A_TAB = 3
MOST_TABS, TABS_NEARBY = 20, 3


def card_rows(deck: Deck, *, off: bool) -> Markup:
    """Rows go by name, in or out of the deck, so that no correction moves one."""
    return _page_of_rows(deck.listed.cards, deck.aside, deck.rows_page, off)


@lru_cache(maxsize=1)
def _page_of_rows(in_deck: Bag, set_aside: Bag, page: int, off: bool) -> Markup:
    cards, aside = dict(in_deck), dict(set_aside)
    names = sorted(cards | aside, key=_in_order)
    pages = [names[start : start + ROWS_ON_A_PAGE] for start in range(0, len(names), ROWS_ON_A_PAGE)]
    shown = max(min(page, len(pages) - 1), 0)
    rows = [
        _card_row(place, name, cards.get(name), aside.get(name), only_card=len(cards) == 1, off=off)
        for place, name in enumerate(pages[shown])
    ]
    fold = h.details("#card-rows.list-fold")[
        h.summary["Check and change the cards"],
        _tabs(pages, shown) if len(pages) > 1 else None,
        h.ul(".card-rows")[rows],
    ]
    return rendered(fold)


@lru_cache(MOST_NAMES)  # a keystroke changes one name at most
def _in_order(name: str) -> str:
    """Alphabetical, with É among the Es and 2 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), unicodedata.normalize("NFD", name.casefold()))


def _in_brief(name: str, by_number: bool) -> str:
    return str(number_on(name)) if by_number else name[:LETTERS_ON_A_TAB].strip()


def _offered(pages: int, shown: int) -> list[int]:
    """Of very many pages, some from all along the list, and those beside this one."""
    return spread(0, pages - 1, MOST_TABS, *range(shown - TABS_NEARBY, shown + TABS_NEARBY + 1))


def _tabs(pages: Sequence[Sequence[str]], shown: int) -> h.Element:
    by_number = pages[0][0].rpartition(" ")[0] == pages[-1][-1].rpartition(" ")[0] and all(
        number_on(name) is not None for names in pages for name in (names[0], names[-1])
    )
    tabs = [
        _tab(page, f"{_in_brief(pages[page][0], by_number)}–{_in_brief(pages[page][-1], by_number)}", page == shown)
        for page in _offered(len(pages), shown)
    ]
    return h.div(".row-tabs", role="group", aria_label="Cards by name")[tabs]


@reused
def _tab(page: int, names: str, is_shown: bool) -> h.Element:
    current = "true" if is_shown else None
    return h.button(id=f"rows-page-{page}", type="button", data_message=ShowRows(page).as_json(), aria_current=current)[
        names
    ]


@reused
def _card_row(place: int, name: str, in_deck: int | None, aside: int | None, *, only_card: bool, off: bool) -> h.Node:
    """A count is None if that part of the list lacks the name."""
    count = aside if in_deck is None else in_deck
    id = f"row-{place}"
    note = ""
    if aside is not None:
        note = "set aside" if in_deck is None else f"and {aside:,} set aside"
        move = button("Put in", PutInDeck(name), off=off, id=f"{id}-move", spoken=f"Put in: {name}")
    else:
        move = button("Set aside", SetAside(name), off=off or only_card, id=f"{id}-move", spoken=f"Set aside: {name}")
    return h.li(id=id, class_={"set-aside": in_deck is None})[
        h.span(dir="auto", title=name)[h.span[name], note and h.small[note]],
        button("−", StepCount(name, -1), off=off or not count, id=f"{id}-less", spoken=f"One fewer {name}"),
        h.b[f"{count:,}"],
        button("+", StepCount(name, 1), off=off, id=f"{id}-more", spoken=f"One more {name}"),
        move,
    ]


def skipped_rows(deck: Deck, skipped: Sequence[Skipped], *, off: bool) -> h.Element | None:
    """A line that has been counted keeps its row, so that the next one does not slide under the finger."""
    if not skipped:
        return None
    listed = folded_names(deck)
    rows = [
        _skipped_row(place, line, line.name.casefold() in listed, off)
        for place, line in enumerate(skipped[:MOST_SKIPPED_SHOWN])
    ]
    unshown = len(skipped) - len(rows)
    return h.details("#skipped.list-fold")[
        h.summary[f"{number_text.count(len(skipped), 'line')} skipped"],
        h.ul(".skipped-rows")[rows],
        h.p(".aside")[f"And {unshown:,} more."] if unshown else None,
    ]


def _skipped_row(place: int, line: Skipped, counted: bool, off: bool) -> h.Element:
    label = "Counted" if counted else "Count it"
    move = CountLine(line.name, line.copies)
    count = button(label, move, off=off or counted, id=f"count-line-{place}", spoken=f"{label}: {line.text}")
    return h.li[h.span(dir="auto")[h.span[line.text], h.small[line.reason]], count if line.name else None]
