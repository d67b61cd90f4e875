"""Deal many hands, and count those that meet the goal."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from urnest.app.pages.deck.goals.judging import judge_for
from urnest.app.pages.deck.ground.chances.odds import given_chance, played
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.pages.deck.ground.chances.trial import KEEPS_THE_GIVEN, games_played
from urnest.app.pages.deck.questions.draw.solution import answered
from urnest.app.pages.deck.questions.draw.working import combo_shares
from urnest.app.simulation.experiments import YES_OR_NO, Experiment, Series
from urnest.app.state.solver import Solver
from urnest.exact.core.hypergeometric import rough_shares

if TYPE_CHECKING:
    from urnest.simulate.trials import Trial


def experiment(question: DrawQuestion, solver: Solver) -> Experiment:
    if question.opening:
        return _from_the_start(question.pooled(), solver)
    exact = solver.solve(answered, question).chance
    if need := question.only_need:
        copies = question.copies_for(need)
        shares = rough_shares(question.total, copies, question.draws)
        series = Series("", exact, shares, lambda: _hits(question, copies), at_least=need.cards)
        return Experiment("chance", "Copies drawn", (series,))
    shares = {0: float(1 - exact)}
    for number, share in enumerate(solver.solve(combo_shares, question), 1):
        shares[number] = float(share.added)
    trial, note = partial(_first_combo, question), ""
    if question.given:
        tries = ceil(1 / given_chance(question, solver))
        trial, note = partial(_first_combo_given, question, tries), KEEPS_THE_GIVEN
    series = Series("", exact, shares, trial, at_least=1)
    if len(question.combos) == 1:
        return Experiment("chance", "Goal met", (series,), YES_OR_NO, note=note)
    return Experiment("chance", "First combo met", (series,), {0: "None"}, note=note)


def _from_the_start(question: DrawQuestion, solver: Solver) -> Experiment:
    games = games_played("", question, solver.solve(played, question))
    return Experiment("chance", "Goal met", (games,), YES_OR_NO, note=KEEPS_THE_GIVEN if question.given else "")


def _hits(question: DrawQuestion, copies: int) -> "Trial":
    from urnest.simulate.handfuls import Hits

    return Hits([copies, question.total - copies], question.draws)


def _first_combo(question: DrawQuestion) -> "Trial":
    from urnest.simulate.albums import AlbumFilled
    from urnest.simulate.combos import FirstCombo

    piles = dict(question.pooled().bag)
    if question.is_dear and len(question.combos) == 1 and not question.wild and len(set(piles.values())) == 1:
        return AlbumFilled(len(piles), question.combos[0][0].cards, question.draws)
    judge = judge_for(question.combos, piles, question.wild)
    return FirstCombo(list(piles.values()), question.draws, judge.wild, judge.options, replace=question.replace)


def _first_combo_given(question: DrawQuestion, tries: int) -> "Trial":
    from urnest.simulate.given import FirstComboGiven

    piles = dict(question.pooled().bag)
    goal, given = (judge_for(combos, piles, question.wild) for combos in (question.combos, question.given))
    return FirstComboGiven(list(piles.values()), question.draws, goal, given, tries=tries, replace=question.replace)
