"""The ways for a kept hand to reach its goal.

A packed row counts the winning ways to draw 0, 1, 2... later cards. It is built one kind at a time, so hands that end
alike share most of the work.
"""

from collections import defaultdict
from math import comb

from urnest.exact.core.packed import first_slots, product_price, slot_width
from urnest.exact.hands.judge import FAILURE, SUCCESS, Judge, State

Counts = tuple[int, ...]  # cards, by merged kind

# Prices, in steps of the work budget. Long rows cost more.
ROW_PRICE = 4
TERM_PRICE = 2
BITS_PER_STEP = 2_000


class Draws:
    """Rows go up to `draws` cards. Their slots have room for the sum of the rows of `hands` hands."""

    def __init__(self, judge: Judge, sizes: Counts, draws: int, hands: int = 1) -> None:
        self.judge, self.sizes, self.draws, self.work = judge, sizes, draws, judge.work
        total = sum(sizes)
        self.width = slot_width(hands * comb(total, min(draws, total // 2)))
        self.bits = (draws + 1) * self.width
        self.mask = first_slots(draws + 1, self.width)
        self._rows: dict[tuple[State, Counts, Counts], int] = {}
        # `cache` would make a cycle, and collecting the hundreds that a table leaves would hold up a click.
        self._moves: dict[tuple[int, State, int, int], tuple[list[tuple[State, int]], int]] = {}

    def row(self, dealt: Counts, held: Counts) -> int:
        """The hand still holds `held`. None of the `dealt` cards can be drawn."""
        return self._row(self.judge.start, dealt, held)

    def wins(self, dealt: Counts, holdings: list[Counts]) -> list[int]:
        """The last slot of the row for each holding: the winning ways to make all the draws."""
        start, last = self.judge.start, self.draws * self.width
        return [self._row(start, dealt, held) >> last for held in holdings]

    def _row(self, state: State, dealt: Counts, held: Counts) -> int:
        """The winning ways to draw from the last kinds."""
        if not dealt:
            return int(state == SUCCESS)
        key = state, dealt, held
        row = self._rows.get(key)
        if row is None:
            later_dealt, later_held = dealt[1:], held[1:]
            at = len(self.sizes) - len(dealt), state, dealt[0], held[0]
            if at not in self._moves:
                self._moves[at] = self._find_moves(*at)
            moves, price = self._moves[at]
            self.work.spend(price)
            row = 0
            for following, ways in moves:
                row += ways * self._row(following, later_dealt, later_held)
            row = self._rows[key] = row & self.mask
        return row

    def _find_moves(self, kind: int, state: State, dealt: int, held: int) -> tuple[list[tuple[State, int]], int]:
        """Each state that this kind's cards can lead to, with a row of the ways to draw them. Then their price."""
        left = self.sizes[kind] - dealt
        self.work.spend((self.draws + 1) * (TERM_PRICE + self.bits // BITS_PER_STEP))
        rows: defaultdict[State, int] = defaultdict(int)
        for later in range(min(self.draws, left) + 1):
            rows[self.judge.after(state, kind, held + later)] += comb(left, later) << later * self.width
        rows.pop(FAILURE, None)
        rest_bits = min(self.draws, sum(self.sizes[kind + 1 :])) * self.width
        return list(rows.items()), ROW_PRICE + sum(product_price(row.bit_length(), rest_bits) for row in rows.values())
