"""The one way from a question to its odds. Every figure takes it, so none can miss a switch."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground.chances.question import DrawQuestion, Opening
from urnest.app.state.solver import Solver
from urnest.exact.core.work import Progress, silent
from urnest.exact.hands.chance import AnyOdds, chance_in, odds_of
from urnest.exact.hands.given import GivenOdds
from urnest.exact.hands.goals import at_least
from urnest.exact.hands.mulligans_setup import Setup
from urnest.exact.hands.opening import OpeningOdds
from urnest.exact.hands.put_back import PutBackOdds

ROUGH_PLACES = 12
LEAST_ROUGH = 1e-6  # 15 places give a smaller chance fewer than nine digits
SLOW_ALBUM = 500_000  # kinds times draws, from where the exact chance would hold up a click
HEAVY_SHARE = 0.3  # of the work budget

Curve = dict[int, Fraction]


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
    is_heavy: bool = False  # whether it took so much work that each related figure is likely to be slow


def counted(question: DrawQuestion, solver: Solver) -> Counted:
    if question.opening:
        return Counted(solver.solve(played, question).chance())
    odds = odds_for(question, solver.progress)
    chance = chance_in(odds, question.draws)
    parts = odds.parts if isinstance(odds, GivenOdds) else (odds,)
    return Counted(chance, sum(part.work.share_spent for part in parts) > HEAVY_SHARE)


def chance_of(question: DrawQuestion, solver: Solver) -> Fraction:
    return counted(question, solver).chance


def curve_of(question: DrawQuestion, draws: Sequence[int], solver: Solver) -> Curve:
    """There is no point where what is given cannot happen. Mulligans are taken for the question's own draws."""
    chances: Sequence[Fraction | None]
    if question.opening:
        by_later = solver.solve(played, question).curve(draws[-1] - question.first_cards)
        chances = [by_later[cards - question.first_cards] for cards in draws]
    else:
        chances = odds_for(question, solver.progress).chances(draws)
    return {cards: chance for cards, chance in zip(draws, chances, strict=True) if chance is not None}


def rough_curve(question: DrawQuestion, draws: Sequence[int], solver: Solver) -> dict[int, float]:
    """For a question that `is_dear`. Each point has a budget of its own."""
    odds = odds_for(question, solver.progress)
    return {cards: rough_chance(odds, cards) for cards in draws}


def rough_chance(odds: AnyOdds, draws: int) -> float:
    """Without the digits that are only rounding error."""
    return abs(round(odds.renew().rough_chance(draws), ROUGH_PLACES))


def album_chance(question: DrawQuestion, solver: Solver) -> float | None:
    """A large album's chance in floating point, if that gets every digit on show right."""
    odds = odds_for(question, solver.progress)
    if not isinstance(odds, PutBackOdds) or not odds.album or odds.album.lacking * question.draws < SLOW_ALBUM:
        return None
    chance = odds.rough_chance(question.draws)
    return chance if LEAST_ROUGH < chance < 1 - LEAST_ROUGH else None


def given_chance(question: DrawQuestion, solver: Solver) -> Fraction:
    """The share of all games that meet what is given."""
    if question.opening:
        return solver.solve(played, question.pooled()).of_given
    return solver.solve(_given_chance, question.given_alone().pooled()) if question.given else Fraction(1)


def _given_chance(question: DrawQuestion, solver: Solver) -> Fraction:
    """A method of its own, so that the solver keeps it apart from the goal's chances."""
    return chance_of(question, solver)
