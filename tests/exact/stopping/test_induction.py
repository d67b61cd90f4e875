"""No answer or refusal depends on what a solved game was asked before."""

import pytest

from urnest import Card, LimitError
from urnest.exact.core import work
from urnest.exact.core.work import silent
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

# Best play never draws from a deck of losses, so every position but the first is off its path.
LOSSES = Rules.checked(range(-8, 0), 0, None, None)
LONGEST_FIRST = [Position(LOSSES, map(Card, range(-turned, 0))) for turned in range(7, 0, -1)]


def outcome(ask, solver, position):
    try:
        return ask(solver, position)
    except LimitError:
        return "refused"


@pytest.mark.parametrize("ask", [Induction.draws, Induction.draw_value])
@pytest.mark.parametrize("budget", [300, 1000, 2000])
def test_each_question_stands_alone(monkeypatch, ask, budget):
    monkeypatch.setattr(work, "MOST_STEPS", budget)
    alone = [outcome(ask, Induction(Position(LOSSES), silent), position) for position in LONGEST_FIRST]
    assert alone[0] != "refused" == alone[-1]
    solver = Induction(Position(LOSSES), silent)
    for _ in range(3):
        assert [outcome(ask, solver, position) for position in LONGEST_FIRST] == alone


def test_positions_on_the_path_cost_nothing(monkeypatch):
    rules = Rules.checked([1] * 5 + [-1] * 5, 0, None, None)
    solver, behind = Induction(Position(rules), silent), Position(rules, [Card(-1)])
    value = solver.draw_value(behind)
    monkeypatch.setattr(work, "MOST_STEPS", 0)
    assert solver.draws(behind)
    assert solver.draw_value(behind) == value
