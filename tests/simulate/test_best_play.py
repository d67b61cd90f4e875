"""Each solver's best play, tried on shuffles. The simulated scores must be the ones that it worked out."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from urnest import Bonus, Card, Modifier, Save, numeric
from urnest.app.charts.scales import as_shares
from urnest.app.shared.card_table.experiment import played
from urnest.app.simulation.experiments import Series
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import BLANK
from urnest.exact.stopping.play import final_scores, solve
from urnest.exact.stopping.rules import Rules
from urnest.simulate.trials import play_chunk

RUNS = 20_000
NUMBERS = [Card(n, str(n)) for n in range(5) for _ in range(n or 1)]
SPECIALS = [Modifier(plus=4), Modifier(times=2), Save(), Save(), BLANK]
SMALL_FLIP = NUMBERS + SPECIALS, 0, {str(n): 1 for n in range(5)}, Bonus(4, 5)

any_card = st.one_of(st.builds(Card, st.integers(-3, 9), st.sampled_from([None, None, "a"])), st.sampled_from(SPECIALS))
games = st.builds(
    Rules.checked,
    st.lists(any_card, min_size=1, max_size=7),
    st.integers(0, 3),
    st.fixed_dictionaries({"joker": st.integers(0, 2), "a": st.integers(0, 1)}),
    st.none() | st.builds(Bonus, st.integers(1, 4), st.integers(-3, 9)),
    st.sampled_from([0, Fraction(1, 2)]),
    st.none() | st.integers(0, 20),
)


def check(rules, strategy, shares):
    tally = play_chunk(played(rules, strategy), RUNS, 1)
    assert sum(tally.values()) == RUNS
    assert not Series("", Fraction(0), shares, None).strays(tally)


def check_exact(rules):
    strategy = solve(rules, silent)
    check(rules, strategy, as_shares(final_scores(strategy.rounds())))


def check_floats(rules):
    strategy = numeric.solve(rules, whole=True)
    check(rules, strategy, strategy.scores)


@pytest.mark.parametrize(
    "rules",
    [
        Rules.checked([*range(1, 14)] * 4, 2, {"joker": 1}, None),
        Rules.checked([*range(1, 9), BLANK], 4, {"joker": 2}, None, Fraction(1, 2)),
        Rules.checked(range(1, 41), 3, {"joker": 1}, None, target=500),
        Rules.checked(range(1, 41), 1, None, None, target=500),
        Rules.checked(range(41), 0, None, None),
    ],
    ids=["an extra life", "two lives and a bust that pays", "a life and a target", "a target", "no joker"],
)
def test_a_stop_rule_is_followed_however_many_hands_there_are(rules):
    check_exact(rules)


@pytest.mark.parametrize("check_solver", [check_exact, check_floats])
@pytest.mark.parametrize(("keeps", "target"), [(0, None), (Fraction(1, 2), None), (0, 15)])
def test_a_small_flip_seven(check_solver, keeps, target):
    check_solver(Rules.checked(*SMALL_FLIP, keeps, target))


@settings(max_examples=40)
@given(games)
def test_any_small_game(rules):
    check_exact(rules)
    check_floats(rules)
