"""Every position that can follow the start: hands in layers, by the cards gained, and each hand with all the extras.

A layer is worked on in blocks of hands, so that little memory is needed and no step takes long. The grid has some
positions that no game reaches, such as a save spent before any card could bust. They are valued, but never read.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from urnest.errors import LimitError
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.size import TOO_LARGE, fits_floats, hands_in_a_block, size
from urnest.numeric.arrays import Floats, Keys, Scores
from urnest.numeric.extras import Extras, Move
from urnest.numeric.hands import Gain, Hands


class Block(NamedTuple):
    """Some hands of one layer. The tables are by extras and hand."""

    hands: slice
    scores: Scores
    busting: Floats  # the cards left that would bust, or use up a save
    cards_left: Floats  # without the blanks
    gains: list[Gain]

    def cards_for(self, move: Move) -> Floats:
        return self.busting[move.before] if move.cards is None else move.cards


class Grid:
    def __init__(self, start: Position) -> None:
        """Raises LimitError, before any large array is made, if the game is too large."""
        self.start, self.rules = start, start.rules
        found = size(start)
        if not fits_floats(start, found):
            raise LimitError(TOO_LARGE)
        self.hands, self.extras = Hands(start), Extras(start)
        self._hands_in_a_block = hands_in_a_block(len(self.hands.kinds), found.extras)
        self.layers: list[Keys] = [np.zeros(1, self.hands.dtype)]

    def listing(self) -> Generator[None, None, None]:
        """List the layers, pausing after each block."""
        at_a_time = hands_in_a_block(len(self.hands.kinds), extras=1)
        while self.hands.kinds and not self.earns_bonus(len(self.layers) - 1):
            keys, grown = self.layers[-1], []
            for first in range(0, len(keys), at_a_time):
                grown.append(self.hands.grown(keys[first : first + at_a_time]))
                yield
            layer = np.concatenate([part for kind in zip(*grown, strict=True) for part in kind])
            if not len(layer):
                return
            self.layers.append(layer)

    def earns_bonus(self, layer: int) -> bool:
        return self.rules.bonus is not None and len(self.start.held) + layer == self.rules.bonus.cards

    def blocks(self, layer: int) -> Iterator[Block]:
        keys = self.layers[layer]
        for first in range(0, len(keys), self._hands_in_a_block):
            yield self._block(layer, slice(first, min(first + self._hands_in_a_block, len(keys))))

    def _block(self, layer: int, hands: slice) -> Block:
        keys, extras = self.layers[layer][hands], self.extras
        outlook = self.hands.outlook(keys)
        scores = extras.times[:, None] * outlook.points + extras.plus[:, None]
        if self.rules.bonus and self.earns_bonus(layer):
            nothing = np.zeros(scores.shape, np.float64)
            return Block(hands, scores + self.rules.bonus.points, nothing, nothing, [])
        by_saves_spent = np.maximum(outlook.busting - np.arange(extras.spent.max() + 1)[:, None], 0).astype(np.float64)
        busting = by_saves_spent.take(extras.spent, axis=0)
        cards_left = busting + outlook.safe.sum(axis=0, dtype=np.float64)
        cards_left += extras.cards_left[:, None]
        last = layer + 1 == len(self.layers)
        gains = [] if last else list(self.hands.gains(keys, outlook.safe, self.layers[layer + 1]))
        return Block(hands, scores, busting, cards_left, gains)

    def payoffs(self, scores: Scores) -> Floats:
        if self.rules.target is None:
            return scores.astype(np.float64)
        return (scores >= self.rules.target).astype(np.float64)

    def kept(self, scores: Scores) -> Scores:
        """What a bust leaves of each score. Dividing first keeps the products within 64 bits."""
        share = self.rules.bust_keeps
        if not share:
            return np.zeros((1, 1), np.int64)
        wholes, rest = np.divmod(scores, share.denominator)
        kept: Scores = wholes * share.numerator + rest * share.numerator // share.denominator
        return kept
