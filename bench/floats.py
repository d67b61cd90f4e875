"""The NumPy solver against the exact induction, in positions valued each second."""

from collections.abc import Iterator
from functools import partial

from bench.timing import Row, duration, peak_megabytes, side_by_side, verdict
from urnest import Bonus, Card, Modifier, Save, numeric
from urnest.exact.core.turns import finish
from urnest.exact.stopping.cards import BLANK, AnyCard
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.search import Search, SearchRules
from urnest.exact.stopping.size import size

LEAST_TIMES_FASTER = 20
NUMBERS = [Card(n, str(n)) for n in range(13) for _ in range(n or 1)]
MODIFIERS = [Modifier(times=2), *(Modifier(plus=n) for n in (2, 4, 6, 8, 10))]


def flip_seven(*specials: AnyCard) -> Rules:
    return Rules.checked([*NUMBERS, *specials], 0, {str(n): 1 for n in range(13)}, Bonus(7, 15))


PART = flip_seven(*MODIFIERS[:2], Save())
WHOLE = flip_seven(*MODIFIERS, *[Save()] * 3, *[BLANK] * 6)


def in_fractions() -> int:
    """Returns the number of positions valued."""
    search = Search(SearchRules(PART))
    finish(search.solving({0: 0}, 0))
    return len(search.worth)


def last_one_in() -> Iterator[Row]:
    alone = flip_seven(*MODIFIERS, *[Save()] * 3, *[Modifier(stops=True), Modifier(draws=3)] * 3)
    yield "Advice for the last one in", "Time", "With others in"
    for held in 4, 3, 2, 0:
        hand = [Card(n, str(n)) for n in (12, 10, 3, 1)[:held]]
        times = side_by_side(partial(numeric.solve, alone, hand), partial(numeric.solve, WHOLE, hand), rounds=1)
        yield f"Holding {held} numbers", *map(duration, times)


def rows() -> Iterator[Row]:
    yield "Flip 7 in NumPy", "Positions", "Time", "Peak", "A second", "In fractions", "Faster by", ""
    exact_positions = in_fractions()
    for name, rules in ("With two modifiers and a save", PART), ("All 94 cards", WHOLE):
        in_floats, positions = partial(numeric.solve, rules), size(Position(rules)).positions
        time, exact_time = side_by_side(in_floats, in_fractions, rounds=3)
        rate, exact_rate = positions / time, exact_positions / exact_time
        yield (
            name,
            f"{positions:,}",
            duration(time),
            f"{peak_megabytes(in_floats):.0f} MB",
            f"{round(rate, -4):,.0f}",
            f"{round(exact_rate, -3):,.0f}",
            f"{rate / exact_rate:.0f}×",
            verdict(rate >= LEAST_TIMES_FASTER * exact_rate),
        )
    yield from last_one_in()
