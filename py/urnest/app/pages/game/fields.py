"""How a game's rules and moves are read from its editor and its link."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from urnest.app.pages.game.presets import After, Copies, Limits
from urnest.app.pages.game.round import Mark, Way
from urnest.app.pages.game.spelling import card_cells, card_in, hazard_in, special_sort
from urnest.app.shared.card_table import model as table
from urnest.app.state import fields
from urnest.app.state.fields import AnyField, Box, Grid, Keyed, Role
from urnest.app.state.forms import NUMBERS
from urnest.app.state.places import at
from urnest.app.state.rows import Rows, bag_rows, each_row, filled, rows_as_link, rows_in
from urnest.errors import InputError, LimitError, quoted, whole
from urnest.exact.stopping.cards import MOST_POINTS, AnyCard
from urnest.exact.stopping.rules import MOST_CARDS, as_share
from urnest.reading.numbers import read_chance, read_whole

MOST_ROWS = 200
MOST_LISTED = 10_000
POINTS_COLUMN, HAZARD_COLUMN = 1, 2
AMOUNT_COLUMN = HAZARD_COLUMN  # in a special card's row
NO_HAZARD = "none"
_NONE_IN_ANY_QUOTES = re.compile(rf'\s*("*){NO_HAZARD}\1\s*', re.IGNORECASE)


def cell_of(row: tuple[str, ...], column: int) -> str:
    """A row leaves out the cells at its end that go without saying."""
    return row[column] if column < len(row) else ""


def sort_of_row(row: tuple[str, ...]) -> str | None:
    """The sort of special card in a row of the deck, if it holds one."""
    return special_sort(cell_of(row, POINTS_COLUMN))


def as_linked(typed: str) -> str:
    """In the editor, `none` is no hazard, and a hazard of that name goes in quotes. A link has the bare name.

    >>> as_linked("None"), as_linked('"none"'), as_linked("trap")
    ('', 'none', 'trap')
    """
    if found := _NONE_IN_ANY_QUOTES.fullmatch(typed):
        return typed.strip()[1:-1] if found[1] else ""
    return typed


def _as_typed(linked: str) -> str:
    return f'"{linked.strip()}"' if _NONE_IN_ANY_QUOTES.fullmatch(linked) else linked


def _respelled(rows: Rows, spell: Callable[[str], str]) -> Rows:
    return tuple(
        tuple(spell(cell) if column == HAZARD_COLUMN else cell for column, cell in enumerate(row)) for row in rows
    )


class _Deck(Grid[Copies]):
    """Its hazards are spelled one way in the editor, and another in a link."""

    def draft_in(self, link: str) -> Rows:
        return _respelled(rows_in(link), _as_typed)

    def to_link(self, value: Copies) -> str:
        return rows_as_link(_respelled(self.show(value), as_linked))


def _read_deck(rows: Rows) -> Copies:
    if len(rows) > MOST_ROWS:
        raise LimitError(f"A game can have at most {MOST_ROWS} rows of cards.")
    return each_row(_respelled(rows, as_linked), 4, _copies_of_card)


def _deck_rows(deck: Copies) -> Rows:
    return _respelled(tuple((str(copies), *card_cells(card)) for copies, card in deck), _as_typed)


def _copies_of_card(copies: str, *cells: str) -> tuple[int, AnyCard]:
    return whole(read_whole(copies or "1"), "The number of copies", 0, MOST_CARDS), card_in(*cells)


def _read_limits(rows: Rows) -> Limits:
    """A limit with no name belongs to no hazard."""
    named = tuple(row for row in rows if row[0])
    return tuple(
        (hazard_in(hazard), whole(read_whole(limit or "0"), f"The limit for {quoted(hazard)}", 0, MOST_POINTS))
        for hazard, limit in filled(named, 2)
    )


def _read_share(text: str) -> Fraction:
    try:
        share = read_chance(text.strip() or "0")
    except InputError:
        raise InputError(f"Write a share from 0% to 100%, such as 50% or 1/2, not {quoted(text.strip())}.") from None
    return as_share(share)


def _card_list(key: str, label: str) -> Grid[tuple[AnyCard, ...]]:
    def read(rows: Rows) -> tuple[AnyCard, ...]:
        return each_row(rows, 3, card_in)

    return Grid(key, label, read, lambda cards: tuple(map(card_cells, cards)), role=Role.PLAY, form="")


def _mark(after: str, way: str, *cells: str) -> Mark:
    if way not in list(Way):
        raise InputError(f"A card is marked {', '.join(map(quoted, Way))}, not {quoted(way)}.")
    return Mark(read_whole(after), card_in(*cells), Way(way))


def _mark_rows(marks: tuple[Mark, ...]) -> Rows:
    return tuple((str(mark.after), mark.way, *card_cells(mark.card)) for mark in marks)


def _number_list(key: str, label: str) -> Grid[tuple[int, ...]]:
    def read(rows: Rows) -> tuple[int, ...]:
        if len(rows) > MOST_LISTED:
            raise LimitError(f"{label} can list at most {MOST_LISTED:,} numbers.")
        return each_row(rows, 1, read_whole)

    return Grid(key, label, read, lambda numbers: tuple((str(number),) for number in numbers), role=Role.PLAY, form="")


CARDS = _Deck(
    "cards",
    "Cards",
    _read_deck,
    _deck_rows,
    hint="A hazard is a danger, such as a snake. Each card adds its weight to its hazard's total.",
)
LIMITS = Keyed("limits", "Limits", _read_limits, bag_rows)
BONUS_AT = fields.number("bonusat", "Cards for the bonus (0 for none)", 0, MOST_CARDS)
BONUS = fields.number("bonus", "Bonus points", -MOST_POINTS, MOST_POINTS)
KEEPS = Box("keeps", "Share that a bust keeps", _read_share, fields.chance_text, terse=str)
COUNTS = replace(
    fields.flag("counts", "The card that busts adds its points first", Role.RULES), form=NUMBERS, live=False
)
AFTER = fields.word("after", "After a round", After, "is not what becomes of the cards")
RULES: tuple[AnyField, ...] = (CARDS, LIMITS, BONUS_AT, BONUS, KEEPS, COUNTS, AFTER)
OUT = _card_list("out", "Cards out")
DRAWN = _card_list("drawn", "Cards drawn")
MARKS = Grid("marks", "Cards marked", lambda rows: each_row(rows, 5, _mark), _mark_rows, role=Role.PLAY, form="")
OTHERS = fields.number("others", "Other players' cards", 0, MOST_CARDS, role=Role.PLAY, form="")
THEIRS = fields.flag("theirs", "Whose card you tap", Role.PLAY)
FLIPS = _number_list("flips", "Flip Threes")
GIFTS = _number_list("gifts", "Gifts")
FROZEN = fields.flag("frozen", "Frozen", Role.PLAY)
ALONE = fields.optional_number("alone", "Last one in", "The cards drawn", 0, MOST_LISTED, role=Role.PLAY, form="")
SCORES = _number_list("scores", "Scores")
_OF_THE_ROUND = [
    field.inside(at("round")) for field in (OUT, OTHERS, DRAWN, MARKS, FLIPS, GIFTS, ALONE, FROZEN, THEIRS)
]
FIELDS: tuple[AnyField, ...] = (*RULES, *_OF_THE_ROUND, SCORES, *table.FIELDS)
