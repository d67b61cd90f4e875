"""For a deck of many different cards: how many deals first reach a bound at each size and final sum?

Such a deal is a subset and a last card, p, that is larger than the amount by which the sum is over. Let N(k, s) count
the subsets of k cards that sum to s. Those that hold p number N(k-1, s-p) - N(k-2, s-2p) + N(k-3, s-3p) - ...

Pack each sum's counts into a column, with a slot for each k. Every card's i-th term then needs the same shift, so
those are added up first and shifted once.
"""

from bisect import bisect_right
from typing import NamedTuple

from urnest.exact.core.packed import first_slots, pack, unpack
from urnest.exact.stopping.stages import Stages, in_stages

# Each term needs one slot fewer than the last. Trimming the columns costs time too, so it is done only this often.
TERMS_PER_TRIM = 12


class Ending(NamedTuple):
    """The deals that end on one `score` are `start`, plus or minus those whose last card is one of `cards`."""

    score: int
    start: int
    cards: list[int]
    sign: int


def by_columns(rows: list[int], width: int, cards: list[int], bound: int) -> Stages[list[list[int]]]:
    """For each number of cards before the last, the deals by how far over they end.

    `cards` is sorted, and `rows` must count the sums up to a whole card past `bound`.
    """
    depth, ends = len(rows), range(bound, bound + cards[-1])
    columns = yield from _columns(rows, width, ends.stop)
    each = (_ending(columns[end], width, cards, end, over, depth) for over, end in enumerate(ends))
    endings = yield from in_stages(each, len(ends))
    totals = [ending.start for ending in endings]
    for i in range(1, depth + 1):
        if i % TERMS_PER_TRIM == 0:
            needed = first_slots(depth - i + 1, width)
            columns = [column & needed for column in columns]
        for over, (end, _, last, sign) in enumerate(endings):
            term = sum([columns[end - i * card] for card in last[: bisect_right(last, end // i)]])
            totals[over] += (sign * (-1) ** (i - 1) * term) << (i - 1) * width
        yield i, depth
    crossing = [[0] * len(ends) for _ in rows]
    for over, total in enumerate(totals):
        for k, ways in enumerate(unpack(total & first_slots(depth, width), width)):
            crossing[k][over] = ways
    return crossing


def _ending(column: int, width: int, cards: list[int], score: int, over: int, depth: int) -> Ending:
    too_small = bisect_right(cards, over)
    small, large = cards[:too_small], cards[too_small:]
    if _terms(large, score, depth) <= _terms(small, score, depth):
        return Ending(score, 0, large, sign=1)
    # It is quicker to let any card come last, and take away those that are too small.
    any_last = pack((k * ways for k, ways in enumerate(unpack(column, width))), width) >> width
    return Ending(score, any_last, small, sign=-1)


def _terms(cards: list[int], end: int, depth: int) -> int:
    return sum(min(depth, end // card) if card else depth for card in cards)


def _columns(rows: list[int], width: int, sums: int) -> Stages[list[int]]:
    size, mask = width // 8, first_slots(sums, width)
    table = yield from in_stages(((row & mask).to_bytes(sums * size, "little") for row in rows), len(rows))
    starts = range(0, sums * size, size)
    columns = (int.from_bytes(b"".join([row[at : at + size] for row in table]), "little") for at in starts)
    return (yield from in_stages(columns, sums))
