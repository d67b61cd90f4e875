"""Fractions can take seconds. A long game is solved in turns, so that the table shows at once."""

from fractions import Fraction
from functools import lru_cache
from operator import truediv
from typing import TypeVar

from urnest.app.state.solver import Piecemeal, Solver, Underway
from urnest.errors import LimitError
from urnest.exact.core.turns import relayed
from urnest.exact.stopping import play
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.size import size
from urnest.exact.stopping.stages import Stages
from urnest.exact.stopping.stop_rule import stop_rule
from urnest.exact.stopping.threshold import formula_for

MOST_BIT_STEPS = 3 * 10**7  # cards 1 to 40 or so
# The positions that are solved at once. A deck is opened only once, but its cards and its target change tap by tap.
MOST_TO_OPEN, MOST_IN_PLAY = 10_000, 1_000

T = TypeVar("T")


@lru_cache(maxsize=8)  # each click asks
def is_long(rules: Rules, whole_deck: Rules) -> bool:
    """A game that might be refused outright is not, since the page must know that before it shows."""
    if play.needs_a_walk(rules):
        return False
    if stop_rule(rules):
        formula = formula_for(rules)
        return formula is not None and formula.subsets.bit_steps > MOST_BIT_STEPS
    try:
        return positions_in(rules) > (MOST_TO_OPEN if rules == whole_deck else MOST_IN_PLAY)
    except LimitError:
        return False


@lru_cache(maxsize=8)
def positions_in(rules: Rules) -> int:
    return size(Position(rules)).positions


def exact_strategy(rules: Rules, solver: Solver) -> play.Solver:
    """It is kept, so all that is asked of one game shares its work."""
    return play.solver_for(rules, solver.progress)


def exact_drawing(position: Position, solver: Solver) -> Piecemeal[Fraction]:
    strategy = solver.solve(exact_strategy, position.rules)
    if isinstance(strategy, play.InStages):
        return (yield from in_turns(strategy.finding_draw_value(position)))
    return strategy.draw_value(position)


def in_turns(stages: Stages[T]) -> Piecemeal[T]:
    return relayed(stages, lambda stage: Underway(truediv(*stage)))
