"""A plain deck of many cards takes seconds to count. It is counted in turns, so that the table shows at once."""

from functools import lru_cache
from operator import truediv
from typing import TypeVar

from urnest.app.state.solver import Piecemeal, Underway
from urnest.exact.core.turns import relayed
from urnest.exact.core.work import silent
from urnest.exact.stopping.play import needs_a_walk
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.stages import Stages
from urnest.exact.stopping.threshold import Threshold, formula_for

MOST_AT_ONCE = 4 * 10**9  # bit steps: cards 1 to 110 or so

T = TypeVar("T")


@lru_cache(maxsize=4)
def is_long(rules: Rules) -> bool:
    formula = None if needs_a_walk(rules) else formula_for(rules)
    return formula is not None and formula.subsets.bit_steps > MOST_AT_ONCE


def counting(rules: Rules) -> Piecemeal[Threshold]:
    """All that advice needs."""
    formula = formula_for(rules)
    assert formula
    return Threshold(formula, (yield from in_turns(formula.subsets.counting())), silent)


def in_turns(stages: Stages[T]) -> Piecemeal[T]:
    return relayed(stages, lambda stage: Underway(truediv(*stage)))
