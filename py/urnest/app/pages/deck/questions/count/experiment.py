"""Deal many hands, and score each."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.judging import judge_for
from urnest.app.pages.deck.ground.chances.odds import played
from urnest.app.pages.deck.ground.chances.trial import game
from urnest.app.pages.deck.questions.count.question import CountQuestion
from urnest.app.pages.deck.questions.count.solution import solve
from urnest.app.simulation.experiments import Experiment, Series
from urnest.app.state.solver import Solver
from urnest.exact.hands.album import Album
from urnest.exact.hands.chance import chance
from urnest.exact.hands.opening import OpeningOdds

if TYPE_CHECKING:
    from urnest.simulate.trials import Trial


def experiment(question: CountQuestion, solver: Solver) -> Experiment:
    solution = solver.solve(solve, question)
    if question.opening:
        trial = partial(_cards_held, question, solver.solve(played, question.as_draws))
    elif album := question.large_album:
        trial = partial(_kinds_found, album, question.draws)
    else:
        trial = partial(_score, question, _tries(question))
    series = Series("", solution.shown(solution.chances.mean), solution.shares, trial)
    return Experiment("mean", question.measure.heading, (series,))


def _tries(question: CountQuestion) -> int:
    """About how many hands are dealt for each that meets what is given."""
    if not question.given:
        return 1
    given = clauses.as_goal(question.given)
    return ceil(1 / chance(dict(question.bag), given, draws=question.draws, replace=question.replace))


def _cards_held(question: CountQuestion, odds: OpeningOdds) -> "Trial":
    from urnest.simulate.held import CardsHeld

    counted = [index for index, (name, _) in enumerate(question.bag) if name in dict(question.points)]
    return game(question.as_draws, odds, partial(CardsHeld, counted))


def _kinds_found(album: Album, draws: int) -> "Trial":
    from urnest.simulate.albums import KindsFound

    return KindsFound(album.new, album.size / album.cards, draws)


def _score(question: CountQuestion, tries: int) -> "Trial":
    from urnest.simulate.scores import Score

    bag, points = dict(question.bag), dict(question.points)
    return Score(
        list(bag.values()),
        question.draws,
        [points.get(name, 0) for name in bag],
        judge_for(question.given, bag),
        tries=tries,
        once=question.once,
        replace=question.replace,
    )
