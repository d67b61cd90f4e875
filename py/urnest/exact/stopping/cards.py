"""The cards of a push-your-luck game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from urnest.errors import InputError, LimitError, whole
from urnest.exact.core.bag import checked_flag

MOST_POINTS = 10**9
MOST_TIMES = 10**6  # for all of a deck's modifiers together
MOST_FORCED = 10  # draws, by one card


@dataclass(frozen=True)
class Card:
    """A card adds its points, unless its weight takes its hazard past the limit. That is a bust."""

    points: int
    hazard: str | None = None
    weight: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", whole(self.points, "A card's points", -MOST_POINTS, MOST_POINTS))
        object.__setattr__(self, "weight", whole(self.weight, "A card's weight", 0, MOST_POINTS))
        if not isinstance(self.hazard, str | None):
            raise InputError("A card's hazard must be a name, such as 'snake'.")

    def __repr__(self) -> str:
        arguments = [repr(self.points)]
        if self.hazard is not None:
            arguments.append(repr(self.hazard))
        if self.weight != 1:
            arguments.append(f"weight={self.weight}")
        return f"Card({', '.join(arguments)})"


class Special:
    """A card with no points and no hazard of its own. It never busts, and does not count toward the bonus."""

    points: ClassVar[int] = 0
    hazard: ClassVar[None] = None
    weight: ClassVar[int] = 0


@dataclass(frozen=True)
class Modifier(Special):
    """The score is the cards' points, times every `times`, plus every `plus`. `Modifier()` is a blank.

    An action is a modifier that forces more `draws`, or that `stops` the game. One that comes among forced draws waits
    for them, and for any action that came before it.
    """

    plus: int = 0
    times: int = 1
    draws: int = 0
    stops: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "plus", whole(self.plus, "What a modifier adds", -MOST_POINTS, MOST_POINTS))
        object.__setattr__(self, "times", whole(self.times, "What a modifier multiplies by", 0, MOST_TIMES))
        object.__setattr__(self, "draws", whole(self.draws, "The draws that a card forces", 0, MOST_FORCED))
        if checked_flag(self.stops, "stops") + bool(self.draws) + bool(self.plus or self.times != 1) > 1:
            raise InputError("A card that forces draws, or stops the game, can do nothing else.")

    def __repr__(self) -> str:
        arguments = []
        if self.plus:
            arguments.append(f"plus={self.plus}")
        if self.times != 1:
            arguments.append(f"times={self.times}")
        if self.draws:
            arguments.append(f"draws={self.draws}")
        if self.stops:
            arguments.append("stops=True")
        return f"Modifier({', '.join(arguments)})"


@dataclass(frozen=True)
class Save(Special):
    """Cancels the next card that would bust, and both are discarded. One is held at a time; another is discarded."""


AnyCard = Card | Modifier | Save

JOKER = Card(0, "joker")
BLANK = Modifier()
SAVE = Save()


def is_action(card: AnyCard) -> bool:
    return isinstance(card, Modifier) and bool(card.draws or card.stops)


def as_cards(cards: Iterable[int | AnyCard], most: int) -> tuple[AnyCard, ...]:
    if isinstance(cards, str | bytes | Mapping) or not isinstance(cards, Iterable):
        raise InputError("Cards must be a list of whole numbers or Cards.")
    listed = tuple(islice(cards, most + 1))
    if len(listed) > most:
        raise LimitError(f"A deck can hold at most {most:,} cards.")
    return tuple(card if isinstance(card, AnyCard) else Card(card) for card in listed)


def card_name(card: AnyCard) -> str:
    """What a player would call the card."""
    if isinstance(card, Save):
        return "save"
    if isinstance(card, Modifier):
        return _modifier_name(card)
    if card.hazard is None or card.hazard == str(card.points):
        return str(card.points)
    return f"{card.points} ({card.hazard})" if card.points else card.hazard


def _modifier_name(modifier: Modifier) -> str:
    if is_action(modifier):
        return "freeze" if modifier.stops else f"flip {modifier.draws}"
    parts = []
    if modifier.times != 1:
        parts.append(f"×{modifier.times}")
    if modifier.plus:
        parts.append(f"{modifier.plus:+}")
    return " ".join(parts) or "blank"
