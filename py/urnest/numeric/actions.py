"""Actions: cards that force more draws, or stop the game.

An action changes neither the hand nor the extras, so the whole grid is valued once for each set of actions that can be
left at a choice, the smallest first. The actions, and the blanks among them, are the *others*.

Drawing one begins a *run*: the forced draws up to the next choice, or to a stop. The chance that a run takes m of the
grid's cards depends only on how many are left, and not on which they are. So a run is valued from its longest length
back, with one pass over the grid for each card: either it ends here, or one more of the grid's cards is turned.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from urnest.errors import LimitError
from urnest.exact.stopping.cards import BLANK, Modifier, is_action
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.size import TOO_LARGE
from urnest.numeric.arrays import Floats
from urnest.numeric.grid import Block, Grid
from urnest.numeric.induction import TIE, Others, drawing_worth, from_cards, worst_loss_from

MOST_SETS = 100
MOST_FORCED = 30  # draws, by all the actions together
MOST_KEPT = 20_000_000  # values, for all the sets together

Left = tuple[int, ...]  # the copies of each kind of other card
Values = list[Floats]  # by layer, hand and extras
# By the grid's cards that a run takes, and by the others left at its end or None for a stop: its chance, for each
# number of the grid's cards at its start.
Run = list[dict[Left | None, Floats]]


class Turn(NamedTuple):
    """A moment in a run."""

    left: Left
    owed: int
    frozen: bool
    taken: int  # of the grid's cards


class Runs:
    def __init__(self, start: Position) -> None:
        self.kinds: list[Modifier] = [card for card in +start.left if is_action(card) or card == BLANK]
        self.first = Turn(tuple(start.left[card] for card in self.kinds), start.owed, start.frozen, 0)
        # No choice follows a card that stops, so at a choice all of those are left.
        counts = [range(n if card.stops else 0, n + 1) for card, n in zip(self.kinds, self.first.left, strict=True)]
        forced = sum(card.draws * start.left[card] for card in self.kinds)
        if prod(map(len, counts)) > MOST_SETS or forced > MOST_FORCED:
            raise LimitError("This game has too many actions and blanks to solve, even in floating point.")
        self.sets: list[Left] = [] if start.frozen else list(product(*counts))
        self._cards = np.arange(start.cards_left + start.owed + forced + 1, dtype=np.float64)

    def after_drawing_one(self, left: Left) -> Run:
        turns = self._after_others(Turn(left, 0, False, 0))
        return self._ends({turn: np.full_like(self._cards, copies / sum(left)) for turn, copies in turns})

    def from_the_start(self) -> Run:
        return self._ends({self.first: np.ones_like(self._cards)})

    def _after_others(self, turn: Turn) -> Iterator[tuple[Turn, int]]:
        for kind, (card, copies) in enumerate(zip(self.kinds, turn.left, strict=True)):
            if copies:
                left = (*turn.left[:kind], copies - 1, *turn.left[kind + 1 :])
                owed = max(turn.owed - 1, 0) + (0 if turn.frozen else card.draws)
                yield Turn(left, owed, turn.frozen or card.stops, turn.taken), copies

    def _ends(self, turns: dict[Turn, Floats]) -> Run:
        ends: defaultdict[int, dict[Left | None, Floats]] = defaultdict(dict)
        while turns:
            before, turns = turns, defaultdict(lambda: np.zeros_like(self._cards))
            for turn, chance in before.items():
                if not turn.owed:
                    end = None if turn.frozen else turn.left
                    ends[turn.taken][end] = ends[turn.taken].get(end, 0) + chance
                    continue
                # Once the grid's cards run out the score is settled, so it does no harm to pretend that one is left.
                cards = np.maximum(self._cards - turn.taken, 1)
                each = chance / (cards + sum(turn.left))
                turns[turn._replace(owed=turn.owed - 1, taken=turn.taken + 1)] += each * cards
                for after, copies in self._after_others(turn):
                    turns[after] += each * copies
        return [ends[taken] for taken in range(max(ends) + 1)]


def drawing_with_actions(grid: Grid) -> Generator[float, None, float]:
    """What drawing is worth at the start. Yields the share that is done."""
    start, runs = grid.start, Runs(grid.start)
    hands = sum(map(len, grid.layers))
    if hands * grid.extras.count * len(runs.sets) > MOST_KEPT:
        raise LimitError(TOO_LARGE)
    # A start that owes draws has no choice until it has made them.
    plan = {left: runs.after_drawing_one(left) for left in runs.sets if any(left)}
    first_run = runs.from_the_start() if start.owed else []
    total = hands * (len(runs.sets) + sum(map(len, plan.values())) + len(first_run))
    valuer, done = _Valuer(grid), 0
    steps = [valuer.choices(left, plan.get(left, [])) for left in runs.sets]
    for step in [*steps, valuer.run(first_run)]:
        for valued in step:
            done += valued
            yield done / total
    is_a_tie = abs(valuer.at_start - start.payoff) <= TIE * (abs(start.payoff) + worst_loss_from(start))
    return float(start.payoff) if is_a_tie else valuer.at_start


class _Valuer:
    """Each method yields the number of hands in a block, as it is valued. `at_start` is from the latest pass."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.at_start = grid, 0.0
        self.worth: dict[Left, Values] = {}
        self.layers = [layer for layer in range(len(grid.layers)) if not grid.earns_bonus(layer)]
        # After the layers in which the game goes on, comes the one with the bonus, or else nothing.
        self.bonus = np.empty((0, grid.extras.count), np.float64)
        if len(self.layers) < len(grid.layers):
            self.bonus = np.concatenate([grid.payoffs(block.scores).T for block in grid.blocks(len(self.layers))])

    def choices(self, left: Left, run: Run) -> Iterator[int]:
        """Value every choice with these others left. `run` is what follows if one of them is drawn."""
        worth = yield from self.run(run)
        for layer in reversed(self.layers):
            for block in self.grid.blocks(layer):
                stopping, others = self.grid.payoffs(block.scores), Others(sum(left), worth[layer][block.hands].T)
                drawing = yield from drawing_worth(self.grid, block, stopping, worth[layer + 1], others)
                worth[layer][block.hands] = np.maximum(stopping, drawing).T
                yield stopping.shape[1]
        self.worth[left], self.at_start = worth, float(drawing[0, 0])
        yield len(self.bonus)

    def run(self, run: Run) -> Generator[int, None, Values]:
        """What it is worth to begin this run, in each position."""
        grid = self.grid
        worth: Values = [*(np.zeros((len(grid.layers[layer]), grid.extras.count)) for layer in self.layers), self.bonus]
        longer: Floats | None = None  # the chance that the run takes more cards
        for taken, ends in reversed(list(enumerate(run))):
            this_long: Floats = np.sum([*ends.values()] if longer is None else [*ends.values(), longer], axis=0)
            for layer in self.layers:  # upward, so that each reads the next before that is overwritten
                for block in grid.blocks(layer):
                    at_first = block.cards_left.astype(np.intp) + taken
                    total: Floats = np.zeros(block.scores.shape)
                    if longer is not None:
                        one_card_on = self._one_card_on(block, worth[layer], worth[layer + 1])
                        total += (longer / this_long).take(at_first) * one_card_on
                    for end, chance in ends.items():
                        total += (chance / this_long).take(at_first) * self._ending(end, layer, block)
                    worth[layer][block.hands] = total.T
                    yield block.scores.shape[1]
            longer, self.at_start = this_long, float(worth[0][0, 0])
            yield len(self.bonus)
        return worth

    def _ending(self, left: Left | None, layer: int, block: Block) -> Floats:
        return self.grid.payoffs(block.scores) if left is None else self.worth[left][layer][block.hands].T

    def _one_card_on(self, block: Block, worth: Floats, next_worth: Floats) -> Floats:
        """The average worth after one of the grid's cards, by extras and hand."""
        total, here = from_cards(self.grid, block, next_worth), np.ascontiguousarray(worth[block.hands].T)
        for move in self.grid.extras.moves:
            total[move.before] += here.take(move.after, axis=0) * block.cards_for(move)
        np.copyto(total, self.grid.payoffs(block.scores), where=block.cards_left == 0)
        return total / np.maximum(block.cards_left, 1)
