"""Hands as integer keys, with one bit field for each kind of card: how many have been gained since the start."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from urnest.exact.stopping.cards import Card
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.size import kinds_left, room
from urnest.numeric.arrays import Counts, Keys, Places, Scores


class Outlook(NamedTuple):
    """What some hands are worth, and what the deck still has for them."""

    points: Scores
    safe: Counts  # by kind and hand, the cards left that would join it
    busting: Counts  # the cards that would not, counting any that saves have cancelled since the start


class Gain(NamedTuple):
    """One kind of card joins a hand: the hands that can take it, how many each could draw, and what each becomes."""

    hands: Places
    cards: Counts
    after: Places


class Hands:
    def __init__(self, start: Position) -> None:
        self.kinds = kinds_left(start)
        self.start_points = start.points
        self.cards_at_start = sum(copies for card, copies in start.left.items() if isinstance(card, Card))
        *self.shifts, self.bits = accumulate((kind.most.bit_length() for kind in self.kinds), initial=0)
        self.dtype = _narrowest(self.bits)
        hazards = defaultdict(list)
        for index, kind in enumerate(self.kinds):
            if kind.card.hazard is not None:
                hazards[kind.card.hazard].append(index)
        self._hazards = [(room(start, hazard), members) for hazard, members in hazards.items()]

    def outlook(self, keys: Keys) -> Outlook:
        points = np.full(len(keys), self.start_points, np.int64)
        held = self._held(keys)
        for kind, copies in zip(self.kinds, held, strict=True):
            points += copies * np.int64(kind.card.points)
        safe = self._safe(held)
        busting = self.cards_at_start - held.sum(axis=0, dtype=np.int32) - safe.sum(axis=0, dtype=np.int32)
        return Outlook(points, safe, busting)

    def gains(self, keys: Keys, safe: Counts, next_layer: Keys) -> Iterator[Gain]:
        for shift, cards in zip(self.shifts, safe, strict=True):
            hands = np.flatnonzero(cards)
            if len(hands):
                yield Gain(hands, cards[hands], np.searchsorted(next_layer, keys[hands] + (1 << shift)))

    def grown(self, keys: Keys) -> list[Keys]:
        """For each kind, the hands one card larger in which it is the last kind held.

        So each hand is made just once. And if the keys are sorted, so are the results, taken kind by kind.
        """
        grown = []
        for kind, shift, safe in zip(self.kinds, self.shifts, self._safe(self._held(keys)), strict=True):
            nothing_later = keys >> shift < kind.most
            grown.append(keys[nothing_later & (safe > 0)] + (1 << shift))
        return grown

    def keys(self, gained: Counts) -> Keys:
        """From the copies gained, by kind and hand."""
        keys: Keys = np.zeros(gained.shape[1], self.dtype)
        for copies, shift in zip(gained, self.shifts, strict=True):
            keys += copies.astype(self.dtype) << shift
        return keys

    def _held(self, keys: Keys) -> Counts:
        held = np.empty((len(self.kinds), len(keys)), np.int32)
        for index, (kind, shift) in enumerate(zip(self.kinds, self.shifts, strict=True)):
            held[index] = (keys >> shift) & ((1 << kind.most.bit_length()) - 1)
        return held

    def _safe(self, held: Counts) -> Counts:
        safe = np.array([kind.copies for kind in self.kinds], np.int32)[:, None] - held
        for limit, members in self._hazards:
            # No hand is past a limit, and every limit fits in 32 bits.
            load = sum(held[index] * self.kinds[index].card.weight for index in members)
            for index in members:
                safe[index] *= load <= limit - self.kinds[index].card.weight
        return safe


def _narrowest(bits: int) -> type:
    """Python's own integers are slow, but hold a key of any length."""
    for dtype in np.int32, np.int64:
        if bits < np.iinfo(dtype).bits:
            return dtype
    return object
