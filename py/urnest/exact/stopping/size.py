"""How large a game is, counted without listing its positions and without NumPy.

A position is a hand, which is the `Card`s held, together with its extras: the modifiers turned, and what has become
of the saves. Blanks change no decision, so they are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from urnest.errors import LimitError
from urnest.exact.stopping.cards import BLANK, SAVE, AnyCard, Card, Modifier, is_action
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

TOO_LARGE = "This game has too many positions to solve, even in floating point. Use fewer different cards."

MOST_HANDS = 3_000_000  # whose keys are kept
MOST_STEPS = 300_000  # to count the hands
LOADS = 64  # a larger limit is measured in this many parts, which can only count too many hands
MOST_FOR_FRACTIONS = 200_000  # positions; their budget pays for about 130,000, and they skip some that surely stop

CELLS_IN_A_BLOCK = 200_000
# Bounds on the memory that floats take.
MOST_EXTRAS = 2**16
MOST_IN_A_LAYER = 3_000_000  # positions; two layers of values are held at a time
MOST_KEY_BYTES = 12_000_000
BYTES_IN_A_LONG_KEY = 400  # it takes fewer, but this price covers its slowness too
# Bounds on their time.
MOST_DRAWS = 400_000_000  # positions times kinds of card
MOST_OPERATIONS = 200_000  # on whole arrays, however short


class Kind(NamedTuple):
    """A card that can still join the hand. At most `most` of its `copies` fit within its hazard's limit."""

    card: Card
    copies: int
    most: int


class Size(NamedTuple):
    """`hands` counts them by the cards that they have gained."""

    hands: list[int]
    extras: int

    @property
    def positions(self) -> int:
        return sum(self.hands) * self.extras


def room(position: Position, hazard: str) -> int:
    """The weight that this hazard can still take."""
    return position.rules.limit[hazard] - position.load[hazard]


def kinds_left(position: Position) -> list[Kind]:
    bonus = position.rules.bonus
    kinds = []
    for card, copies in position.left.items():
        if isinstance(card, Card) and copies and not position.passes_limit(card):
            most = copies
            if card.hazard is not None and card.weight:
                most = min(most, room(position, card.hazard) // card.weight)
            if bonus:
                most = min(most, bonus.cards - len(position.held))
            kinds.append(Kind(card, copies, most))
    return kinds


def modifiers_left(position: Position) -> dict[Modifier, int]:
    return {
        card: copies
        for card, copies in position.left.items()
        if isinstance(card, Modifier) and copies and card != BLANK and not is_action(card)
    }


def size(position: Position) -> Size:
    """All that can follow this position. Raises LimitError if there are too many hands to count."""
    saves = position.left[SAVE] + int(position.has_save)
    # Once n saves have come up, one is held and 0 to n - 1 are spent, or none is held and 1 to n are spent.
    save_states = saves * (saves + 1)
    if not position.has_save:  # perhaps none comes up
        save_states += 1
    modifier_sets = prod(copies + 1 for copies in modifiers_left(position).values())
    return Size(_hands(position), save_states * modifier_sets)


def hands_in_a_block(kinds: int, extras: int) -> int:
    """How many hands NumPy works on at once. Each takes a cell for each of its extras, and a little for each kind."""
    return max(1, CELLS_IN_A_BLOCK // (extras + kinds // 4))


def fits_floats(position: Position, found: Size) -> bool:
    """Whether the NumPy solver takes on a game of this size."""
    kinds, modifiers = kinds_left(position), modifiers_left(position)
    saves = position.left[SAVE] + int(position.has_save)
    moves = len(modifiers) + min(2 * saves, 3)
    levels = 1 + sum(modifiers.values()) + 2 * saves
    blocks = len(found.hands) + sum(found.hands) // hands_in_a_block(len(kinds), found.extras)
    return (
        found.extras <= MOST_EXTRAS
        and max(found.hands) * found.extras <= MOST_IN_A_LAYER
        and sum(found.hands) * _key_bytes(kinds) <= MOST_KEY_BYTES
        and found.positions * (len(kinds) + moves) <= MOST_DRAWS
        and blocks * (len(kinds) + levels * (moves + 1)) <= MOST_OPERATIONS
    )


def within_floats(rules: Rules) -> bool:
    start = Position(rules)
    try:
        return not rules.bust_counts and fits_floats(start, size(start))
    except LimitError:
        return False


def beyond_fractions(rules: Rules, turned: Iterable[AnyCard] = ()) -> bool:
    """Whether to go straight to floating point, as fractions would only spend their whole budget and be refused.

    Fractions can fit a game with any number of hands, by a formula or by treating equal hazards as one. They have no
    such short cut for the extras, so only a game that has some is judged by its size. If it is too large for floats
    too, fractions are still worth a try, as they may skip most of it.
    """
    return _is_beyond_fractions(rules, tuple(turned))


@lru_cache(maxsize=4)  # a page asks at every click
def _is_beyond_fractions(rules: Rules, turned: tuple[AnyCard, ...]) -> bool:
    position = Position(rules, turned)
    try:
        found = size(position)
    except LimitError:
        return False
    return (
        not rules.bust_counts
        and found.extras > 1
        and found.positions > MOST_FOR_FRACTIONS
        and fits_floats(position, found)
    )


def _key_bytes(kinds: list[Kind]) -> int:
    bits = sum(kind.most.bit_length() for kind in kinds)
    for width in 32, 64:
        if bits < width:
            return width // 8
    return BYTES_IN_A_LONG_KEY


def _hands(position: Position) -> list[int]:
    bonus = position.rules.bonus
    longest = bonus.cards - len(position.held) if bonus else position.cards_left
    hazards: defaultdict[str | None, list[Kind]] = defaultdict(list)
    for kind in kinds_left(position):
        hazards[kind.card.hazard].append(kind)
    hands, steps = Counter({0: 1}), 0
    for hazard, kinds in hazards.items():
        limit = 0 if hazard is None else room(position, hazard)
        part = limit // LOADS + 1
        ways = Counter({(cards, 0): count for cards, count in hands.items()})  # by cards and load
        for kind in kinds:
            steps += len(ways) * (kind.most + 1)
            if steps > MOST_STEPS:
                raise LimitError(TOO_LARGE)
            weight = 0 if hazard is None else kind.card.weight // part
            ways = _with_kind(ways, kind.most, weight, longest, limit // part)
            if ways.total() > MOST_HANDS:
                raise LimitError(TOO_LARGE)
        hands = Counter()
        for (cards, _), count in ways.items():
            hands[cards] += count
    return [hands[cards] for cards in range(len(hands))]


def _with_kind(
    ways: Counter[tuple[int, int]], most: int, weight: int, longest: int, limit: int
) -> Counter[tuple[int, int]]:
    after: Counter[tuple[int, int]] = Counter()
    for (cards, load), count in ways.items():
        for taken in range(min(most, longest - cards) + 1):
            if load + taken * weight <= limit:
                after[cards + taken, load + taken * weight] += count
    return after
