"""A reshuffle, actions and a busting card that counts: in fractions, in floats and simulated, against brute force."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.exact.stopping.at_a_table import Table
from tests.numeric.test_solved import chances, close
from tests.simulate.test_best_play import check_exact, check_floats
from urnest import Bonus, Card, InputError, LimitError, Modifier, Save, best_play, numeric
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import BLANK, JOKER
from urnest.exact.stopping.play import solve
from urnest.exact.stopping.rules import Rules

FREEZE, FLIP = Modifier(stops=True), Modifier(draws=3)
HALF = Fraction(1, 2)
NUMBERS = [Card(n, str(n)) for n in range(13) for _ in range(n or 1)]
FLIP_SEVEN = {"limits": {str(n): 1 for n in range(13)}, "bonus": Bonus(7, 15)}

scoring = st.builds(Card, st.integers(-2, 8), st.sampled_from([None, "a", "a", "b"]), st.integers(1, 2))
plain = scoring | st.sampled_from([Save(), Save(), BLANK, Modifier(plus=4), Modifier(times=2), JOKER])
actions = st.sampled_from([FREEZE, FLIP, FLIP, Modifier(draws=1), Modifier(draws=2)])
seeds = st.integers(0, 99).map(Random)


def games(cards, *, deck=5, discards=4, counts=(False, False, True)):
    return st.fixed_dictionaries(
        {
            "cards": st.lists(cards, min_size=1, max_size=deck),
            "discards": st.lists(cards, min_size=min(discards, 1), max_size=discards),
            "limits": st.dictionaries(st.sampled_from("ab"), st.integers(1, 3)),
            "bonus": st.none() | st.builds(Bonus, st.integers(2, 5), st.integers(-5, 20)),
            "bust_keeps": st.sampled_from([0, HALF]),
            "bust_counts": st.sampled_from(counts),
            "target": st.none() | st.integers(0, 20),
        }
    )


def rules_of(game):
    return Rules.checked(**{"jokers": 0, "bonus": None, **game})


@st.composite
def cut_short(draw, games):
    """Other players may take some of the deck."""
    game = draw(games)
    return game | {"reshuffle_after": draw(st.none() | st.integers(1, len(game["cards"])))}


reshuffles = cut_short(games(plain))
only_actions = games(plain | actions, deck=8, discards=0, counts=[False])
any_game = (
    reshuffles | only_actions | cut_short(games(plain | actions)) | games(plain, deck=7, discards=0, counts=[True])
)

# Which card the save cancels depends on their order, and both come round again.
RECYCLING = {"cards": [Card(1, "a"), Card(6, "a"), Save(), BLANK], "discards": [Card(9), Card(8)], "limits": {"a": 1}}
STACKED = {"cards": [Card(4, "a"), Card(4, "a"), Card(2), Card(7), Card(1), FLIP, FLIP, FREEZE], "limits": {"a": 1}}


@given(any_game, seeds)
@example(RECYCLING, Random(1))
@example(STACKED, Random(1))
def test_fractions_match_brute_force(game, rng):
    play, twin = best_play(**game), Table(**game)
    assert (play.value, dict(play.scores)) == (twin.value(twin.start), twin.scores())
    for turned, seat in twin.along(rng):
        advice = play.advice(turned)
        assert (advice.draw, advice.draw_value) == (twin.draws(seat), twin.draw_value(seat))
        assert (advice.stop_value, advice.bust_chance) == (twin.stop_value(seat), twin.bust_chance(seat))


@given(any_game, seeds)
@example(RECYCLING, Random(1))
@example(STACKED, Random(1))
def test_floats_match_brute_force(game, rng):
    rules, twin = rules_of(game), Table(**game)
    for turned, seat in twin.along(rng):
        assert numeric.solve(rules, turned).draw_value == close(twin.draw_value(seat))


@given(reshuffles)
@example(RECYCLING)
def test_each_draw_matches_brute_force(game):
    rules, twin = rules_of(game), Table(**game)
    expected, choices = Counter(), defaultdict(set)
    for cards, seat, chance in twin.met():
        score = twin.score(seat)
        if seat.ending != "bust":
            choices[cards, score].add(twin.draws(seat))
            expected[cards, "carries on" if twin.draws(seat) else ("stops", score)] += chance
            continue
        expected[cards, "busts"] += chance
        if score:
            expected[cards, ("paid", score)] += chance
    in_floats = numeric.solve(rules, whole=True)
    assert in_floats.scores == close(twin.scores())
    for solved in solve(rules, silent), in_floats:
        assert chances(solved.rounds()) == close(dict(expected))
        assert not rules.discards or solved.choices() == choices


@settings(max_examples=40)
@given(reshuffles)
@example(RECYCLING)
@example({"cards": [Card(3, "a"), Card(9, "a"), Card(1)], "limits": {"a": 1}, "bust_keeps": HALF, "bust_counts": True})
def test_the_simulation_agrees(game):
    rules = rules_of(game)
    check_exact(rules)
    check_floats(rules)


def test_the_chip_that_bursts_the_pot_counts():
    bag = [Card(1, "white")] * 4 + [Card(2, "white", 2)] * 2 + [Card(3, "white", 3), Card(1), Card(1)]
    game = {"cards": bag, "limits": {"white": 7}, "bust_keeps": HALF, "bust_counts": True}
    twin = Table(**game)
    assert best_play(**game).value == twin.value(twin.start) > Fraction(2176, 315)


def test_a_deck_that_cannot_run_out_keeps_its_quick_solver():
    assert not Rules.checked(NUMBERS[:30], 0, **FLIP_SEVEN, discards=NUMBERS[30:]).discards
    assert not Rules.checked([Card(n, str(n)) for n in range(7)], 0, **FLIP_SEVEN, discards=[5]).discards
    assert Rules.checked([Card(n, str(n)) for n in range(6)], 0, **FLIP_SEVEN, discards=[5]).discards


def test_a_large_game_with_actions_has_advice_but_no_scores():
    others = [*(Modifier(plus=n) for n in (2, 4, 6, 8, 10)), Modifier(times=2), *[Save()] * 3]
    hand = [Card(n, str(n)) for n in range(5)]
    alone = Rules.checked([*NUMBERS, *others, *[FREEZE, FLIP] * 3], 0, **FLIP_SEVEN)
    given_away = Rules.checked([*NUMBERS, *others, *[BLANK] * 6], 0, **FLIP_SEVEN)
    assert 10 < numeric.solve(alone, hand).draw_value < numeric.solve(given_away, hand).draw_value
    with pytest.raises(LimitError, match="no list of its scores"):
        numeric.solve(alone, hand, whole=True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Modifier(plus=1, draws=3), "nothing else"),
        (lambda: Modifier(draws=3, stops=True), "nothing else"),
        (lambda: Modifier(draws=11), "at most 10"),
        (lambda: best_play([1], bust_counts="yes"), "bust_counts"),
        (lambda: best_play([1], discards="12"), "list"),
        (lambda: best_play([1, 2], reshuffle_after=1), "needs some discards"),
        (lambda: best_play([1, 2], discards=[3], reshuffle_after=3), "at most 2"),
        (lambda: best_play([1, FREEZE]).advice([FREEZE]), "over"),
        (lambda: best_play([1, 2], discards=[3]).advice([3]), "no card “3”"),
        (lambda: best_play(range(1, 40), discards=[JOKER], reshuffle_after=2), "through the reshuffle"),
        (lambda: numeric.solve(Rules.checked([1, *[FLIP] * 40], 0, None, None)), "too many actions"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
