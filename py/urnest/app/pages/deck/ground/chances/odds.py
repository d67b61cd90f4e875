"""The one way from a question to its odds. Every figure takes it, so none can miss a switch."""

from fractions import Fraction
from math import nextafter
from typing import NamedTuple

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground.chances.question import DrawQuestion, Opening
from urnest.app.state.solver import Solver
from urnest.exact.core.work import Progress, Work, silent
from urnest.exact.hands.chance import AnyOdds, chance_in, odds_of
from urnest.exact.hands.given import GivenOdds
from urnest.exact.hands.goals import at_least
from urnest.exact.hands.mulligans_setup import Setup
from urnest.exact.hands.opening import OpeningOdds
from urnest.exact.hands.put_back import PutBackOdds

ROUGH_PLACES = 12
LEAST_ROUGH = 1e-6  # 15 places give a smaller chance fewer than nine digits
SLOW_ALBUM = 500_000  # kinds times draws, from where the exact chance would hold up a click


def odds_for(question: DrawQuestion, progress: Progress = silent) -> AnyOdds:
    """For cards that are simply drawn: any number of them, and any swap. Each call has a new budget of work."""
    assert question.opening is None, "These odds would miss the opening hand."
    return odds_of(
        dict(question.bag),
        clauses.as_goal(question.combos),
        wild=question.wild,
        held=question.held,
        given=clauses.goal_if_any(question.given),
        replace=question.replace,
        progress=progress,
    )


def odds_from_the_start(question: DrawQuestion, progress: Progress = silent) -> OpeningOdds:
    """For a game that has not begun."""
    opening = question.opening or Opening(0)
    basic = at_least(1, *opening.basics) if opening.basics else None
    return OpeningOdds(
        dict(question.bag),
        clauses.as_goal(question.combos),
        Setup(opening.hand, opening.rule.value, opening.times, opening.free, basic, opening.weaknesses),
        draws=question.later,
        keep=clauses.goal_if_any(opening.keep),
        wild=question.wild,
        given=clauses.goal_if_any(question.given),
        of_opening=question.of_opening,
        replace=question.replace,
        progress=progress,
    )


def played(question: DrawQuestion, solver: Solver) -> OpeningOdds:
    """A method for the solver, so that the mulligans are worked out once for all the figures."""
    return odds_from_the_start(question, solver.progress)


class Counted(NamedTuple):
    chance: Fraction
    spent: float = 0  # of a budget of work


def counted(question: DrawQuestion, solver: Solver) -> Counted:
    if question.opening:
        return Counted(solver.solve(played, question).chance())
    odds = odds_for(question, solver.progress)
    chance = chance_in(odds, question.draws)
    return Counted(chance, sum(work.share_spent for work in works_of(odds)))


def works_of(odds: AnyOdds) -> list[Work]:
    return [part.work for part in odds.parts] if isinstance(odds, GivenOdds) else [odds.work]


def chance_of(question: DrawQuestion, solver: Solver) -> Fraction:
    return counted(question, solver).chance


def rough_chance(odds: AnyOdds, draws: int) -> float:
    """Without the digits that are only rounding error."""
    return abs(round(odds.renew().rough_chance(draws), ROUGH_PLACES))


def album_chance(question: DrawQuestion, solver: Solver) -> float | None:
    """A large album's chance in floating point, if that gets every digit on show right."""
    odds = odds_for(question, solver.progress)
    if not isinstance(odds, PutBackOdds) or not odds.album or odds.album.lacking * question.draws < SLOW_ALBUM:
        return None
    chance = odds.rough_chance(question.draws)
    return min(chance, nextafter(1, 0)) if chance > LEAST_ROUGH else None  # no album is certain to fill


def given_chance(question: DrawQuestion, solver: Solver) -> Fraction:
    """The share of all games that meet what is given."""
    if question.opening:
        return solver.solve(played, question.pooled()).of_given
    return solver.solve(_given_chance, question.given_alone().pooled()) if question.given else Fraction(1)


def _given_chance(question: DrawQuestion, solver: Solver) -> Fraction:
    """A method of its own, so that the solver keeps it apart from the goal's chances."""
    return chance_of(question, solver)
