"""How many ways are there to choose k cards that sum to s?

`rows[k]` is a packed row with a slot for each sum. Every sum is a multiple of the points' greatest common divisor, so
only those get a slot. Scores that go in and come out are always in points.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import comb, gcd

from urnest.exact.core.packed import first_slots, slot_width, unpack
from urnest.exact.stopping.crossings import by_columns
from urnest.exact.stopping.stages import ROWS_IN_A_STAGE, Stages, in_stages

# Limits on the time that counting takes, on the size of the rows, and on the scores that can be listed.
MOST_BIT_STEPS = 8 * 10**10
MOST_BITS = 4 * 10**8
MOST_SLOTS = 2 * 10**6

# It pays to turn the rows into columns for this many different cards, if they average at most this many slots apart.
MANY_KINDS = 80
WIDEST_GAP = 10


class Subsets:
    """The subsets of some cards, each of 0 points or more, that sum to less than `bound`.

    With `in_columns`, `counting` goes a card further, which `crossings` then needs. `below` cuts that off.
    """

    def __init__(self, points: list[int], bound: int, in_columns: bool = False) -> None:
        self.unit = gcd(*points) or 1
        self.steps = sorted(card // self.unit for card in points)  # the slots that each card moves a sum along
        self.in_columns = in_columns
        self.slots = self.slots_below(bound) + (self.steps[-1] if in_columns else 0)
        self.least = [0, *accumulate(self.steps)]  # the first slot that each row can use
        self.depth = bisect_left(self.least, self.slots)
        cards = len(points)
        self.width = slot_width(comb(cards, min(self.depth, cards // 2)) * max(self.slots, cards))

    @classmethod
    def for_crossings(cls, points: list[int], bound: int) -> "Subsets":
        """Set up for the quicker way to list `crossings`."""
        in_rows, kinds = cls(points, bound), len(set(points))
        if kinds < MANY_KINDS or in_rows.steps[-1] > WIDEST_GAP * kinds:
            return in_rows
        in_columns = cls(points, bound, in_columns=True)
        return in_columns if in_columns.fits() else in_rows

    def slots_below(self, bound: int) -> int:
        return max(0, -(-bound // self.unit))

    @property
    def bits(self) -> int:
        return self.depth * self.slots * self.width

    @property
    def bit_steps(self) -> int:
        """A measure of the time that counting takes."""
        return self.bits * len(self.steps)

    def fits(self, times_crossed: int = 1) -> bool:
        """Whether the rows can be counted, and their `crossings` listed that many times."""
        scores = times_crossed * self.depth * max(self.steps, default=0)
        return self.bits <= MOST_BITS and self.bit_steps <= MOST_BIT_STEPS and scores <= MOST_SLOTS

    @property
    def can_list_every_sum(self) -> bool:
        return self.depth * self.slots <= MOST_SLOTS

    def counting(self) -> Stages[list[int]]:
        """Add the cards one at a time, smallest first. Until the end, each row leaves out its empty first slots."""
        least, width = self.least[: self.depth], self.width
        rows = [0] * self.depth
        if rows:
            rows[0] = 1  # the empty subset
        masks = [first_slots(self.slots - first, width) for first in least]
        for done, step in enumerate(self.steps, 1):
            if step < self.slots:
                for k in range(min(done, self.depth - 1), 0, -1):
                    moved = rows[k - 1] << (step - self.steps[k - 1]) * width
                    rows[k] += moved & masks[k] if moved > masks[k] else moved  # comparing is quicker than masking
                    if k % ROWS_IN_A_STAGE == 0:
                        yield done - 1, len(self.steps)
            yield done, len(self.steps)
        return [row << first * width for row, first in zip(rows, least, strict=True)]

    def below(self, rows: list[int], bound: int) -> Iterator[int]:
        """The same rows, for a lower bound."""
        mask = first_slots(self.slots_below(bound), self.width)
        return (row if row <= mask else row & mask for row in rows)

    def without(self, rows: list[int], points: int, bound: int) -> Iterator[int]:
        """The rows after one card leaves the deck: a step of `counting`, undone."""
        mask, shift = first_slots(self.slots_below(bound), self.width), points // self.unit * self.width
        return accumulate(rows, lambda fewer, row: (row - (fewer << shift)) & mask)

    def by_sum(self, row: int) -> dict[int, int]:
        return self._by_score(unpack(row, self.width), first_slot=0)

    def count_and_sum(self, row: int, cards: int) -> tuple[int, int]:
        """How many subsets the row for so many cards holds, and their sums added up. Fold it in half, to one slot."""
        least = self.least[cards]
        row >>= least * self.width
        moved, slots = 0, row.bit_length() // self.width + 1
        while slots > 1:
            slots = (slots + 1) // 2
            shift = slots * self.width
            mask, upper = (1 << shift) - 1, row >> shift
            row = (row & mask) + upper
            moved = (moved & mask) + (moved >> shift) + slots * upper
        return row, (moved + row * least) * self.unit

    def crossings(self, rows: list[int], bound: int) -> Stages[list[dict[int, int]]]:
        """For each row, the ways for one more card to carry its subsets to `bound` or past it, by the new sum."""
        slots = self.slots_below(bound)
        if self.in_columns:
            crossing = yield from by_columns(rows, self.width, self.steps, slots)
        else:
            crossing = yield from self._cross_by_rows(list(self.below(rows, bound)), slots)
        return (yield from in_stages((self._by_score(ways, slots) for ways in crossing), len(crossing)))

    def _by_score(self, counts: Iterable[int], first_slot: int) -> dict[int, int]:
        return {slot * self.unit: ways for slot, ways in enumerate(counts, first_slot) if ways}

    def _cross_by_rows(self, rows: list[int], slots: int) -> Stages[list[list[int]]]:
        """Take each card out, and see which of the subsets left it carries over."""
        crossing, kinds = [0] * self.depth, Counter(self.steps)
        for done, (step, copies) in enumerate(kinds.items(), 1):
            shift = (slots - step) * self.width
            for k, row in enumerate(self.without(rows, step * self.unit, slots * self.unit)):
                if shift >= 0:
                    crossing[k] += copies * (row >> shift)
                else:  # this card passes the bound by itself
                    crossing[k] += copies * (row << -shift)
            yield done, len(kinds)
        return [unpack(row, self.width) for row in crossing]
