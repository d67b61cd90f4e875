"""A game that has been solved in floating point, and what can be asked of it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import isclose
from operator import truediv

import numpy as np

from urnest.errors import LimitError
from urnest.exact.stopping.cards import BLANK, SAVE, AnyCard
from urnest.exact.stopping.endings import Blanks, Choices, Round, as_rounds
from urnest.exact.stopping.play import final_scores
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.walk import Node, Walk
from urnest.exact.stopping.walked import Later, Walked
from urnest.numeric.arrays import Counts, Flags
from urnest.numeric.grid import Grid
from urnest.numeric.induction import TIE, Valued
from urnest.numeric.outcomes import Outcomes

DEALS = 2**256
ONLY_THE_VALUE = (
    "A game with actions that is too large for fractions has a value and advice, but no list of its scores."
)


class Solved:
    """What drawing is worth at `start`. No later value is kept: solve again from there for that.

    Values are average scores or, with a target, chances. On a tie `draw_value` is just `start.payoff`.
    """

    def __init__(self, start: Position, draw_value: float) -> None:
        self.start, self.draw_value = start, draw_value

    @property
    def value(self) -> float:
        """What best play is worth at the start."""
        return max(self.draw_value, float(self.start.payoff))

    def draws(self, position: Position) -> bool:
        """Whether best play draws in this position, which must be the start or follow from it."""
        raise LimitError(ONLY_THE_VALUE)

    def rounds(self) -> list[Round]:
        """As the exact solvers give them, by cards turned since the start, but rounded. It needs `whole`."""
        raise LimitError(ONLY_THE_VALUE)

    def choices(self) -> Choices:
        """Whether best play draws, stops or may do either, by cards since the start and score. It needs `whole`."""
        raise LimitError(ONLY_THE_VALUE)

    @property
    def scores(self) -> dict[int, float]:
        """The chance of each final score, lowest first. It needs `whole`."""
        return {score: float(chance) for score, chance in final_scores(self.rounds()).items()}


class SolvedWalk(Solved):
    """The deck is walked in integers, and the games after its reshuffle are solved in floats."""

    def __init__(self, walk: Walk, later: Mapping[Node, Solved]) -> None:
        start = walk.start
        self._walked = Walked(walk, {end: Later(Fraction(game.draw_value), game) for end, game in later.items()}, TIE)
        drawing = float(self._walked.drawing(start))
        super().__init__(start, float(start.payoff) if isclose(drawing, start.payoff, rel_tol=TIE) else drawing)

    def after_reshuffle(self, turned: list[AnyCard]) -> Solved:
        return self._walked.after_reshuffle(turned)

    def draws(self, position: Position) -> bool:
        return not position.over and self._walked.draws(position)

    def rounds(self) -> list[Round]:
        return self._walked.rounds()

    def choices(self) -> Choices:
        return self._walked.choices()


class SolvedGrid(Solved):
    """It keeps each decision."""

    def __init__(self, grid: Grid, valued: Valued, outcomes: Outcomes | None) -> None:
        super().__init__(grid.start, valued.draw_value)
        self._grid, self._decisions, self._outcomes = grid, valued.decisions, outcomes
        self._blanks = Blanks(grid.start.left[BLANK], grid.start.cards_left)

    def draws(self, position: Position) -> bool:
        if position.over:
            return False
        gained = _uncancelled(position) - _uncancelled(self.start)
        turned = np.array([gained[card] for card in self.start.rules.copies], np.int32)
        saved = np.array([len(position.cancelled) - len(self.start.cancelled)], np.int32)
        return bool(self.draws_many(turned[None], saved, np.array([position.has_save]))[0])

    def draws_many(self, turned: Counts, saved: Counts, has_save: Flags) -> Flags:
        """`draws` for many positions at once. None of them may have busted.

        `turned` has a row for each position, and a column for each kind of card in the order of `rules.copies`. It
        counts the cards turned since the start, saves too, except the `saved` ones that a save cancelled.
        """
        hands, extras = self._grid.hands, self._grid.extras
        row = {card: index for index, card in enumerate(self.start.rules.copies)}
        gained = turned.astype(np.int32).T
        held = gained[[row[kind.card] for kind in hands.kinds]]
        modifiers = gained[[row[modifier] for modifier in extras.modifiers]]
        saves = gained[row[SAVE]] if SAVE in row else np.zeros(len(turned), np.int32)
        numbers = extras.numbers(modifiers, saves, saved, has_save)
        keys, layers = hands.keys(held), held.sum(axis=0)
        draws = np.zeros(len(turned), np.bool_)
        for layer in np.flatnonzero(np.bincount(layers)):
            here = layers == layer
            places = np.searchsorted(self._grid.layers[layer], keys[here])
            draws[here] = self._decisions[layer].at(places, numbers[here])
        return draws

    @property
    def scores(self) -> dict[int, float]:
        chances: defaultdict[int, float] = defaultdict(float)
        for (_, score), chance in [*self._whole.stops.items(), *self._whole.busts.items()]:
            chances[score] += chance
        return dict(sorted(chances.items()))

    def rounds(self) -> list[Round]:
        stops, busts = (self._blanks.among(endings, truediv) for endings in (self._whole.stops, self._whole.busts))
        return as_rounds(stops, busts, DEALS)

    def choices(self) -> Choices:
        return self._blanks.choices(self._whole.stops, self._whole.draws)

    @property
    def _whole(self) -> Outcomes:
        if self._outcomes is None:
            raise ValueError("Solve with whole=True to know where best play leads.")
        return self._outcomes


def _uncancelled(position: Position) -> Counter[AnyCard]:
    cards = Counter(position.turned)
    cards.subtract(position.turned[place] for place in position.cancelled)
    return cards
