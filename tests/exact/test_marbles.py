from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import twins
from urnest import InputError, LimitError, find_bags
from urnest.exact.marbles import evenest, one_of_each


@given(st.integers(2, 6), st.data())
def test_bags_match_brute_force(colors, data):
    total = data.draw(st.integers(colors, {2: 80, 3: 45, 4: 28, 5: 19, 6: 16}[colors]))
    every = twins.bags(total, colors)
    target = data.draw(st.sampled_from(sorted(every.values())) | st.fractions(0, max(every.values())) | st.just(1))
    below = max((chance for chance in every.values() if chance < target), default=None)
    above = min((chance for chance in every.values() if chance > target), default=None)
    found = find_bags(total=total, colors=colors, chance=target)
    expected = [tuple(bag for bag in every if every[bag] == chance) for chance in (target, below, above)]
    assert [found.exact, *found.nearest] == expected
    assert one_of_each(evenest(total, colors)) == max(every.values())


@pytest.mark.parametrize("bag", [(20_001, 35_000, 44_999), (300, 450, 550, 700), (10, 20, 30, 40, 45, 55)])
def test_reach(bag):
    reports = []
    found = find_bags(total=sum(bag), colors=len(bag), chance=one_of_each(bag), progress=lambda *at: reports.append(at))
    assert bag in found.exact
    assert reports == sorted(reports)
    assert len(reports) > 10


def test_refusals():
    with pytest.raises(InputError, match="float"):
        find_bags(total=100, colors=3, chance=0.2)
    with pytest.raises(InputError, match="at least 3"):
        find_bags(total=2, colors=3, chance=Fraction(1, 5))
    with pytest.raises(LimitError, match="300"):
        find_bags(total=10**6, colors=6, chance=Fraction(1, 100))
