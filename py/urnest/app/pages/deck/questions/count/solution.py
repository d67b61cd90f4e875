"""The distribution and, when cards are put back, the one without that to set beside it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground.chances.odds import played
from urnest.app.pages.deck.ground.chances.question import is_many_times_over
from urnest.app.pages.deck.questions.count.question import CountQuestion, Measure
from urnest.app.state.solver import Refusal, Solution, Solver
from urnest.app.ui import number_text
from urnest.errors import InputError, LimitError
from urnest.exact.core.distribution import Distribution
from urnest.exact.core.work import Work
from urnest.exact.hands.album import FAINTEST, Album
from urnest.exact.hands.goals import at_most
from urnest.exact.hands.tally import TOO_LARGE, tally

MOST_COUNTS = 80
MOST_EXACT_ALBUM = 1_000_000  # kinds times draws. Past this, the fractions take seconds and run to many megabytes.
LEAST_IN_FLOATS = 1e-15  # a smaller chance may have lost a digit to the counts that were too faint to follow
MOST_IN_FLOATS = 1 - 1e-9  # a larger one would round to 1


@dataclass(frozen=True, eq=False)
class CountSolution(Solution):
    question: CountQuestion
    chances: Distribution
    not_put_back: Distribution | Refusal | None  # only with replacement
    in_floats: bool = False  # whether the chances are only near

    def shown(self, value: Fraction) -> Fraction | float:
        return float(value) if self.in_floats else value

    def chance_shown(self, chance: Fraction) -> Fraction | float | str:
        """Where floating point cannot vouch for the digits, it is a bound."""
        if self.in_floats and 0 < chance < LEAST_IN_FLOATS:
            return f"<{LEAST_IN_FLOATS}"
        if self.in_floats and MOST_IN_FLOATS < chance < 1:
            return number_text.percent(chance)
        return self.shown(chance)

    @cached_property
    def shares(self) -> dict[int, float]:
        return shares_of(self.chances)


def shares_of(chances: Distribution) -> dict[int, float]:
    every = sum(chances.ways.values())
    return {count: ways / every for count, ways in chances.ways.items()}


def solve(question: CountQuestion, solver: Solver) -> CountSolution:
    if (album := question.large_album) and album.new * question.draws > MOST_EXACT_ALBUM:
        return CountSolution(question, _roughly(album, question.draws), None, in_floats=True)
    chances = solver.solve(distribution, question)
    if not question.replace or is_many_times_over(question.draws, question.total):
        return CountSolution(question, chances, None)
    return CountSolution(question, chances, solver.attempt(distribution, question._replace(replace=False)))


def _roughly(album: Album, draws: int) -> Distribution:
    """A count that is too faint to follow keeps the faintest chance, so that it never reads as impossible."""
    shares = album.rough_kinds(draws, Work(TOO_LARGE))
    ways = {kinds: max(round(shares.get(kinds, 0) / FAINTEST), 1) for kinds in album.possible_kinds(draws)}
    every = sum(ways.values())
    return Distribution({kinds: Fraction(each, every) for kinds, each in ways.items()})


def distribution(question: CountQuestion, solver: Solver) -> Distribution:
    if question.opening:
        return _from_the_start(question, solver)
    return tally(
        dict(question.bag),
        dict(question.points),
        draws=question.draws,
        once=question.once,
        given=clauses.goal_if_any(question.given),
        replace=question.replace,
    )


def counts_possible(question: CountQuestion) -> range:
    copies = sum(count for name, count in question.bag if name in dict(question.points))
    return range((question.draws if question.replace else min(question.draws, copies)) + 1)


def _from_the_start(question: CountQuestion, solver: Solver) -> Distribution:
    """Exactly 3 is at most 3, less at most 2."""
    if question.measure is not Measure.CARDS:
        remedy = "Make the given about all the cards drawn" if question.of_opening else "Set Game to None"
        raise InputError(f"Only a count of cards can treat the opening hand apart. {remedy}, or count cards.")
    counts = counts_possible(question)
    if counts[-1] > MOST_COUNTS:
        raise LimitError(f"With an opening hand, the count can go up to {MOST_COUNTS}. Draw fewer cards.")
    odds = solver.solve(played, question.as_draws)
    so_far = [odds.chance(at_most(count, *dict(question.points))) for count in counts]
    return Distribution({count: now - before for count, (before, now) in enumerate(pairwise([Fraction(0), *so_far]))})
