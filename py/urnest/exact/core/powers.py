"""Long powers, which count sequences of draws when each card is put back."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import gcd
from numbers import Rational
from typing import NamedTuple, cast

from urnest.exact.core.packed import product_price
from urnest.exact.core.work import FRACTION_PRICE, Work, fraction_price

SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43)
SHARE_BITS_PER_STEP = 200


class LowestTerms(NamedTuple):
    """`Fraction` takes a `Rational` as it is, without a long search for common factors."""

    numerator: int
    denominator: int


Rational.register(LowestTerms)


def power(base: int, exponent: int, work: Work) -> int:
    half = exponent * (base - 1).bit_length() // 2
    work.spend(product_price(half, half))
    found: int = base**exponent
    return found


def share(ways: int, sequences: int, base: int, work: Work) -> Fraction:
    """`ways` out of `sequences`, which is a power of `base`. So a short power of it holds all their common factors.

    >>> share(12, 6**4, 6, Work("Too long."))
    Fraction(1, 108)
    """
    if not ways:
        return Fraction(0)
    work.spend(FRACTION_PRICE + sequences.bit_length() // SHARE_BITS_PER_STEP)
    common, tried = 1, base**4
    while (more := gcd(ways, min(tried, sequences))) != common:
        work.spend(fraction_price(tried.bit_length()) - FRACTION_PRICE)
        common, tried = more, tried * tried
    return Fraction(cast(Rational, LowestTerms(ways // common, sequences // common)))


def sum_of_powers(times: Mapping[int, int], exponent: int, work: Work) -> int:
    """Each base to the same power, so many times. As 14ⁿ = 2ⁿ · 7ⁿ, its share joins that of 7, to use one long power.

    >>> sum_of_powers({14: 1, 7: -2, 0: 5}, 2, Work("Too long."))
    98
    """
    if not exponent:
        return sum(times.values())
    raised = cache(lambda factor: power(factor, exponent, work))
    owed = {1: 0, **times}
    for base in sorted(owed.keys() - {0, 1}, reverse=True):
        factor = next((prime for prime in SMALL_PRIMES if base % prime == 0 and base // prime in owed), base)
        so_many = owed.pop(base)
        work.spend(product_price(so_many.bit_length(), raised(factor).bit_length()))
        owed[base // factor] += so_many * raised(factor)
    return owed[1]


def polynomial_power(terms: Mapping[int, int], exponent: int) -> list[int]:
    """The coefficients of Pⁿ, where `terms` has P's by degree, from degree 0.

    Q = Pⁿ obeys P · Q′ = n · P′ · Q, which gives each of its coefficients from the few before it. A die's P has long
    runs of equal terms, and multiplying both sides by (1 − x)² leaves only the ends of those.

    >>> polynomial_power({0: 1, 1: 1}, 4)
    [1, 4, 6, 4, 1]
    """
    slope = {degree: degree * times for degree, times in terms.items()}  # x · P′
    sides = min(_side_by_side(terms, slope), _side_by_side(_flattened(terms), _flattened(slope)), key=len)
    found = [terms[0] ** exponent]
    for place in range(1, exponent * max(terms) + 1):
        weighted = [
            (exponent * right - left * (place - degree)) * found[place - degree]
            for degree, left, right in sides
            if degree <= place
        ]
        found.append(sum(weighted) // (place * terms[0]))
    return found


def _flattened(terms: Mapping[int, int]) -> Counter[int]:
    """The polynomial times (1 − x)²."""
    product: Counter[int] = Counter()
    for degree, times in terms.items():
        product.update({degree: times, degree + 1: -2 * times, degree + 2: times})
    return product


def _side_by_side(left: Mapping[int, int], right: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """Each degree above 0 at which either has a term, with both coefficients. They list the same degrees."""
    return [(degree, left[degree], right[degree]) for degree in left if degree and (left[degree] or right[degree])]
