"""The NumPy solver against the exact one, to nine digits."""

from collections import Counter
from fractions import Fraction
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from urnest import Bonus, Card, InputError, Modifier, Save, numeric
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import BLANK, JOKER, MOST_POINTS
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.play import Play, solve
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.size import size
from urnest.numeric import grid


def game(cards, *, jokers=0, limits=None, bonus=None, bust_keeps=0, target=None):
    return Rules.checked(cards, jokers, limits, bonus, bust_keeps, target)


def with_copies(cards, **sizes):
    rows = st.lists(st.tuples(cards, st.integers(1, 3)), **sizes)
    return rows.map(lambda rows: [card for card, copies in rows for _ in range(copies)])


scoring = st.builds(Card, st.integers(-4, 9), st.sampled_from([None, "a", "a", "b"]), st.integers(0, 3))
modifiers = st.builds(Modifier, st.integers(-3, 6), st.integers(0, 3))
decks = st.tuples(
    with_copies(scoring, max_size=4),
    with_copies(modifiers, max_size=2),
    st.lists(st.sampled_from([Save(), Save(), BLANK, JOKER]), max_size=6),
).map(lambda parts: [card for part in parts for card in part])
games = st.builds(
    game,
    decks.filter(bool),
    limits=st.dictionaries(st.sampled_from(["a", "b", "joker"]), st.integers(0, 4)),
    bonus=st.none() | st.builds(Bonus, st.integers(1, 5), st.integers(-5, 20)),
    bust_keeps=st.sampled_from([0, 0, Fraction(1, 2), Fraction(2, 3), 1]),
    target=st.none() | st.integers(-3, 30),
)


def close(expected):
    return pytest.approx(expected, rel=1e-10, abs=1e-12)


def positions_in(rules, order):
    """Each position at which there is a choice, as these cards are turned."""
    for cards in range(len(order)):
        position = Position(rules, order[:cards])
        if position.over:
            return
        yield position


def agree(rules, order):
    exact, opening = Play(rules, solve(rules, silent)), numeric.solve(rules, whole=True)
    assert opening.value == close(exact.value)
    assert opening.scores == close(dict(exact.scores))
    earlier = [opening]
    for position in positions_in(rules, order):
        advice, solved = exact.advice(position.turned), numeric.solve(rules, position.turned)
        earlier.append(solved)
        assert solved.draw_value == close(advice.draw_value)
        assert (solved.draw_value > position.payoff) == advice.draw
        assert {each.draws(position) for each in earlier} == {advice.draw}


@given(games, st.data())
def test_value_scores_and_advice_match_fractions(rules, data):
    agree(rules, data.draw(st.permutations(rules.cards)))


@settings(max_examples=25)
@given(games)
def test_small_blocks_give_the_same_answers(rules):
    with patch("urnest.exact.stopping.size.CELLS_IN_A_BLOCK", 5):
        agree(rules, rules.cards[:1])


def chances(rounds):
    found = Counter()
    for cards, draw in enumerate(rounds):
        counts = {"busts": draw.busts, "carries on": draw.carries_on}
        counts |= {("stops", score): deals for score, deals in draw.stops.items()}
        counts |= {("paid", score): deals for score, deals in draw.paid.items()}
        found.update({(cards, what): deals / draw.deals for what, deals in counts.items() if deals})
    return dict(found)


@given(games)
def test_rounds_and_choices_match_fractions(rules):
    exact, solved = solve(rules, silent), numeric.solve(rules, whole=True)
    assert chances(solved.rounds()) == close(chances(exact.rounds()))
    if isinstance(exact, Induction):
        assert solved.choices() == exact.choices()


@given(games, st.data())
def test_the_size_counts_the_hands_that_are_listed(rules, data):
    for position in positions_in(rules, data.draw(st.permutations(rules.cards))[:4]):
        listed = grid.Grid(position)
        list(listed.listing())
        assert size(position) == ([len(layer) for layer in listed.layers], listed.extras.count)


EDGES = {
    "huge scores": game([MOST_POINTS] * 3 + [-MOST_POINTS + 1, Modifier(times=10**6)], jokers=1, bust_keeps=0.999999),
    "huge weights": game([Card(n, "a", MOST_POINTS // 2) for n in range(1, 7)] + [Save()], limits={"a": MOST_POINTS}),
    "no weight": game(
        [Card(5, "a", 0), Card(3, "a", MOST_POINTS), Card(4, "a", MOST_POINTS)], limits={"a": MOST_POINTS}
    ),
    "64-bit keys": game(range(1, 41), jokers=9, bonus=Bonus(2, 5)),
    "longer keys": game(range(1, 71), jokers=30, bonus=Bonus(2, 5)),
    "red and black": game([1, -1] * 26),
    "only blanks": game([BLANK, BLANK]),
    "a huge loss that never scores": game(
        [Modifier(plus=3), Modifier(times=10**6), Modifier(plus=4), Card(-MOST_POINTS, "a")]
    ),
}


@pytest.mark.parametrize("name", EDGES)
def test_games_at_the_edges(name):
    rules = EDGES[name]
    agree(rules, rules.cards[:4])


def test_many_positions_are_asked_about_at_once():
    rules = game([2, 9, Save()], jokers=2)
    hands = [[Card(2)], [Card(9)], [Card(9), Save()], [Card(9), Save(), JOKER]]
    turned = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0]], np.int32)
    saved, has_save = np.array([0, 0, 0, 1], np.int32), np.array([False, False, True, False])
    exact = Play(rules, solve(rules, silent))
    expected = [exact.advice(hand).draw for hand in hands]
    assert numeric.solve(rules).draws_many(turned, saved, has_save).tolist() == expected == [True, False, True, False]


@pytest.mark.parametrize("whole", [False, True])
def test_the_share_done_rises_to_one_in_small_steps(whole):
    shares = list(numeric.solving(game([*range(-8, 9), Modifier(times=2), Save()], jokers=1), whole=whole))
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert max(np.diff(shares)) < 0.2


def test_a_finished_game_has_nothing_to_solve():
    with pytest.raises(InputError, match="over"):
        numeric.solve(game([1], jokers=1), [JOKER])
