"""The chance of each outcome."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import TypeVar

C = TypeVar("C", Fraction, float)


class SortedChances(Mapping[int, C]):
    """What exact and floating-point distributions have in common."""

    def __init__(self, chances: Mapping[int, C]) -> None:
        self._chances: dict[int, C] = {outcome: chances[outcome] for outcome in sorted(chances) if chances[outcome]}

    def __getitem__(self, outcome: int) -> C:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._chances})"


class Distribution(SortedChances[Fraction]):
    """A sorted, read-only mapping from outcome to chance, without zero chances."""

    def __init__(self, chances: Mapping[int, Fraction], *, mean: Fraction | None = None) -> None:
        """A caller who knows the `mean` spares a sum of long fractions."""
        super().__init__(chances)
        self._known_mean = mean

    @cached_property
    def ways(self) -> dict[int, int]:
        """Whole numbers in proportion to the chances. Unlike fractions, they need no reducing as they are added up."""
        common = lcm(*{chance.denominator for chance in self.values()})
        return {outcome: chance.numerator * (common // chance.denominator) for outcome, chance in self.items()}

    @cached_property
    def mean(self) -> Fraction:
        if self._known_mean is not None:
            return self._known_mean
        return Fraction(sum(outcome * ways for outcome, ways in self.ways.items()), sum(self.ways.values()))
