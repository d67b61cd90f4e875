"""Two shortcuts to the totals of points, for when each card is put back, as if the bag were a die.

Each gives None where it does not apply, or where dealing one group at a time may do better.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import comb, gcd

from urnest.exact.core.distribution import Distribution
from urnest.exact.core.powers import SHARE_BITS_PER_STEP, polynomial_power, power, share
from urnest.exact.core.work import FRACTION_PRICE, Work

# Prices, in steps of the work budget.
TERM_BITS_PER_STEP = 3_000
DIFFERENCE_BITS_PER_STEP = 8_000


class Rolled(Distribution):
    """The ways to each total, out of a power of `sides`. A chart needs no more, so fractions are made on first use."""

    def __init__(self, ways: Mapping[int, int], sides: int, work: Work, *, mean: Fraction | None = None) -> None:
        self.ways = {total: ways[total] for total in sorted(ways) if ways[total]}
        self._sides, self._every, self._known_mean = sides, sum(ways.values()), mean
        work.spend(len(self.ways) * (FRACTION_PRICE + self._every.bit_length() // SHARE_BITS_PER_STEP))

    @cached_property
    def _chances(self) -> dict[int, Fraction]:  # type: ignore[override]
        return {total: share(ways, self._every, self._sides, Work("")) for total, ways in self.ways.items()}

    def __iter__(self) -> Iterator[int]:
        return iter(self.ways)

    def __len__(self) -> int:
        return len(self.ways)

    def __repr__(self) -> str:
        return repr(Distribution(self))


def totals_of_rolls(bag: Mapping[str, int], points: Mapping[str, int], draws: int, work: Work) -> Distribution | None:
    """Write one draw as a polynomial, with a term x**points for each card. Its power counts the ways to each total."""
    faces: Counter[int] = Counter()
    for name, count in bag.items():
        if count:
            faces[points.get(name, 0)] += count
    lowest = min(faces)
    stride, common = gcd(*(score - lowest for score in faces)) or 1, gcd(*faces.values())
    terms = {(score - lowest) // stride: count // common for score, count in faces.items()}
    sides, places = sum(terms.values()), draws * max(terms) + 1
    price = places * (len(terms) + 2) * (1 + draws * (sides - 1).bit_length() // TERM_BITS_PER_STEP)
    # With points far apart, most places are totals that no hand has.
    if price > work.left // 2 or places > comb(draws + len(terms) - 1, draws):
        return None
    work.spend(price)
    ways = {draws * lowest + place * stride: each for place, each in enumerate(polynomial_power(terms, draws))}
    mean = Fraction(draws * sum(score * count for score, count in faces.items()), faces.total())
    return Rolled(ways, sides, work, mean=mean)


def totals_scored_once(
    bag: Mapping[str, int], points: Mapping[str, int], draws: int, work: Work
) -> Distribution | None:
    """For kinds that are equally common, and score the same.

    List the sequences that keep within 0, 1, 2... given kinds. Their nth difference counts those with all of n kinds.
    """
    scoring = [(bag[name], score) for name, score in points.items() if bag[name]]
    if len(set(scoring)) != 1:
        return None
    (size, score), total, most = scoring[0], sum(bag.values()), min(len(scoring), draws)
    others = total - size * len(scoring)
    price = (most + 1) ** 2 * (1 + draws * total.bit_length() // DIFFERENCE_BITS_PER_STEP) // 2
    if price > work.left:
        return None
    work.spend(price)
    ways = {}
    within = [power(others + kinds * size, draws, work) for kinds in range(most + 1)]
    for kinds in range(most + 1):
        ways[kinds * score] = comb(len(scoring), kinds) * within[0]
        within = [more - fewer for fewer, more in pairwise(within)]
    return Rolled(ways, total, work)
