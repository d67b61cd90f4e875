"""Modifiers and saves, as the top bits of a position's key.

A hazard's load never falls, so a card that would bust once would bust for good. It does not matter which such cards
the saves have cancelled, then, only how many.
"""

from collections import Counter
from math import prod
from typing import NamedTuple

from urnest.exact.core.work import Work
from urnest.exact.stopping.cards import SAVE, Modifier
from urnest.exact.stopping.families import SafeDraw
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

# The price of working out an effect, in steps of the work budget.
EFFECT_PRICE = 20
MODIFIER_PRICE = 6


class Tally(NamedTuple):
    """A count from 0 to `most`, kept in a key from bit `start` up."""

    start: int
    most: int

    @property
    def one(self) -> int:
        return 1 << self.start

    @property
    def end(self) -> int:
        return self.start + self.most.bit_length()

    def of(self, key: int) -> int:
        return (key % (1 << self.end)) >> self.start


class Effect(NamedTuple):
    """What the modifiers and saves turned so far do, and the most that those left could do."""

    times: int
    plus: int
    has_save: bool
    cancelled: int
    not_held: int  # the cards turned that do not count toward the bonus
    draws: tuple[SafeDraw, ...]
    may_be_saved: bool
    most_times: int  # the highest that `times` can go, and at least 1
    plus_hope: int  # the most that the modifiers left could add, all together
    times_hope: int  # the most that their multiplying could add, all together, for each point held


class Specials:
    """Where a key counts each modifier, the saves and the cancelled cards."""

    def __init__(self, rules: Rules, start: int) -> None:
        self.start = start
        self.holding = Tally(start, 1)
        self.saves = Tally(self.holding.end, rules.copies[SAVE])
        self.cancelled = Tally(self.saves.end, self.saves.most)
        self.end = self.cancelled.end
        self.modifiers: dict[Modifier, Tally] = {}
        for card, copies in rules.copies.items():
            if isinstance(card, Modifier):
                self.modifiers[card] = Tally(self.end, copies)
                self.end = self.modifiers[card].end
        self.most_not_held = sum(tally.most for tally in (self.saves, self.cancelled, *self.modifiers.values()))
        self.cancel_step = self.cancelled.one - self.holding.one

    def key(self, position: Position) -> int:
        turned = Counter(position.turned)
        key = sum(turned[card] * tally.one for card, tally in self.modifiers.items())
        key += turned[SAVE] * self.saves.one + len(position.cancelled) * self.cancelled.one
        return key + self.holding.one if position.has_save else key

    def effect(self, key: int) -> Effect:
        turned = {card: tally.of(key) for card, tally in self.modifiers.items()}
        left = {card: tally.most - turned[card] for card, tally in self.modifiers.items()}
        has_save, saves, cancelled = bool(self.holding.of(key)), self.saves.of(key), self.cancelled.of(key)
        draws = [(self.modifiers[card].one, copies, 0) for card, copies in left.items() if copies]
        if saves < self.saves.most:
            step = self.saves.one if has_save else self.saves.one + self.holding.one
            draws.append((step, self.saves.most - saves, 0))
        times = prod(card.times**copies for card, copies in turned.items())
        raising = [(card.times, copies) for card, copies in left.items() if card.times > 1]
        most_times = max(times, 1) * prod(factor**copies for factor, copies in raising)
        return Effect(
            times=times,
            plus=sum(card.plus * copies for card, copies in turned.items()),
            has_save=has_save,
            cancelled=cancelled,
            not_held=sum(turned.values()) + saves + cancelled,
            draws=tuple(draws),
            may_be_saved=has_save or saves < self.saves.most,
            most_times=most_times,
            plus_hope=sum(max(card.plus, 0) * copies for card, copies in left.items()),
            times_hope=sum(copies * (most_times - most_times // factor) for factor, copies in raising),
        )


class Effects(dict[int, Effect]):
    """The effect of each value of a key's top bits, each worked out once."""

    def __init__(self, specials: Specials, work: Work, known: dict[int, Effect]) -> None:
        super().__init__(known)
        self.specials, self.work = specials, work

    def __missing__(self, top_bits: int) -> Effect:
        self.work.spend(EFFECT_PRICE + MODIFIER_PRICE * len(self.specials.modifiers))
        effect = self[top_bits] = self.specials.effect(top_bits << self.specials.start)
        return effect
