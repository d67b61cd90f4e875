"""Sorting the hands that are kept by the kinds of another goal.

The player treats the cards of one merged kind alike, and picks among them at random. So each of them is as likely as
any other to be held, or to be on the bottom, and a kind can be split again however another goal needs.

The cards sorted so far are a code, with two bytes for each new kind: those that are held, and those on the bottom.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product
from math import comb
from operator import add

from urnest.exact.core.work import Work
from urnest.exact.hands.mulligans_draws import Counts
from urnest.exact.hands.mulligans_hands import TOO_MUCH, Kinds

SPLIT_PRICE = 3  # steps of the work budget

Kept = dict[tuple[Counts, Counts], int]  # a weight for each hand that is kept, and the cards that it puts on the bottom

Parts = tuple[tuple[int, int], ...]


class Sorter:
    """Sorts hands that are counted by the `old` kinds into the `new`, one old kind at a time."""

    def __init__(self, old: Kinds, new: Kinds, dealable: Mapping[str, int]) -> None:
        self.new, self.work = new, Work(TOO_MUCH)
        places = {name: place for place, names in enumerate(new) for name in names}
        self.parts: list[tuple[tuple[int, int], ...]] = []  # each old kind's cards: their new kinds, and how many
        for names in old:
            sizes: Counter[int] = Counter()
            for name in names:
                sizes[places[name]] += dealable[name]
            self.parts.append(tuple(sizes.items()))
        self._known: dict[tuple[Parts, int, int], list[tuple[int, int]]] = {}  # not `cache`, which would make a cycle

    def sort(self, particular: Kept) -> Kept:
        """From the weight of each particular set of cards, to that of all the sets that make each new hand."""
        table = {(cards, bottom, 0): weight for (cards, bottom), weight in particular.items()}
        for parts in self.parts:
            before, table = table, defaultdict(int)
            for (cards, bottom, code), weight in before.items():
                splits = self._splits(parts, cards[0] - bottom[0], bottom[0])
                self.work.spend(SPLIT_PRICE * (len(splits) + 1))
                for added, ways in splits:
                    table[cards[1:], bottom[1:], code + added] += weight * ways
        return {self._read(code): weight for (_, _, code), weight in table.items()}

    def _splits(self, parts: Parts, held: int, bottom: int) -> list[tuple[int, int]]:
        key = parts, held, bottom
        if key not in self._known:
            self._known[key] = self._find_splits(*key)
        return self._known[key]

    def _find_splits(self, parts: Parts, held: int, bottom: int) -> list[tuple[int, int]]:
        """Each code that so many cards from these parts can make, and the ways to pick them."""
        if not parts:
            return [] if held or bottom else [(0, 1)]
        (place, size), splits = parts[0], []
        for held_here, bottom_here in product(range(held + 1), range(bottom + 1)):
            if held_here + bottom_here <= size:
                code = (held_here + 256 * bottom_here) << 16 * place
                ways = comb(size, held_here) * comb(size - held_here, bottom_here)
                rest = self._splits(parts[1:], held - held_here, bottom - bottom_here)
                self.work.spend(SPLIT_PRICE * (len(rest) + 1))
                splits += [(code + other, ways * other_ways) for other, other_ways in rest]
        return splits

    def _read(self, code: int) -> tuple[Counts, Counts]:
        counts = code.to_bytes(2 * len(self.new), "little")
        held, bottom = counts[::2], counts[1::2]
        return tuple(map(add, held, bottom)), tuple(bottom)
