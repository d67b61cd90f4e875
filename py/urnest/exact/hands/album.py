"""A sticker album: so many different kinds, where cards are put back and the kinds to find are equally common."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import takewhile
from math import expm1, gcd, lcm, log, log1p
from operator import add, mul, sub
from typing import NamedTuple

from urnest.exact.core.work import Work
from urnest.exact.hands.endless import Pattern, Patterns
from urnest.exact.hands.goals import Goal, options
from urnest.exact.hands.only_sets import SLOT_BITS_PER_STEP, SLOT_PRICE, weights_within
from urnest.exact.hands.sequences import rough_share
from urnest.exact.hands.sets import Different

NEGLIGIBLE = log(1e-17)
FAINTEST = 1e-30
DRAW_PRICE = 8  # steps of the work budget


class Album(NamedTuple):
    """It is filled by `lacking` of the `new` kinds, which have `size` cards each. The `spare` cards are of no use."""

    lacking: int
    new: int
    size: int
    spare: int

    @property
    def cards(self) -> int:
        return self.spare + self.new * self.size

    def misses(self, work: Work) -> Patterns:
        """The sequences with too few different kinds."""
        work.spend(self.lacking * (SLOT_PRICE + self.new // SLOT_BITS_PER_STEP))
        return {Pattern(0, free): times for free, times in self._terms()}

    def mean_wait(self) -> Fraction:
        """While k kinds are still to find, one of them comes once in cards / (k · size) draws."""
        to_find = range(self.new - self.lacking + 1, self.new + 1)
        common = lcm(*to_find)
        return Fraction(self.cards * sum([common // kinds for kinds in to_find]), self.size * common)

    def rough_chance(self, draws: int, work: Work) -> float:
        """Right to 15 decimal places. By Bonferroni's inequalities, the first term left out bounds the error."""

        def tells(term: tuple[int, int]) -> bool:
            free, times = term
            return free > 0 and log(abs(times)) + draws * log(free / self.cards) > NEGLIGIBLE

        if self._is_hopeless(draws):
            return 0
        telling = {Pattern(0, free): times for free, times in takewhile(tells, self._terms())}
        return 1 - rough_share(telling, self.cards, draws, work)

    def possible_kinds(self, draws: int) -> range:
        return range(0 if self.spare or not draws else 1, min(self.new, draws) + 1)

    def rough_kinds(self, draws: int, work: Work) -> dict[int, float]:
        """The chance of finding each number of the new kinds, a draw at a time. The faintest are left out."""
        finds = [(self.new - found) * self.size / self.cards for found in range(self.new + 1)]
        fewest, row = 0, [1.0]
        for _ in range(draws):
            if fewest == self.new:
                break
            work.spend(len(row) // 2 + DRAW_PRICE)
            moving = list(map(mul, row, finds[fewest : fewest + len(row)]))
            row = list(map(add, [*map(sub, row, moving), 0], [0, *moving]))
            if row[-1] < FAINTEST:
                row.pop()
            if row[0] < FAINTEST:
                fewest, row = fewest + 1, row[1:]
        return dict(enumerate(row, fewest))

    def _terms(self) -> Iterator[tuple[int, int]]:
        """The cards that a sequence keeps within, from the most to the fewest, and how often it is counted."""
        for kinds, times in weights_within(self.new, self.lacking - 1):
            yield self.spare + kinds * self.size, times

    def _is_hopeless(self, draws: int) -> bool:
        """By Chernoff's bound, which holds since finding one kind makes the others no likelier."""
        if draws < self.lacking or self.size == self.cards:
            return draws < self.lacking
        log_missed = draws * log1p(-self.size / self.cards)
        found, wanted, unwanted = -expm1(log_missed), self.lacking / self.new, self.new - self.lacking
        bound = self.lacking * log(found / wanted) + (unwanted and unwanted * (log_missed - log(1 - wanted)))
        return found < wanted and bound < NEGLIGIBLE


def album_of(goal: Goal, bag: Mapping[str, int], wild: Collection[str], held: Counter[str]) -> Album | None:
    """None unless that is all that the goal asks, no wild can be drawn, and it is neither filled nor beyond hope."""
    wanted = [option.cards for option in options(goal) if isinstance(option, Different)]
    if len(wanted) < len(options(goal)) or any(bag[kind] for kind in wild):
        return None
    lacking = min(wanted) - sum([count if kind in wild else 1 for kind, count in held.items()])
    new = [size for kind, size in bag.items() if size and kind not in held]
    if len(set(new)) != 1 or not 0 < lacking <= len(new):
        return None
    spare = sum([bag[kind] for kind in held])
    common = gcd(new[0], spare)
    return Album(lacking, len(new), new[0] // common, spare // common)
