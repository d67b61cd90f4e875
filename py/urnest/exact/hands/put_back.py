"""The odds when each card is noted and put back, so that the draws can go on for ever."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from math import gcd

from urnest.errors import InputError, LimitError
from urnest.exact.core.bag import checked_bag, checked_draws, names_in
from urnest.exact.core.hypergeometric import MOST_BITS
from urnest.exact.core.powers import power, share
from urnest.exact.core.work import Progress, Work
from urnest.exact.hands.album import album_of
from urnest.exact.hands.checklists import checklist_patterns
from urnest.exact.hands.endless import ENDLESS, EndlessRows, Patterns
from urnest.exact.hands.goals import Goal, has_cap
from urnest.exact.hands.groups import Grouping
from urnest.exact.hands.misses import Misses
from urnest.exact.hands.odds import CAP_HAS_NO_WAIT
from urnest.exact.hands.rows import BITS_PER_STEP, TAKE_PRICE, BySize, Deal
from urnest.exact.hands.sequences import LENGTHS_PER_POINT, rough_share, sequences, sum_of_chances
from urnest.exact.hands.unmet import TIGHT_ROOM

TOO_LARGE = "This question is too large to work out exactly. Cut the draws, or ask for less."
TOO_MANY_DRAWS = "That takes more than {:,} draws, too many to work out exactly."
FEW_DRAWS = 30  # it is quicker to count this many afresh than to find the patterns for every length


class PutBackOdds:
    """One goal over one bag, like `Odds`. The held cards were put back too, which leaves the bag whole."""

    has_given = False

    def __init__(
        self, bag: Mapping[str, int], goal: Goal, wild: Iterable[str], held: Iterable[str], progress: Progress
    ) -> None:
        bag = checked_bag(bag)
        self.goal, self.progress, self.work = goal, progress, Work(TOO_LARGE)
        self._held = names_in(bag, held, "The hand")
        self._bag, self._wild = bag, list(names_in(bag, wild, "The list of wilds"))
        self._fill(bag)

    @cached_property
    def grouping(self) -> Grouping:
        """An album does without it, which spares a group for each of its many kinds."""
        return Grouping(self._bag, [self.goal], self._wild, self.work, held=self._held)

    def _fill(self, left: Mapping[str, int]) -> None:
        self.total, self.album = sum(left.values()), album_of(self.goal, left, self._wild, self._held)
        self.most_draws = ENDLESS if self.total else 0
        self._patterns: Patterns | None = None
        if self.album:
            self.cards = self.album.cards
            return
        # Only the ratios matter, and 1 in 13 makes shorter numbers than 4 in 52.
        sizes = self.grouping.counts(left)
        common = gcd(*sizes) or 1
        self.sizes, self.cards = [size // common for size in sizes], self.total // common

    def refilled(self, left: Mapping[str, int]) -> "PutBackOdds":
        odds = copy(self)
        odds._fill(left)
        return odds

    def renew(self) -> "PutBackOdds":
        self.work.renew()
        return self

    def chances(self, draws: Sequence[int]) -> list[Fraction]:
        """The chance for each of these numbers of draws, which must rise, in one count."""
        last = checked_draws(draws[-1], self.total, replace=True)
        if self.album and last < self.album.lacking:
            return [Fraction(0)] * len(draws)
        deal = Deal([self.cards] if self.album else self.sizes, range(draws[0], last + 1), replace=True)
        if deal.bits() > MOST_BITS:
            raise LimitError(TOO_LARGE)
        missing = sequences(self._missing(), draws, self.work) if self.album else self._counted(deal, draws)
        return [self._chance(missing.get(cards, 0), cards) for cards in draws]

    def _counted(self, deal: Deal, draws: Sequence[int]) -> BySize:
        """The sequences that miss, by whichever way is likely to be quicker."""
        misses = Misses(self.goal, self.grouping, deal.supplies())
        if draws[-1] > TIGHT_ROOM and self._patterns is None:
            self._patterns = checklist_patterns(misses.first_wants, self.grouping, self.sizes)
        if self._patterns is not None or (draws[-1] > FEW_DRAWS and _suits_patterns(misses, deal, len(draws))):
            return sequences(self._missing(), draws, self.work)
        return misses.count(deal, self.progress)

    def chance(self, draws: int) -> Fraction:
        """For a search, which tries many numbers of draws."""
        if draws <= FEW_DRAWS and self._patterns is None:
            return self.chances([draws])[0]
        self._check_length(draws)
        return self._chance(sequences(self._missing(), [draws], self.work)[draws], draws)

    def rough_chance(self, draws: int) -> float:
        """Right to 15 decimal places, and for a large album far quicker than `chance`."""
        if self.album:
            self._check_length(draws)
            return self.album.rough_chance(draws, self.work)
        if draws <= FEW_DRAWS or draws <= len(self._missing()) or any(fixed for fixed, _ in self._missing()):
            return float(self.chance(draws))
        self._check_length(draws)
        return 1 - rough_share(self._missing(), self.cards, draws, self.work)

    def _check_length(self, draws: int) -> None:
        if draws * self.cards.bit_length() > MOST_BITS:
            raise LimitError(TOO_MANY_DRAWS.format(draws // 2))

    def _chance(self, missing: int, draws: int) -> Fraction:
        every = power(self.cards, draws, self.work)
        return share(every - missing, every, self.cards, self.work)

    def draws_worth_trying(self, target: Fraction) -> int:
        """Without a cap, the chance nears 1 or stays at 0. If it gets to 1, it does so just past the longest miss."""
        if has_cap(self.goal) or (target < 1 and not self._impossible()):
            return self.most_draws
        return min(self.most_draws, 1 + max([pattern.fixed for pattern in self._missing()], default=0))

    def mean_wait(self) -> Fraction:
        """The wait is longer than n draws just when the first n miss. So its mean is the sum of those chances."""
        if self.album:
            return self.album.mean_wait()
        if has_cap(self.goal):
            raise InputError(CAP_HAS_NO_WAIT)
        if self._impossible():
            raise InputError("The goal can never be met, however long you draw.")
        return sum_of_chances(self._missing(), self.cards, self.work)

    def _impossible(self) -> bool:
        """Whether a sequence can miss even with no end of every card."""
        return not self.album and any(pattern.free == self.cards for pattern in self._missing())

    def _missing(self) -> Patterns:
        if self._patterns is None:
            self._patterns = self.album.misses(self.work) if self.album else self._folded_patterns()
        return self._patterns

    def _folded_patterns(self) -> Patterns:
        rows = EndlessRows(self.sizes, self.work)
        misses = Misses(self.goal, self.grouping, rows.deal.supplies())
        found = checklist_patterns(misses.first_wants, self.grouping, self.sizes)
        return misses.patterns(rows, self.progress) if found is None else found


def _suits_patterns(misses: Misses, deal: Deal, points: int) -> bool:
    """Whether patterns are likely to be less work than rows that list each length. So it is for a goal of few cards."""
    last, term_price = deal.draws[-1], 1 + deal.bits() // BITS_PER_STEP
    groups = [(group, size) for group, size in zip(misses.grouping.groups, deal.sizes, strict=True) if size]
    listed = last * (len(deal.draws) + last * max(len(groups) - 2, 0) // 2)
    frees, fixeds, cards, terms = 1, 1, 0, 0  # how many values each part of a pattern can have, so far
    for group, size in groups:
        reach = max([want.reach(group) for want in misses.first_wants], default=0)
        terms += frees * fixeds * (reach + 1)
        cards += size
        frees, fixeds = min(2 * frees, cards + 1), fixeds + max(reach - 1, 0)
    read = frees * fixeds * min(points, last // LENGTHS_PER_POINT)
    return 2 * TAKE_PRICE * terms + term_price * read < term_price * listed
