"""The shortcuts for many draws with replacement, against listing every sequence."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from math import comb
from operator import and_, or_
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exact.hands.test_chance import COIN, KINDS, bags, every_hand, goals, met, wilds
from tests.exact.hands.test_tally import by_listing
from urnest import different, need, tally
from urnest.exact.core.powers import polynomial_power, share, sum_of_powers
from urnest.exact.core.work import Work
from urnest.exact.hands import put_back
from urnest.exact.hands.album import Album
from urnest.exact.hands.chance import odds_of
from urnest.exact.hands.planning import draws_needed

ALBUM = dict.fromkeys(map(str, range(1000)), 1)
even_bags = st.builds(
    lambda size, others: dict.fromkeys("abc", size) | dict(zip("dw", others, strict=True)),
    st.integers(1, 2),
    st.tuples(st.integers(0, 2), st.sampled_from([0, 0, 1])),
)
held_cards = st.lists(st.sampled_from(KINDS), max_size=3)


@given(st.integers(1, 60), st.integers(0, 40), st.integers(0, 50), st.integers(1, 6), st.integers(0, 50))
def test_a_share_is_in_lowest_terms(base, exponent, rest, factor, copies):
    ways = rest * factor**copies
    found, expected = share(ways, base**exponent, base, Work("")), Fraction(ways, base**exponent)
    assert found.as_integer_ratio() == expected.as_integer_ratio()


@given(st.dictionaries(st.integers(0, 12), st.integers(-9, 9)), st.integers(0, 5))
def test_a_sum_of_powers_is_the_plain_sum(times, exponent):
    assert sum_of_powers(times, exponent, Work("")) == sum(each * base**exponent for base, each in times.items())


@given(bags, st.lists(st.integers(-1, 2), min_size=5, max_size=5), st.integers(1, 3), st.integers(1, 4))
def test_the_totals_of_rolls_match_every_sequence(bag, scores, stride, draws):
    points = {kind: 5 + stride * score for kind, score in zip(KINDS, scores, strict=True)}
    expected = by_listing(bag, points, draws, False, lambda hand: True, True)
    found = tally(bag, points, draws=draws, replace=True)
    assert found == expected
    assert found.mean == sum(total * chance for total, chance in expected.items())


@given(even_bags, st.integers(-2, 2), st.integers(1, 4))
def test_equal_kinds_scored_once_match_every_sequence(bag, score, draws):
    points = dict.fromkeys("abc", score)
    expected = by_listing(bag, points, draws, True, lambda hand: True, True)
    assert tally(bag, points, draws=draws, once=True, replace=True) == expected


def check_patterns(bag, goal, wild, held):
    expected = []
    for draws in range(4):
        hands = every_hand(bag, draws, replace=True)
        meeting = Counter({hand: ways for hand, ways in hands.items() if met(goal, [*hand, *held], wild)})
        expected.append(Fraction(meeting.total(), hands.total()))
    odds = odds_of(bag, goal, wild=wild, held=held, replace=True)
    with patch.object(put_back, "FEW_DRAWS", -1):
        assert [odds.rough_chance(draws) for draws in range(4)] == pytest.approx(expected, abs=1e-15)
        assert odds.chances(range(4)) == expected
        with patch("urnest.exact.hands.sequences.LENGTHS_PER_POINT", 0):
            assert odds.chances(range(4)) == expected


@settings(max_examples=40)
@given(bags, goals, wilds, held_cards)
def test_patterns_match_every_sequence(bag, goal, wild, held):
    check_patterns(bag, goal, wild, held)


@settings(max_examples=60)
@given(even_bags, st.integers(1, 4), wilds, held_cards)
def test_an_album_matches_every_sequence(bag, kinds, wild, held):
    check_patterns(bag, different(kinds), wild, held)


@given(bags, st.lists(st.text(KINDS, min_size=1, max_size=3), min_size=1, max_size=4), held_cards)
def test_checklists_match_every_sequence(bag, lists, held):
    goal = reduce(or_, (reduce(and_, (need(1, kind) for kind in kinds)) for kinds in lists))
    check_patterns(bag, goal, [], held)


def test_an_album_of_a_thousand_stickers():
    odds = odds_of(ALBUM, different(1000), replace=True)
    assert odds.mean_wait() == sum(Fraction(1000, left) for left in range(1, 1001))
    # The chances that a sticker is missing, that two are, and so on, soon fade.
    roughly = sum((-1) ** gone * comb(1000, gone) * (1 - gone / 1000) ** 10_000 for gone in range(20))
    assert float(odds.chances([10_000])[0]) == pytest.approx(roughly, abs=1e-12)
    assert odds.rough_chance(10_000) == pytest.approx(roughly, abs=1e-12)
    assert odds.rough_chance(1_500) == pytest.approx(0, abs=1e-15)


@given(st.integers(1, 150), st.integers(0, 40), st.integers(1, 3), st.integers(0, 9), st.floats(0, 1))
def test_an_albums_rough_figures_match_its_exact_ones(lacking, unwanted, size, spare, length):
    album, work = Album(lacking, lacking + unwanted, size, spare), Work("")
    draws = int(length**2 * 12 * album.new)
    exact = 1 - Fraction(
        sum(times * free**draws for (_, free), times in album.misses(work).items()), album.cards**draws
    )
    assert album.rough_chance(draws, work) == pytest.approx(exact, abs=1e-15)
    found = album.rough_kinds(draws, work)
    assert sum(share for kinds, share in found.items() if kinds >= lacking) == pytest.approx(exact, abs=1e-12)


def test_a_target_that_an_album_only_just_misses_takes_one_more_draw():
    odds = odds_of(dict.fromkeys("abcdef", 1), different(6), replace=True)
    assert [draws_needed(odds, odds.chance(40) + more) for more in (0, Fraction(1, 10**30))] == [40, 41]


@given(st.lists(st.sampled_from([0, 1, 1, 1, 1, 1, 1, 2]), max_size=14), st.integers(1, 3), st.integers(0, 4))
def test_a_polynomials_power_is_its_repeated_product(higher, lowest, exponent):
    terms, product = {degree: times for degree, times in enumerate([lowest, *higher]) if times}, Counter({0: 1})
    for _ in range(exponent):
        before, product = product, Counter()
        for degree, times in terms.items():
            product.update({place + degree: ways * times for place, ways in before.items()})
    assert polynomial_power(terms, exponent) == [product[place] for place in range(max(product) + 1)]


def test_the_stickers_to_buy_for_an_even_chance():
    odds = odds_of(ALBUM, different(1000), replace=True)
    enough = draws_needed(odds, Fraction(1, 2))
    assert odds.rough_chance(enough - 1) < 0.5 < odds.rough_chance(enough)


def test_the_curve_for_a_thousand_tosses():
    curve = odds_of(COIN, need(450, "heads"), replace=True).chances(range(1001))
    for tosses in (449, 450, 900, 1000):
        assert curve[tosses] == Fraction(sum(comb(tosses, heads) for heads in range(450, tosses + 1)), 2**tosses)


def test_needs_that_outnumber_the_draws_are_no_work():
    goal = need(5_000, "heads") & need(5_000, "tails")
    assert odds_of(COIN, goal, replace=True).chances(range(100)) == [0] * 100


def test_a_hundred_twenty_sided_dice():
    faces = {str(face): face for face in range(1, 21)}
    totals = tally(dict.fromkeys(faces, 1), faces, draws=100, replace=True)
    middling = sum((-1) ** over * comb(100, over) * comb(1049 - 20 * over, 99) for over in range(48))
    assert (len(totals), totals[1050]) == (1901, Fraction(middling, 20**100))
