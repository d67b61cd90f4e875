"""Backward induction over the grid.

Drawing is worth the average of what can follow. A `Card` that joins the hand leads to the next layer, which is valued
already. Any other card leads to the same hand with fuller extras, so the extras are swept from the fullest down.

Blanks are left out. A blank leaves the player with the same choice, so it changes no decision.
"""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from urnest.exact.stopping.cards import BLANK, Modifier
from urnest.exact.stopping.position import Position
from urnest.numeric.arrays import Bits, Flags, Floats, Places
from urnest.numeric.grid import Block, Grid

# Values this close, as a share of the sums that make them, are a tie. Rounding stays some hundred times below it.
TIE = 1e-13


class Decisions(NamedTuple):
    """Whether best play draws in each position of a layer: one bit for each, hand by hand."""

    bits: Bits
    extras: int

    def at(self, hands: Places, extras: Places) -> Flags:
        places = hands * self.extras + extras
        byte, bit = places >> 3, places & 7
        draws: Flags = ((self.bits[byte] >> bit) & 1) == 1
        return draws

    def unpacked(self, hands: int) -> Flags:
        """By hand and extras."""
        draws = np.unpackbits(self.bits, count=hands * self.extras, bitorder="little")
        return draws.view(np.bool_).reshape(hands, self.extras)


class Valued(NamedTuple):
    """`draw_value` is the start's."""

    draw_value: float
    decisions: list[Decisions]


class Others(NamedTuple):
    """Cards that the grid leaves out, and what drawing one of them is worth, by extras and hand."""

    cards: int
    worth: Floats


def valuing(grid: Grid) -> Generator[int, None, Valued]:
    """Yields the number of hands in each block, as it is valued."""
    worst_loss = worst_loss_from(grid.start)
    decisions = []
    worth = np.empty((0, grid.extras.count), np.float64)  # by hand and extras
    for layer in reversed(range(len(grid.layers))):
        next_worth, worth = worth, np.empty((len(grid.layers[layer]), grid.extras.count), np.float64)
        draws = np.zeros(worth.shape, np.bool_)
        for block in grid.blocks(layer):
            stopping = drawing = grid.payoffs(block.scores)
            if not grid.earns_bonus(layer):
                drawing = yield from drawing_worth(grid, block, stopping, next_worth)
                draws[block.hands] = (drawing > stopping + TIE * (np.abs(stopping) + worst_loss)).T
            worth[block.hands] = np.maximum(stopping, drawing).T
            yield stopping.shape[1]
        del next_worth
        decisions.append(Decisions(np.packbits(draws, bitorder="little"), grid.extras.count))
    return Valued(_at_start(grid.start, float(drawing[0, 0]), bool(draws[0, 0]), worst_loss), decisions[::-1])


def from_cards(grid: Grid, block: Block, next_worth: Floats) -> Floats:
    """By extras and hand, what follows each `Card` that would join the hand or bust it, all added up."""
    gained = np.zeros(block.scores.shape[::-1], np.float64)
    for gain in block.gains:
        after = next_worth.take(gain.after, axis=0)
        after *= gain.cards.astype(np.float64)[:, None]
        gained[gain.hands] += after
    total = np.ascontiguousarray(gained.T)
    after_a_bust = grid.payoffs(grid.kept(block.scores))
    if after_a_bust.any():
        total += block.busting * (~grid.extras.has_save[:, None] * after_a_bust)
    return total


def drawing_worth(
    grid: Grid, block: Block, stopping: Floats, next_worth: Floats, others: Others | None = None
) -> Generator[int, None, Floats]:
    """What drawing is worth, by extras and hand. With no card left, that is what stopping is worth.

    A whole block would hold up a tap, so it pauses, with no more hands done.
    """
    yield 0
    total = from_cards(grid, block, next_worth)
    np.copyto(total, stopping, where=block.cards_left == 0)
    cards_left = np.maximum(block.cards_left, 1)
    if others:
        total += others.cards * others.worth
        cards_left += others.cards
    worth = np.empty_like(total)
    for level in reversed(grid.extras.levels):
        yield 0
        for move in level.moves:
            after = worth.take(move.after, axis=0)
            after *= block.cards_for(move)
            total[move.before] += after
        worth[level.extras] = np.maximum(stopping[level.extras], total[level.extras] / cards_left[level.extras])
    return total / cards_left


def _at_start(start: Position, drawing: float, draws: bool, worst_loss: int) -> float:
    """The value of drawing with the blanks put back. A tie is given as just the value of stopping."""
    stopping = start.payoff
    if draws:
        return drawing
    if stopping - drawing <= TIE * (abs(stopping) + worst_loss):
        return float(stopping)
    blanks = start.left[BLANK]
    return (blanks * stopping + (start.cards_left - blanks) * drawing) / start.cards_left


def worst_loss_from(start: Position) -> int:
    """How far below 0 a payoff could be. Gains and losses can cancel to a small value with a larger one's rounding."""
    rules = start.rules
    if rules.target is not None:
        return 0
    points, times, plus = start.points, start.times, start.plus
    for card in start.left.elements():
        if not start.passes_limit(card):
            points += min(card.points, 0)
        if isinstance(card, Modifier):
            times *= max(card.times, 1)
            plus += min(card.plus, 0)
    bonus = min(rules.bonus.points, 0) if rules.bonus else 0
    lowest = min(points, 0) * times + plus + bonus
    return max(-lowest, 0)
