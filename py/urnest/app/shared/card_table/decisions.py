"""What each of a round's decisions cost, priced on the deck as it was known then.

A mistake gives up a share of what best play was worth there. A later one can lose only its share of what the earlier
ones left. So the costs add up to no more than best play was worth at the first mistake.
"""

from fractions import Fraction
from typing import NamedTuple

from urnest.app.shared.card_table.best import Later, Value, difference
from urnest.app.shared.card_table.in_turns import exact_drawing
from urnest.app.shared.card_table.model import Choice, Moment
from urnest.app.shared.card_table.outlook import drawing_in_floats, plainly_draws
from urnest.app.state.solver import Gradual, Piecemeal, Refusal, Solver
from urnest.exact.stopping.position import Position


class Decision(NamedTuple):
    score: int
    drew: bool
    best_draws: bool
    cost: Value  # the points given up on average or, with a target, the chance
    at_stake: Value = Fraction(0)  # what best play was worth, if this was a mistake


def decisions(choices: tuple[Choice, ...], solver: Solver, *, in_floats: bool) -> Later[list[Decision]]:
    if not in_floats:
        found = solver.in_line(_in_fractions, (choices, solver))
        if not isinstance(found, Refusal):
            return found
    return solver.gradually(_in_floats, choices)


def _in_fractions(asked: tuple[tuple[Choice, ...], Solver]) -> Piecemeal[list[Decision]]:
    """The latest go first, while the solver still has their decks."""
    (choices, solver), made = asked, []
    for choice in reversed(choices):
        position = Position(choice.rules, choice.drawn)
        decision = _plainly_right(position, choice)
        made.append(decision or _priced(position, choice, (yield from exact_drawing(position, solver))))
    return _added_up(made[::-1])


def _in_floats(choices: tuple[Choice, ...]) -> Gradual[list[Decision]]:
    from urnest.numeric import as_part

    made: list[Decision] = []
    for choice in choices:
        position = Position(choice.rules, choice.drawn)
        decision = _plainly_right(position, choice)
        if decision is None:
            solve = drawing_in_floats(Moment(choice.rules, choice.drawn))
            decision = _priced(position, choice, (yield from as_part(solve, len(made), len(choices))))
        made.append(decision)
    return _added_up(made)


def _added_up(alone: list[Decision]) -> list[Decision]:
    """From the cost of each decision by itself. Where scores below 0 leave no share to take, that cost stands."""
    made = []
    left: Value | None = None
    for decision in alone:
        cost, worth = decision.cost, decision.at_stake
        if cost:
            left = worth if left is None else left
            if 0 <= left < worth:
                cost *= left / worth
            left -= cost
        made.append(decision._replace(cost=cost))
    return made


def _plainly_right(position: Position, choice: Choice) -> Decision | None:
    """A round's first draws would take longest to solve, and nearly always need no solving."""
    nothing_to_lose = position.rules.target is not None and not position.payoff
    if choice.drew and (nothing_to_lose or plainly_draws(position)):
        return Decision(position.score, drew=True, best_draws=True, cost=Fraction(0))
    return None


def _priced(position: Position, choice: Choice, drawing: Value) -> Decision:
    gap = difference(drawing, Fraction(position.payoff))
    best_draws = drawing > position.payoff
    if not gap and position.rules.target is not None:  # either choice has the same chance
        best_draws = choice.drew
    if choice.drew == best_draws:
        return Decision(position.score, choice.drew, best_draws, Fraction(0))
    return Decision(position.score, choice.drew, best_draws, gap, max(drawing, Fraction(position.payoff)))
