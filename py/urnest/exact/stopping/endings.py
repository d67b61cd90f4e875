"""Best play draw by draw, from the chances of its endings. Any blanks that were left out are shuffled back in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from math import ceil, comb
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from urnest.exact.core.work import Work

TOO_MANY_BLANKS = "This game has too many blanks to follow draw by draw. Use fewer of them."
STEPS_FOR_AN_ENDING = 4

N = TypeVar("N", Fraction, float)
Spot = tuple[int, int]  # the cards turned since the start, and the score
Choices = dict[Spot, set[bool]]
ByCards = defaultdict[int, Counter[int]]  # deals, by the cards turned and then by score


class Round(NamedTuple):
    """What best play meets at one draw, as counts out of `deals` equally likely deals of that many cards."""

    deals: int
    busts: int
    stops: dict[int, int]
    carries_on: int
    paid: Mapping[int, int] = MappingProxyType({})  # those of the busts that score other than 0, by that score


class Blanks(NamedTuple):
    """The blanks that a solver left out, and the size of the deck with them."""

    copies: int
    deck: int

    def among(self, endings: Mapping[Spot, N], divide: Callable[[int, int], N]) -> Iterator[tuple[Spot, N]]:
        """A game ends on a card that is no blank, and any number of the blanks may have come before it."""
        blanks, deck = self
        Work(TOO_MANY_BLANKS).spend(STEPS_FOR_AN_ENDING * blanks * len(endings))

        @cache
        def chances_of_blanks(cards: int) -> list[N]:
            if not cards:
                return [divide(1, 1)]
            ways = (comb(cards - 1 + n, n) * comb(deck - cards - n, blanks - n) for n in range(blanks + 1))
            return [divide(count, comb(deck, blanks)) for count in ways]

        for (cards, score), chance in endings.items():
            for before, share in enumerate(chances_of_blanks(cards)):
                yield (cards + before, score), chance * share

    def choices(self, stops: Iterable[Spot], draws: Iterable[Spot]) -> Choices:
        """Best play meets blanks only while it draws, so all but a stop at the start can come any number later."""
        made = [*((spot, False) for spot in stops), *((spot, True) for spot in draws)]
        Work(TOO_MANY_BLANKS).spend(self.copies * len(made))
        found = defaultdict(set)
        for (cards, score), draw in made:
            for blanks in range(self.copies + 1 if cards or draw else 1):
                found[cards + blanks, score].add(draw)
        return dict(found)


def as_rounds(stops: Iterable[tuple[Spot, N]], busts: Iterable[tuple[Spot, N]], deals: int) -> list[Round]:
    """A `Round` counts deals, so each chance becomes a count out of this many."""
    stopped: ByCards = _counted(stops, deals)
    busted: ByCards = _counted(busts, deals)
    found, ending_later = [], 0
    for cards in reversed(range(max([*stopped, *busted]) + 1)):
        paid = {score: count for score, count in sorted(busted[cards].items()) if score}
        found.append(Round(deals, busted[cards].total(), dict(sorted(stopped[cards].items())), ending_later, paid))
        ending_later += busted[cards].total() + stopped[cards].total()
    return found[::-1]


def _counted(endings: Iterable[tuple[Spot, N]], deals: int) -> ByCards:
    counts: ByCards = defaultdict(Counter)
    for (cards, score), chance in endings:
        counts[cards][score] += ceil(chance * deals)
    return counts
