"""Where the chance comes from: the figures that Why sets out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from urnest.app.pages.deck.goals.clauses import AllOf, Clause
from urnest.app.pages.deck.ground.chances.odds import (
    chance_of,
    counted,
    given_chance,
    played,
)
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.state.solver import Solution, Solver
from urnest.exact.core.hypergeometric import checked_comb, hands_by_hits, possible_hits

MOST_ROWS, FEW_ROWS, LONG_COUNT_BITS = 25, 3, 5_000  # a row costs more as its counts grow
MOST_MULLIGANS_LISTED = 4
MOST_PARTS = 10


class HandsByHits(NamedTuple):
    """For a goal of one need: the hands that hold each number of its cards."""

    need: Clause
    hands: dict[int, int]
    complete: bool


class ComboShare(NamedTuple):
    combo: AllOf
    alone: Fraction
    added: Fraction  # by the hands that meet no earlier combo


class PartShare(NamedTuple):
    part: Clause
    alone: Fraction
    with_earlier: Fraction


@dataclass(frozen=True, eq=False)
class Working(Solution):
    """Where the chance comes from. The goal's shape decides which breakdown it has, if any."""

    question: DrawQuestion
    chance: Fraction
    hands: int
    counted: int  # the hands that meet what is given
    by_hits: HandsByHits | None = None
    by_combo: tuple[ComboShare, ...] = ()
    by_part: tuple[PartShare, ...] = ()


@dataclass(frozen=True, eq=False)
class OpeningWorking(Solution):
    """Where the chance comes from, if the opening hand has rules or a given of its own."""

    question: DrawQuestion
    chance: Fraction
    of_given: Fraction
    by_mulligans: list[Fraction]  # the share of games with 0, 1, 2... of them, and then with more


def working(question: DrawQuestion, solver: Solver) -> Working | OpeningWorking:
    return _opening_working(question, solver) if question.opening else _plain_working(question, solver)


def _opening_working(question: DrawQuestion, solver: Solver) -> OpeningWorking:
    odds = solver.solve(played, question)
    most = MOST_MULLIGANS_LISTED if odds.setup.must_hold is not None else min(odds.setup.times, MOST_MULLIGANS_LISTED)
    return OpeningWorking(question, solver.solve(counted, question).chance, odds.of_given, odds.mulligans_taken(most))


def _plain_working(question: DrawQuestion, solver: Solver) -> Working:
    answer = solver.solve(counted, question).chance
    hands = question.total**question.draws if question.replace else checked_comb(question.total, question.draws)
    with_given = int(given_chance(question, solver) * hands) if question.given else hands
    if need := question.only_need:
        return Working(question, answer, hands, with_given, by_hits=_hands_by_hits(question, need, hands))
    if len(question.combos) > 1:
        return Working(question, answer, hands, with_given, by_combo=solver.solve(combo_shares, question))
    if len(question.combos[0]) > 1:
        return Working(question, answer, hands, with_given, by_part=_part_shares(question, solver))
    return Working(question, answer, hands, with_given)


def _hands_by_hits(question: DrawQuestion, need: Clause, hands: int) -> HandsByHits:
    """All the counts or, if they are too many, those around the number needed."""
    total, copies, draws = question.total, question.copies_for(need), question.draws
    possible = possible_hits(total, copies, draws)
    rows = MOST_ROWS if hands.bit_length() < LONG_COUNT_BITS else FEW_ROWS
    start = max(possible.start, min(need.cards - rows // 2, possible.stop - rows))
    shown = range(start, min(start + rows, possible.stop))
    counts = dict(zip(shown, hands_by_hits(total, copies, draws, shown), strict=True))
    return HandsByHits(need, counts, complete=shown == possible)


def _chance_of_any(question: DrawQuestion, solver: Solver, *combos: AllOf) -> Fraction:
    """The chance with another goal. Only the page's own goal is worth keeping in the solver."""
    if combos == question.combos:
        return solver.solve(counted, question.pooled()).chance
    return chance_of(question._replace(combos=combos).pooled(), solver)


def combo_shares(question: DrawQuestion, solver: Solver) -> tuple[ComboShare, ...]:
    shares, before = [], Fraction(0)
    for number, combo in enumerate(question.combos, 1):
        alone = _chance_of_any(question, solver, combo)
        so_far = alone if number == 1 else _chance_of_any(question, solver, *question.combos[:number])
        shares.append(ComboShare(combo, alone, so_far - before))
        before = so_far
    return tuple(shares)


def _part_shares(question: DrawQuestion, solver: Solver) -> tuple[PartShare, ...]:
    [combo] = question.combos
    return tuple(
        PartShare(part, _chance_of_any(question, solver, (part,)), _chance_of_any(question, solver, combo[:number]))
        for number, part in enumerate(combo[:MOST_PARTS], 1)
    )
