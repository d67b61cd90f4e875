"""The hands that miss a goal made only of sets.

A hand has no n alike if it holds fewer than n of each kind. It has no n different if it holds fewer than n kinds. So
write a packed row of the ways to take a few cards of each kind, and multiply the rows, keeping count of the kinds used.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import comb

from urnest.exact.core.packed import choices_of, first_slots, pack, product_price, unpack
from urnest.exact.core.work import Work
from urnest.exact.hands.groups import Grouping
from urnest.exact.hands.rows import BySize, Deal
from urnest.exact.hands.sets import KindsWanted, SetsWanted
from urnest.exact.hands.wants import Want

# Prices, in steps of the work budget.
SLOT_PRICE = 2
SLOT_BITS_PER_STEP = 100
TERM_BITS_PER_STEP = 1000

# With rows and slots this long, inclusion and exclusion is cheaper than multiplying.
LONG_ROW_BITS = 2000
WIDE_SLOT_BITS = 200


def by_sets(wants: Sequence[Want], grouping: Grouping, deal: Deal) -> BySize | None:
    """The hands with no set, by size. It is None unless each want is for one set, and no card is held."""
    alikes = [want.sizes[0] for want in wants if isinstance(want, SetsWanted) and len(want.sizes) == 1]
    differents = [want.kinds for want in wants if isinstance(want, KindsWanted)]
    if not wants or len(alikes) + len(differents) < len(wants) or any(grouping.held):
        return None
    most, work = deal.draws[-1], grouping.work
    work.spend(most * deal.bits() // SLOT_BITS_PER_STEP)  # refuses rows that are too long, before any is made
    plain = [size for size, group in zip(deal.sizes, grouping.groups, strict=True) if size and not group.wild]
    wilds, width = sum(deal.sizes) - sum(plain), deal.width()
    alike, different = min(alikes, default=most + 1), min(differents, default=most + 1)
    mask, row = first_slots(most + 1, width), 0
    for drawn in range(min(wilds + 1, alike, different, most + 1)):  # each wild drawn makes every set one card smaller
        others = _few_of_few(Counter(plain), min(alike - drawn - 1, most), different - drawn - 1, mask, width, work)
        row += (comb(wilds, drawn) * others) << (drawn * width)
    return dict(enumerate(unpack(row & mask, width)))


def _few_of_few(kinds: Counter[int], each: int, most_kinds: int, mask: int, width: int, work: Work) -> int:
    """The hands with at most `each` of a kind, from at most `most_kinds` kinds. `kinds` counts kinds by their size."""

    def times(row: int, other: int) -> int:
        work.spend(product_price(row.bit_length(), other.bit_length()))
        return (row * other) & mask

    slots = mask.bit_length() // width
    if len(kinds) == 1:
        [(size, equals)] = kinds.items()
        only_kinds_matter = each >= min(size, slots - 1) and most_kinds < equals
        rows_are_long = size * width >= LONG_ROW_BITS and width >= WIDE_SLOT_BITS
        if only_kinds_matter and rows_are_long:
            return _few_equal_kinds(equals, size, most_kinds, slots, width, work)
    by_kinds = [1]  # by the number of kinds in the hand
    for size, equals in kinds.items():
        work.spend(min(size, each) * (SLOT_PRICE + width // SLOT_BITS_PER_STEP))
        # The ways to take at least one card of a kind of this size.
        some = pack((comb(size, cards) for cards in range(1, min(size, each) + 1)), width) << width
        powers = by_kinds
        by_kinds = [*by_kinds, *[0] * equals][: most_kinds + 1]
        for chosen in range(1, min(equals, most_kinds) + 1):
            powers = [times(row, some) for row in powers[: most_kinds + 1 - chosen]]
            for index, row in enumerate(powers, chosen):
                by_kinds[index] += comb(equals, chosen) * row
    return sum(by_kinds) & mask


def _few_equal_kinds(kinds: int, size: int, most_kinds: int, slots: int, width: int, work: Work) -> int:
    """The hands from at most `most_kinds` of these equal kinds."""
    hands = [0] * slots
    for chosen, term in weights_within(kinds, most_kinds):
        cards = chosen * size
        work.spend(min(slots, cards + 1) * (1 + width // TERM_BITS_PER_STEP))
        for taken in range(min(slots, cards + 1)):
            hands[taken] += term
            term = term * (cards - taken) // (taken + 1)
    return pack(hands, width)


def by_levels(wants: Sequence[Want], grouping: Grouping, deal: Deal) -> BySize | None:
    """The hands that miss several sets, such as a full house. It is None but for a small hand from equal plain kinds.

    The nth largest set needs n kinds with that many cards. Go down the sets, counting the kinds that reach each.
    """
    if len(wants) != 1 or not isinstance(want := wants[0], SetsWanted) or grouping.wild or any(grouping.held):
        return None
    if len(set(deal.sizes)) != 1 or deal.draws[-1] * deal.bits() > LONG_ROW_BITS:
        return None
    kinds, slots, width = len(deal.sizes), deal.draws[-1] + 1, deal.width()
    mask, fewer = first_slots(slots, width), choices_of(deal.sizes[0], slots, width)
    missing, by_kinds = 0, {0: 1}
    for place, cards in enumerate(want.sizes):
        grouping.work.spend(SLOT_PRICE * slots * len(by_kinds))
        reaching = fewer & ~first_slots(min(cards, slots), width)  # this set, but no larger one
        fewer -= reaching
        before, by_kinds = by_kinds, defaultdict(int)
        for used, row in before.items():
            for now in range(used, kinds + 1):
                ways = comb(kinds - used, now - used) * row
                if now <= place:
                    missing += ways * pow(fewer, kinds - now, mask + 1)
                else:
                    by_kinds[now] += ways
                if not (row := row * reaching & mask):
                    break
    return dict(enumerate(unpack(missing & mask, width)))


def weights_within(kinds: int, most_kinds: int) -> Iterator[tuple[int, int]]:
    """Inclusion and exclusion. Count the hands that keep within ...2, 1, 0 given kinds, each so many times over.

    That counts a hand once if it has at most `most_kinds` of all the `kinds`, and otherwise not at all.
    """
    weight = comb(kinds, most_kinds)
    for chosen in range(most_kinds, -1, -1):
        yield chosen, weight
        weight = -weight * chosen * (kinds - chosen) // ((kinds - chosen + 1) * (most_kinds - chosen + 1))
