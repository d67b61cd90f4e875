"""The wait: on which draw is the goal first met?"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from urnest.app.charts.scales import round_step
from urnest.app.pages.deck.ground.chances.odds import rough_chance
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.pages.deck.questions.draw.pace import Allowance, Metered
from urnest.app.state.solver import Solution
from urnest.exact.core.search import first
from urnest.exact.hands.given import GivenOdds, PlainOdds
from urnest.exact.hands.planning import draws_needed

MOST_DRAWS_LISTED, MOST_STRETCHES = 100, 20
NEARLY_SURE = Fraction(999, 1000)


@dataclass(frozen=True, eq=False)
class MeanWait(Solution):
    question: DrawQuestion
    cards: Fraction
    odds: PlainOdds


class Stretch(NamedTuple):
    """Some draws in a row, the chance that the goal is first met on one of them, and that it is met by the last."""

    first: int
    last: int
    chance: Fraction | float
    so_far: Fraction | float


@dataclass(frozen=True, eq=False)
class Waits(Solution):
    question: DrawQuestion
    stretches: tuple[Stretch, ...]
    rest: Stretch | None  # all the waits that are too long to be likely, if not every draw is listed

    @property
    def is_complete(self) -> bool:
        """Whether the draws are few enough for every one to be listed."""
        return self.question.most_draws <= MOST_DRAWS_LISTED


@Metered
def mean_wait(question: DrawQuestion, allowance: Allowance) -> MeanWait:
    odds = allowance.odds_for(question)
    if isinstance(odds, GivenOdds):
        raise TypeError("A question with a given has no wait.")
    return MeanWait(question, odds.mean_wait(), odds)


@Metered
def waits(wait: MeanWait, allowance: Allowance) -> Waits:
    """Each draw of a short wait, or equal stretches of a long one."""
    question = wait.question
    odds, most = allowance.going_on_from(wait.odds), question.most_draws
    horizon, width = most, 1
    chance: Callable[[int], Fraction | float] = partial(rough_chance, odds) if question.is_dear else odds.chance
    if question.is_dear:
        horizon = first(lambda draws: chance(draws) >= NEARLY_SURE, 0)
    elif most > MOST_DRAWS_LISTED:
        horizon = draws_needed(odds, NEARLY_SURE) or 0
        odds.renew()
    if horizon > MOST_DRAWS_LISTED:
        width = int(round_step(horizon / MOST_STRETCHES))
    ends = [min(step * width, most) for step in range(ceil(horizon / width) + 1)]
    met_by = {end: chance(end) for end in reversed(ends)}  # the others reuse the last one's count
    met_by[-1] = Fraction(0)
    stretches = [
        Stretch(before + 1, end, met_by[end] - met_by[before], met_by[end]) for before, end in pairwise([-1, *ends])
    ]
    rest = Stretch(ends[-1] + 1, most, 1 - met_by[ends[-1]], Fraction(1))
    return Waits(question, tuple(stretch for stretch in stretches if stretch.chance), rest if rest.chance else None)
