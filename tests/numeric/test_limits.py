"""Which solver a game goes to, and which games are refused."""

import pytest

from tests.numeric.test_solved import game
from urnest import Bonus, Card, LimitError, Modifier, Save, numeric
from urnest.exact.stopping.cards import BLANK
from urnest.exact.stopping.size import beyond_fractions
from urnest.numeric import outcomes

NUMBERS = [Card(n, str(n)) for n in range(13) for _ in range(n or 1)]
SPECIALS = [*(Modifier(plus=n) for n in (2, 4, 6, 8, 10)), Modifier(times=2), *[Save()] * 3, *[BLANK] * 6]
FLIP_SEVEN = {"limits": {str(n): 1 for n in range(13)}, "bonus": Bonus(7, 15)}

TOO_LARGE = {
    "hands": game(range(-20, 21), jokers=1),
    "hands under one limit": game([Card(n, "load", n) for n in range(1, 100)], limits={"load": 900}),
    "kinds": game(range(-500, 500), jokers=1, bonus=Bonus(2, 5)),
    "modifiers": game([Modifier(plus=n) for n in range(1000)], jokers=1),
    "saves": game([1, *[Save()] * 999], jokers=1000),
    "a wide layer": game((NUMBERS + SPECIALS) * 2, **FLIP_SEVEN),
    "many short steps": game([1, Modifier(plus=1)] * 500, jokers=3),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_game_too_large_is_refused_before_any_work(name):
    with pytest.raises(LimitError, match="even in floating point"):
        next(numeric.solving(TOO_LARGE[name]))
    assert not beyond_fractions(TOO_LARGE[name]), "fractions should still get their try"


def test_only_large_games_with_special_cards_skip_fractions():
    whole_deck = game(NUMBERS + SPECIALS, **FLIP_SEVEN)
    assert beyond_fractions(whole_deck)
    assert beyond_fractions(whole_deck, NUMBERS[:2])
    assert not beyond_fractions(whole_deck, [Card(n, str(n)) for n in range(5)])
    assert not beyond_fractions(game([*NUMBERS, Save()], **FLIP_SEVEN))
    assert not beyond_fractions(game(range(1, 21), jokers=1))


def test_too_many_scores_are_refused_but_the_value_is_not(monkeypatch):
    monkeypatch.setattr(outcomes, "MOST_TALLIES", 5)
    rules = game([1, 2, 4, 8, 16], jokers=1)
    assert numeric.solve(rules).value > 0
    with pytest.raises(LimitError, match="different scores"):
        numeric.solve(rules, whole=True)


def test_too_many_blanks_to_follow_still_give_the_scores():
    solved = numeric.solve(game([*(2**n for n in range(14)), *[BLANK] * 980], jokers=1), whole=True)
    assert sum(solved.scores.values()) == pytest.approx(1)
    for draw_by_draw in solved.rounds, solved.choices:
        with pytest.raises(LimitError, match="blanks"):
            draw_by_draw()
