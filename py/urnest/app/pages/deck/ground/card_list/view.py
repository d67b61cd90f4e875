"""The list's box, and how it was read."""

import json
import re
from dataclasses import replace

import htpy as h

from urnest.app.pages.deck.ground.card_list import outsiders
from urnest.app.pages.deck.ground.card_list.model import CARDS, Correction, OpenList
from urnest.app.pages.deck.ground.card_list.questions import doubtful_lines, outsider_answers
from urnest.app.pages.deck.ground.card_list.rows import card_rows, skipped_rows
from urnest.app.pages.deck.ground.card_list.text import ASIDE_HEADING, remarks_on, written
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.state.files import DecodeFile
from urnest.app.state.page import Screen
from urnest.app.ui import controls, number_text
from urnest.app.ui.panels import reused

MOST_ASIDE_NAMED = 4
ENDED_GAME = "This is another list, so your game ended. Undo brings back both."
OPENS_A_LIST = json.dumps([DecodeFile.__name__, OpenList.__name__])


def card_list(screen: Screen[Deck]) -> h.Element:
    deck = screen.model
    if CARDS.key not in screen.typed:
        screen = replace(screen, typed={**screen.typed, CARDS.key: written(deck)})
    text, off = screen.draft(CARDS), screen.waits(Correction(""))
    size = f"{number_text.count(sum(deck.bag.values()), 'card')}, {number_text.count(len(deck.bag), 'name')}."
    skipped, doubts = remarks_on(text, deck)
    return h.div("#card-list", data_file=OPENS_A_LIST)[
        h.div("#list-box")[controls.box(screen, CARDS, lines=6)],
        h.div(".list-size")[h.p("#list-size.aside", role="status")[size], file_button("Open a file")],
        h.p("#ended-game.refusal")[ENDED_GAME] if deck.ended_game else None,
        _open_question(screen),
        doubtful_lines(deck, doubts, text, off=off),
        skipped_rows(deck, skipped, off=off),
        card_rows(deck, off=off),
        _left_out(deck, text),  # last, since it comes and goes as rows are tapped
    ]


def _open_question(screen: Screen[Deck]) -> h.Element | None:
    """The table asks it too, but on a phone that is out of sight."""
    deck = screen.model
    if not deck.unsure:
        return None
    question = outsiders.question(deck.unsure, deck.build.total)
    return h.div("#unsure.refusal")[h.p[question], outsider_answers(screen, deck.unsure, "list-answer")]


@reused
def file_button(label: str) -> h.Element:
    return h.label(".file-button.open-list")[h.input("#open-list", type="file", data_file=OPENS_A_LIST), label]


def _left_out(deck: Deck, text: str) -> h.Element | None:
    if deck.aside:
        cards = number_text.listed([_copies(name, count) for name, count in deck.aside], most=MOST_ASIDE_NAMED)
        return h.p("#sideboard.refusal")[f"Set aside, not counted: {cards}."]
    if _has_one_gap(text) and not deck.unsure:
        hint = f"The cards after the blank line are counted. To leave them out, type “{ASIDE_HEADING}” above them."
        return h.p(".aside")[hint]
    return None


def _copies(name: str, count: int) -> str:
    """A .ydk file names its cards by number, and "3 9012916" would read as one number."""
    return f"{count:,} × {name}" if name[:1].isdecimal() else f"{count:,} {name}"


def _has_one_gap(text: str) -> bool:
    """Whether just one blank line has a count on the line after it."""
    gaps = re.split(r"\n\s*\n", text.strip())[1:]
    return len(gaps) == 1 and gaps[0][0].isdecimal()
