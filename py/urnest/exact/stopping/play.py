"""Should I draw again?

Draw when drawing, and then playing well, averages more than the score in hand. Plain solitaire has a formula for
that (`threshold`). Every other game is worked backward from its last card: quickly (`induction`) or, if it has a rule
that the short cuts cannot follow, plainly (`walked`).
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm

from urnest.errors import InputError
from urnest.exact.core.distribution import Distribution
from urnest.exact.core.work import Progress
from urnest.exact.stopping.blanks import InductionWithBlanks
from urnest.exact.stopping.cards import BLANK, AnyCard, as_cards
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import MOST_TURNED, Rules
from urnest.exact.stopping.threshold import NoRisk, Threshold, by_formula
from urnest.exact.stopping.walk import Walk
from urnest.exact.stopping.walked import Later, Walked


class WalkedExactly(Walked["Induction | WalkedExactly"]):
    """A walk, with what follows its reshuffle solved in fractions too."""

    def __init__(self, start: Position, progress: Progress) -> None:
        walk, later = Walk(start, progress), {}
        for end, position in walk.ends.items():
            solved = _solver_from(position, progress)
            later[end] = Later(solved.draw_value(position), solved)
        super().__init__(walk, later)

    def draw_value(self, position: Position) -> Fraction:
        if self.is_reshuffled(position):
            return self.after_reshuffle(position.turned).draw_value(position)
        return self.drawing(position)


InStages = Threshold | Induction
Solver = Threshold | NoRisk | Induction | WalkedExactly


@dataclass(frozen=True)
class Advice:
    """`draw_value` is the average score if you draw and then play well. `bust_chance` is the next card's risk.

    With a target, both values are chances of reaching it.
    """

    draw: bool
    draw_value: Fraction
    stop_value: int
    bust_chance: Fraction


class Play:
    """A solved game."""

    def __init__(self, rules: Rules, solver: Solver) -> None:
        self._rules, self._solver = rules, solver

    def __repr__(self) -> str:
        return described(self._rules, float(self.value))

    @cached_property
    def value(self) -> Fraction:
        """The average final score of best play or, with a target, its chance of getting there."""
        start = Position(self._rules)
        if self._solver.draws(start):
            return self._solver.draw_value(start)
        return Fraction(start.payoff)

    @cached_property
    def scores(self) -> Distribution:
        """The chance of each final score under best play."""
        if isinstance(self._solver, InductionWithBlanks):
            return final_scores(self._solver.bare_rounds())
        return final_scores(self._solver.rounds())

    def advice(self, turned: Iterable[int | AnyCard] = ()) -> Advice:
        """What to do after these cards. On a tie, best play stops."""
        return advise(self._solver, Position(self._rules, as_cards(turned, MOST_TURNED)))


def solve(rules: Rules, progress: Progress) -> Solver:
    solver = solver_for(rules, progress)
    if isinstance(solver, InStages):
        solver.solving.result(progress)
    return solver


def solver_for(rules: Rules, progress: Progress) -> Solver:
    """One that works `InStages` has yet to start."""
    if not needs_a_walk(rules) and (solver := by_formula(rules, progress)):
        return solver
    return _solver_from(Position(rules), progress)


def needs_a_walk(rules: Rules) -> bool:
    return bool(rules.discards) or rules.bust_counts or rules.has_actions


def _solver_from(start: Position, progress: Progress) -> Induction | WalkedExactly:
    if needs_a_walk(start.rules):
        return WalkedExactly(start, progress)
    if BLANK in start.rules.copies:
        return InductionWithBlanks(start, progress)
    return Induction(start, progress)


def described(rules: Rules, value: float) -> str:
    result = "averages" if rules.target is None else f"reaches {rules.target} with chance"
    return f"<Play of {len(rules.cards)} cards: best play {result} {value:.6g}>"


def advise(solver: Solver, position: Position) -> Advice:
    if position.over:
        raise InputError("The game is over, so there is nothing left to decide.")
    drawing = solver.draw_value(position)
    risk = Fraction(position.busting_cards, position.cards_left)
    return Advice(position.owed > 0 or drawing > position.payoff, drawing, position.payoff, risk)


def final_scores(rounds: list[Round]) -> Distribution:
    common = lcm(*(draw.deals for draw in rounds))
    ways: Counter[int] = Counter()
    for draw in rounds:
        share = common // draw.deals
        ways[0] += (draw.busts - sum(draw.paid.values())) * share
        for score, deals in [*draw.stops.items(), *draw.paid.items()]:
            ways[score] += deals * share
    return Distribution({score: Fraction(count, common) for score, count in ways.items()})
