"""The rules of a push-your-luck game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import ceil, prod
from typing import Any

from urnest.errors import InputError, LimitError, quoted, whole
from urnest.exact.core.bag import checked_flag
from urnest.exact.stopping.cards import (
    BLANK,
    JOKER,
    MOST_POINTS,
    MOST_TIMES,
    SAVE,
    AnyCard,
    Card,
    Modifier,
    as_cards,
    is_action,
)

MOST_CARDS = 1_000
MOST_JOKERS = 1_000
MOST_TURNED = 3 * (MOST_CARDS + MOST_JOKERS)  # with the discards, and cards that come round again
FINEST_SHARE = 10**6


@dataclass(frozen=True)
class Bonus:
    """Holding this many `Card`s without a bust earns these points and ends the game."""

    cards: int
    points: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", whole(self.cards, "The cards needed for the bonus", 1, MOST_CARDS))
        object.__setattr__(self, "points", whole(self.points, "The bonus", -MOST_POINTS, MOST_POINTS))


def as_share(share: object) -> Fraction:
    """The share that a bust keeps. A float stands for the simple fraction nearest to it, so 1 / 3 is a third."""
    if isinstance(share, bool) or not isinstance(share, int | float | Fraction) or not 0 <= share <= 1:
        raise InputError("The share that a bust keeps must be a number from 0 to 1, such as 1/2.")
    if isinstance(share, float):
        return Fraction(share).limit_denominator(FINEST_SHARE)
    if share.denominator > FINEST_SHARE:
        raise LimitError(f"The share that a bust keeps can have a denominator of at most {FINEST_SHARE:,}.")
    return Fraction(share)


@dataclass(frozen=True)
class Rules:
    cards: tuple[Any, ...]  # each an `AnyCard`
    limits: tuple[tuple[str, int], ...] = ()
    bonus: Bonus | None = None
    bust_keeps: Fraction = Fraction(0)
    target: int | None = None
    # The rest are set only where they can make a difference, since only `walk` knows them.
    bust_counts: bool = False  # whether the card that busts adds its points, before a share is kept
    discards: tuple[Any, ...] = ()  # shuffled in when the cards run out, with any used saves and what they cancelled
    reshuffle_after: int | None = None  # the cards run out after this many, since other players take the rest

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since every click looks its solutions up by their rules."""
        return hash((self.cards, self.limits, self.bonus, self.target, self.discards))

    @classmethod
    def checked(
        cls,
        cards: Iterable[int | AnyCard],
        jokers: int,
        limits: Mapping[str, int] | None,
        bonus: Bonus | None,
        bust_keeps: Fraction | float = 0,
        target: int | None = None,
        bust_counts: bool = False,
        discards: Iterable[int | AnyCard] = (),
        reshuffle_after: int | None = None,
    ) -> "Rules":
        deck = as_cards(cards, MOST_CARDS) + (JOKER,) * whole(jokers, "The number of jokers", 0, MOST_JOKERS)
        if not deck:
            raise InputError("The deck has no cards.")
        later = as_cards(discards, MOST_CARDS)
        if prod(card.times or 1 for card in deck + later if isinstance(card, Modifier)) > MOST_TIMES:
            raise LimitError(f"Together, a deck's modifiers can multiply the points by at most {MOST_TIMES:,}.")
        if not isinstance(bonus, Bonus | None):
            raise InputError("The bonus must be a Bonus, such as Bonus(cards=7, points=15).")
        if not isinstance(limits, Mapping | None) or not all(isinstance(hazard, str) for hazard in limits or ()):
            raise InputError("Limits must map each hazard's name to a whole number.")
        checked_limits = tuple(
            (hazard, whole(limit, f"The limit for {quoted(hazard)}", 0, MOST_POINTS))
            for hazard, limit in (limits or {}).items()
        )
        if target is not None:
            target = whole(target, "The score to reach", -MOST_POINTS, MOST_POINTS)
        share = as_share(bust_keeps)
        can_count = bool(share) and any(card.hazard is not None and card.points for card in deck + later)
        counts = checked_flag(bust_counts, "bust_counts") and can_count
        if reshuffle_after is not None:
            reshuffle_after = whole(reshuffle_after, "The cards turned before the reshuffle", 1, len(deck))
            if not later:
                raise InputError("A reshuffle needs some discards.")
        return cls(deck, checked_limits, bonus, share, target, counts).with_discards(later, reshuffle_after)

    def with_discards(self, discards: tuple[AnyCard, ...], after: int | None = None) -> "Rules":
        if discards and after is not None and after < len(self.cards):
            return replace(self, discards=discards, reshuffle_after=after)
        return replace(self, discards=discards) if discards and self._can_run_out() else self

    def _can_run_out(self) -> bool:
        """False if, in any order, the game must end by a bust or the bonus before the cards do."""
        weights = defaultdict(list)
        for card in self.cards:
            if card.hazard is not None:
                weights[card.hazard].append(card.weight)
        fewest = most = 0  # cards that saves would have to cancel
        for hazard, each in weights.items():
            fit = sum(load <= self.limit[hazard] for load in accumulate(sorted(each)))
            if fit < len(each):
                fewest += len(each) - fit
                most += len(each) - min(fit, 1)
        saves = self.copies[SAVE]
        least_held = sum(isinstance(card, Card) for card in self.cards) - min(most, saves)
        return fewest <= saves and (self.bonus is None or least_held < self.bonus.cards)

    @property
    def first_deck(self) -> int:
        """The most cards that the player can turn without a reshuffle."""
        return self.reshuffle_after or len(self.cards)

    @property
    def has_actions(self) -> bool:
        return any(map(is_action, self.copies))

    @cached_property
    def copies(self) -> Counter[Any]:
        return Counter(self.cards)

    @cached_property
    def limit(self) -> Counter[str | None]:
        """Each hazard's limit: 0 unless given."""
        return Counter(dict(self.limits))

    def is_deadly(self, card: AnyCard) -> bool:
        """Whether the card busts whenever it comes, like a joker, unless a save is held."""
        return card.hazard is not None and card.weight > self.limit[card.hazard]

    @cached_property
    def safe(self) -> list[AnyCard]:
        """The cards that are not deadly."""
        return [card for card in self.cards if not self.is_deadly(card)]

    @property
    def jokers(self) -> int:
        return len(self.cards) - len(self.safe)

    @property
    def total(self) -> int:
        return sum(card.points for card in self.safe)

    @cached_property
    def is_basic(self) -> bool:
        """Whether every card is a `Card`, a bust pays nothing, no reshuffle comes, and the aim is the best average."""
        only_cards = all(isinstance(card, Card) for card in self.copies)
        return only_cards and not self.bust_keeps and not self.discards and self.target is None

    @cached_property
    def threshold(self) -> int | None:
        """The score at which best play stops, if the game is plain solitaire: jokers, and points of 0 or more."""
        if not self.is_basic or self.bonus or any(card.hazard is not None or card.points < 0 for card in self.safe):
            return None
        return ceil(Fraction(self.total, self.jokers + 1))

    def kept(self, score: int) -> int:
        """What a bust leaves of this score, rounded down."""
        return score * self.bust_keeps.numerator // self.bust_keeps.denominator

    def payoff(self, score: int) -> int:
        """What ending on this score is worth: the score itself or, with a target, 1 for reaching it and 0 for not."""
        return score if self.target is None else int(score >= self.target)


def too_large(rules: Rules) -> str:
    """Why the game is refused, and what would help. It speaks only of things that this game has."""
    helps = {
        "fewer modifiers": any(isinstance(card, Modifier) and card != BLANK for card in rules.copies),
        "fewer saves": SAVE in rules.copies,
        "lower limits": any(rules.limit[card.hazard] for card in rules.copies),
        "an earlier bonus": rules.bonus is not None,
    }
    changes = ["fewer different cards", *(change for change, applies in helps.items() if applies)]
    return f"This game has too many positions to solve exactly. Use {', or '.join(changes)}."
