"""Games to start from. Each says what it leaves out of the real thing."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from urnest.exact.stopping.cards import AnyCard, Card, Modifier, Save

Copies = tuple[tuple[int, AnyCard], ...]
Limits = tuple[tuple[str, int], ...]

FREEZE, FLIP_THREE = Modifier(stops=True), Modifier(draws=3)


class After(StrEnum):
    """What becomes of the cards after a round, by the word for it in a link."""

    DISCARD = "discard"  # they wait until the deck runs out
    RETURN = "return"
    REMOVE = "remove"  # they return, except for a card that bust, which leaves the game


class KnownGame(NamedTuple):
    name: str
    story: str
    omits: str
    cards: Copies
    limits: Limits
    bonusat: int = 0
    bonus: int = 0
    keeps: Fraction = Fraction(0)
    counts: bool = False
    after: After = After.DISCARD
    names: tuple[tuple[AnyCard, str], ...] = ()  # what its players call some of the cards


# These cards are also the page's defaults, and so part of the link format.
FLIP_SEVEN = KnownGame(
    "Flip 7, numbers only",
    "Flip 7's deck has one 0, one 1, two 2s and so on to twelve 12s. A repeat busts, and seven cards earn 15 more.",
    "Leaves out action and modifier cards, and other players' scores.",
    tuple((number or 1, Card(number, str(number))) for number in range(13)),
    tuple((str(number), 1) for number in range(13)),
    bonusat=7,
    bonus=15,
)

_NUMBERS_AND_MODIFIERS = (
    *FLIP_SEVEN.cards,
    *((1, Modifier(plus=points)) for points in (2, 4, 6, 8, 10)),
    (1, Modifier(times=2)),
)
WHOLE_FLIP_SEVEN = FLIP_SEVEN._replace(
    name="Flip 7, all 94 cards",
    story="Flip 7 with all 94 cards. A repeat busts, unless you hold a Second Chance. Seven numbers earn 15 more.",
    omits="You give Freeze and Flip Three away, unless you are the last one in. Leaves out rivals' scores.",
    cards=(*_NUMBERS_AND_MODIFIERS, (3, Save()), (3, FREEZE), (3, FLIP_THREE)),
    names=((Save(), "Second Chance"),),
)

# The deck in stored links that do not tell a Freeze from a Flip Three.
FLIP_SEVEN_WITH_BLANKS = WHOLE_FLIP_SEVEN._replace(
    omits="Freeze and Flip Three are blanks: you give them away. Leaves out being the last one in, and rivals' scores.",
    cards=(*_NUMBERS_AND_MODIFIERS, (3, Save()), (6, Modifier())),
    names=((Save(), "Second Chance"), (Modifier(), "Freeze or Flip Three")),
)

FLIP_SEVEN_GOAL = 200

_TREASURES = Counter([1, 2, 3, 4, 5, 5, 7, 7, 9, 11, 11, 13, 14, 15, 17])
_DANGERS = ("snake", "spider", "mummy", "fire", "rocks")
INCAN_GOLD = KnownGame(
    "Incan Gold",
    "You are the last explorer, and keep all the treasure you find. A second hazard of one kind busts.",
    "Leaves out artifacts, other explorers, gems left on the path, and the end after five rounds.",
    (*((copies, Card(gems)) for gems, copies in _TREASURES.items()), *((3, Card(0, danger)) for danger in _DANGERS)),
    tuple((danger, 1) for danger in _DANGERS),
    after=After.REMOVE,
)

TWENTY_ONE = KnownGame(
    "Don't pass 21",
    "Turn cards from 1 to 10, one of each, and score their total. Passing 21 busts.",
    "Leaves out blackjack's dealer, bets, other suits, face cards and aces worth 11.",
    tuple((1, Card(number, "total", number)) for number in range(1, 11)),
    (("total", 21),),
)

QUACKS = KnownGame(
    "Quacks of Quedlinburg",
    "Draw from Quacks' starting bag, and score the total. Whites past 7 bust: that chip counts, and you keep half.",
    "Half stands in for choosing points or coins. Leaves out the flask, chip powers, the scoring track, rivals "
    "and new chips.",
    ((4, Card(1, "white", 1)), (2, Card(2, "white", 2)), (1, Card(3, "white", 3)), (2, Card(1))),
    (("white", 7),),
    keeps=Fraction(1, 2),
    counts=True,
    after=After.RETURN,
    names=((Card(1), "orange or green"),),
)

EXAMPLES = (WHOLE_FLIP_SEVEN, FLIP_SEVEN, INCAN_GOLD, QUACKS, TWENTY_ONE)
KNOWN_GAMES = (*EXAMPLES, FLIP_SEVEN_WITH_BLANKS)

STARTER: Copies = ((3, Card(5)), (1, Card(0, "trap")))
