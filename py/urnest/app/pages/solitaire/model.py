"""Riddler solitaire: a deck of numbers and some jokers."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from urnest.app.shared.card_table import model as table
from urnest.app.state import fields
from urnest.app.state.fields import Box, Role
from urnest.app.state.messages import Move, NewGame
from urnest.app.ui import faces, number_text
from urnest.errors import LimitError
from urnest.exact.stopping.cards import JOKER, AnyCard, Card
from urnest.exact.stopping.rules import MOST_CARDS, MOST_JOKERS, Rules
from urnest.reading.card_ranges import CardRange, read_ranges
from urnest.reading.numbers import read_whole

BLACK, RED, JOKER_INK = 0, 1, 3


@dataclass(frozen=True, kw_only=True)
class Solitaire(table.CardTableModel):
    cards: tuple[CardRange, ...] = (CardRange(1, 1, 10),)
    jokers: int = 1

    @property
    def whole_deck(self) -> Rules:
        return _rules(self.cards, self.jokers)

    @property
    def deck_name(self) -> str:
        return f"{runs_text(self.cards)} with {number_text.count(self.jokers, 'joker')}"

    @cached_property
    def _signed(self) -> bool:
        return any(min(run.first, run.last) < 0 for run in self.cards)

    def face(self, card: AnyCard) -> faces.Face:
        return _face(card.points, self._signed) if card.hazard is None else faces.Face(faces.STAR, JOKER_INK, "joker")


@lru_cache(maxsize=MOST_CARDS)  # every click shows them all
def _face(points: int, signed: bool) -> faces.Face:
    value = number_text.whole(points)
    if signed and points > 0:
        return faces.Face(faces.DIAMOND, RED, value=f"+{value}")
    return faces.Face(faces.SPADE, BLACK, "ace" if points == 1 else "", value)


@lru_cache(maxsize=2)  # every move makes a new model, with the same deck, and the story asks for the usual one
def _rules(runs: tuple[CardRange, ...], jokers: int) -> Rules:
    if sum(max(run.size, abs(run.last - run.first)) for run in runs) > MOST_CARDS:
        raise LimitError(f"A deck can hold at most {MOST_CARDS:,} cards.")
    return Rules.checked([points for run in runs for points in run.cards()], jokers, None, None)


def runs_text(runs: tuple[CardRange, ...], space: str = " ") -> str:
    def text(run: CardRange) -> str:
        between = "-" if min(run.first, run.last) >= 0 else ".."
        cards = str(run.first) if run.first == run.last else f"{run.first}{between}{run.last}"
        return cards if run.copies == 1 else f"{run.copies}x{space}{cards}"

    return f",{space}".join(map(text, runs))


def _read_drawn(text: str) -> tuple[Card, ...]:
    return tuple(_card_named(word.strip().lower()) for word in text.split(",") if word.strip())


def _card_named(word: str) -> Card:
    if word in ("j", "joker"):
        return JOKER
    return Card(1 if word == "a" else read_whole(word))


def _drawn_text(cards: tuple[Card, ...]) -> str:
    return ",".join("joker" if card == JOKER else str(card.points) for card in cards)


CARDS = Box(
    "cards",
    "Cards",
    read_ranges,
    runs_text,
    terse=lambda runs: runs_text(runs, ""),
    hint="Like 1-10, or 1, 2, 2, 5, or 4x 1-13. Values can be negative.",
)
JOKERS = fields.number("jokers", "Jokers", 0, MOST_JOKERS)
DRAWN = Box("drawn", "Cards drawn", _read_drawn, _drawn_text, attribute="round.drawn", role=Role.PLAY, form="")
FIELDS = (CARDS, JOKERS, DRAWN, *table.FIELDS)


def move(model: Solitaire, made: Move, entropy: int) -> Solitaire:
    if isinstance(made, NewGame):
        return replace(model, round=table.Round(), seed=entropy, fresh=True)
    return table.played(model, made)
