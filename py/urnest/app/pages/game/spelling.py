"""A card as cells of text, in the editor and in links: `5`, `0:snake`, `3:white:3`, `plus:4`, `times:2`, `save`.

A special card has a word where others have their points, since `+4` is just a way to write 4 points.
"""

import re

from urnest.app.pages.game import presets
from urnest.app.state.rows import name_in
from urnest.errors import InputError, quoted
from urnest.exact.stopping.cards import AnyCard, Card, Modifier, Save
from urnest.reading.numbers import read_whole

PLUS, TIMES, SAVE, BLANK = "plus", "times", "save", "blank"
FREEZE, FLIP = "freeze", "flip3"
_WITH_NO_AMOUNT: dict[str, Modifier | Save] = {
    SAVE: Save(),
    BLANK: Modifier(),
    FREEZE: presets.FREEZE,
    FLIP: presets.FLIP_THREE,
}
_WORDS: dict[AnyCard, str] = {card: word for word, card in _WITH_NO_AMOUNT.items()}
SPECIAL_SORTS = (PLUS, TIMES, *_WITH_NO_AMOUNT)
_MULTIPLIER = re.compile(r"[x×*]\s*(\d+)", re.IGNORECASE)


def hazard_in(text: str) -> str:
    return name_in(text).lower()


def special_sort(points: str) -> str | None:
    """The sort of special card that a points cell names, if it names one."""
    word = points.strip().lower()
    return word if word in SPECIAL_SORTS else None


def card_in(points: str, hazard: str, weight: str) -> AnyCard:
    if sort := special_sort(points):
        return _special_card(sort, amount=hazard)
    if _MULTIPLIER.fullmatch(points):
        raise InputError(f"{quoted(points)} is not a number of points. To multiply the points, add a special card.")
    name = hazard_in(hazard) or None
    return Card(read_whole(points or "0"), name, read_whole(weight or "1") if name else 1)


def _special_card(sort: str, amount: str) -> Modifier | Save:
    if sort == PLUS:
        return Modifier(plus=read_whole(amount))
    if sort == TIMES:
        signed = _MULTIPLIER.fullmatch(amount)
        return Modifier(times=read_whole(signed[1] if signed else amount))
    return _WITH_NO_AMOUNT[sort]


def card_cells(card: AnyCard) -> tuple[str, ...]:
    """Its cells, less those that go without saying. On this page, no modifier both adds and multiplies."""
    if isinstance(card, Save) or card in _WORDS:
        return (_WORDS[card],)
    if isinstance(card, Modifier):
        return (PLUS, str(card.plus)) if card.plus else (TIMES, str(card.times))
    if card.hazard is None:
        return (str(card.points),)
    if card.weight == 1:
        return str(card.points), card.hazard
    return str(card.points), card.hazard, str(card.weight)
