"""Questions asked backward: how many draws, or how many copies, does a target chance take?

Where more can never hurt, floats guess the answer and exact chances confirm it. Otherwise each number is tried in turn.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction

from urnest.errors import LimitError
from urnest.exact.core.search import first
from urnest.exact.hands.chance import AnyOdds
from urnest.exact.hands.goals import has_cap, options
from urnest.exact.hands.put_back import PutBackOdds

LONGEST_SCAN = 1_000
CLOSE = 1e-12


def draws_needed(odds: AnyOdds, target: Fraction) -> int | None:
    """The fewest draws with at least the target chance, if there are any."""
    rising = not odds.has_given and not has_cap(odds.goal)
    most = odds.draws_worth_trying(target)

    def closely(draws: int) -> Fraction | None:
        """An album's exact chances are dear, and its rough ones have a proven error. So only a close call needs one."""
        if isinstance(odds, PutBackOdds) and odds.album and abs((rough := odds.rough_chance(draws)) - target) > CLOSE:
            return Fraction(rough)
        return odds.chance(draws)

    return _fewest(closely, odds.rough_chance, target, most, rising=rising)


def told_apart(odds: AnyOdds, kinds: Sequence[str]) -> str | None:
    """One of these kinds that the goal treats differently from the first, if there is any."""
    roles = {kind: group.bit for group in odds.grouping.groups for kind in group.kinds}
    return next((kind for kind in kinds if roles.get(kind) != roles.get(kinds[0])), None)


class Swap:
    """A deck in which copies of a card are traded against a filler, so that its size stays the same.

    Either side can be several kinds, if the goal treats them all alike: see `told_apart`. Then it does not matter
    which of them come or go, and the first stands for them all.
    """

    def __init__(
        self, odds: AnyOdds, bag: Mapping[str, int], cards: Sequence[str], filler: Sequence[str], draws: int
    ) -> None:
        self.card, self.filler, self.draws = cards[0], filler[0], draws
        self.copies = sum(bag[kind] for kind in cards)
        self.slots = self.copies + sum(bag[kind] for kind in filler)
        self.rest = {**bag, **dict.fromkeys([*cards, *filler], 0)}
        # No swap has more of either than this, so they can all share its steps.
        self.odds = odds.refilled({**self.rest, self.card: self.slots, self.filler: self.slots})

    def _with(self, copies: int) -> AnyOdds:
        return self.odds.refilled({**self.rest, self.card: copies, self.filler: self.slots - copies})

    def chance(self, copies: int) -> Fraction | None:
        """None if what is given cannot happen with that many."""
        return self._with(copies).chances([self.draws])[0]

    def copies_needed(self, target: Fraction, wild: Collection[str]) -> int | None:
        def roughly(copies: int) -> float:
            return self._with(copies).rough_chance(self.draws)

        never_hurt = all(option.never_hurt_by(self.card, self.filler, wild) for option in options(self.odds.goal))
        return _fewest(self.chance, roughly, target, self.slots, rising=never_hurt and not self.odds.has_given)


def _fewest(
    exactly: Callable[[int], Fraction | None],
    roughly: Callable[[int], float],
    target: Fraction,
    most: int,
    *,
    rising: bool,
) -> int | None:
    def reaches(count: int) -> bool:
        chance = exactly(count)
        return chance is not None and chance >= target

    if rising:
        guess = first(lambda count: count >= most or roughly(count) >= target, 0)
        found = first(lambda count: count > most or reaches(count), 0, guess=guess)
        return found if found <= most else None
    for count in range(most + 1):
        if count > LONGEST_SCAN:
            raise LimitError(
                f"More cards can lower this chance, so we try each number. None up to {LONGEST_SCAN:,} is enough."
            )
        if reaches(count):
            return count
    return None
