"""Cards that a script only compares for equality are interchangeable, so positions that differ by a renaming are one.

While it is solved, those cards are replaced by labels. A label is a finite float, which no other value of a script is.
A card's *role* is the list of places where a position holds it. Two cards of one role can swap with no change at all.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from math import isfinite

from urnest.exact.core.work import Work
from urnest.scripts.reading import Game
from urnest.scripts.solver import thawing
from urnest.scripts.solver.exploring import Explorer
from urnest.scripts.solver.thawing import Frozen
from urnest.scripts.solver.trees import Chance, Position
from urnest.scripts.values.bag import Bag
from urnest.scripts.values.order import rank
from urnest.scripts.values.run import MOST_OUTCOMES, Value

Role = list[tuple[int, int]]  # each place, and how many are there
Roles = Mapping[float, Role]

STEPS_TO_RENAME = 25
STEPS_PER_CARD = 6
SORTED_FORMS = (thawing.bag, thawing.a_set, thawing.pile, thawing.tally)  # each is (form, cards, counts, ...)


class NotAlike(Exception):
    """The cards come from two different ranges, so some differ from others."""


class Labelling(Explorer):
    """Draws labels for the cards. Its trees have the same branches as a real play."""

    def __init__(self, game: Game, work: Work) -> None:
        super().__init__(game, work)
        self._cards: range | None = None
        self._labels = Bag()

    def alike(self, cards: range) -> Value:
        if cards != self._cards:
            if self._cards or not cards or cards[MOST_OUTCOMES:]:
                raise NotAlike
            self._cards, self._labels = cards, Bag(tuple(map(float, range(len(cards)))), (1,) * len(cards))
        return self._labels.copy()

    def as_written(self, frozen: Frozen) -> Frozen:
        return _relabelled(frozen, dict(zip(self._labels.cards, self._cards or (), strict=True)))

    def _draws_so_far(self) -> tuple[str, ...]:
        return ()


class Merging(Labelling):
    """Labels each position's cards in the order of their roles, and draws just one card of each role."""

    def __init__(self, game: Game, work: Work) -> None:
        super().__init__(game, work)
        self._roles: tuple[Position | None, Roles] = None, {}
        self._drawn: list[Value] = []  # in the run in hand. Each now has a role of its own.

    def position(self, frozen: Frozen) -> Position:
        roles = roles_in(frozen)
        self.work.spend(STEPS_TO_RENAME + STEPS_PER_CARD * len(roles))
        in_order = sorted(roles, key=roles.__getitem__)
        return super().position(_relabelled(frozen, {card: float(at) for at, card in enumerate(in_order)}))

    def draw(self, ways: Sequence[int], outcomes: Sequence[Value], source: Value, put_back: bool) -> int:
        del self._drawn[self._taken :]
        if self._taken == len(self._trail) and is_label(outcomes[-1]):
            merged = self._by_role(ways, outcomes)
            self._fork(Chance(list(merged.values()), []), iter(merged))
        index = super().draw(ways, outcomes, source, put_back)
        self._drawn.append(outcomes[index])
        return index

    def _by_role(self, ways: Sequence[int], outcomes: Sequence[Value]) -> dict[int, int]:
        """The index of the first card of each role, and the ways to draw any of them."""
        if self._roles[0] is not self._from:
            self._roles = self._from, roles_in(self._from.frozen or ())
        drawn = (each if type(each) is list else [each] for each in self._drawn)  # a hand is a list
        roles: dict[Value, Value] = {card: tuple(role) for card, role in self._roles[1].items()}
        roles |= {card: card for cards in drawn for card in cards if is_label(card)} | {None: "none"}
        found = list(map(roles.get, outcomes))
        firsts = {role: found.index(role) for role in dict.fromkeys(found)}
        self.work.spend(STEPS_TO_RENAME + len(outcomes) // 4)
        merged = dict.fromkeys(firsts.values(), 0)
        for (role, copies), cards in Counter(zip(found, ways, strict=True)).items():
            merged[firsts[role]] += copies * cards
        return merged


def is_label(value: Value) -> bool:
    return type(value) is float and isfinite(value)


def roles_in(frozen: Frozen) -> Roles:
    roles: defaultdict[float, Role] = defaultdict(list)
    places = count()

    def look(part: Value) -> None:
        if _is_sorted(part):
            place = next(places)
            for card, copies in _counted(part):
                if card is not None:
                    roles[card].append((place, copies))
            return
        for inner in part:
            if type(inner) is tuple:
                look(inner)
            elif is_label(inner):
                roles[inner].append((next(places), 1))

    look(frozen)
    return roles


def _relabelled(frozen: Frozen, labels: Mapping[Value, Value]) -> Frozen:
    def renamed(part: Value) -> Value:
        if type(part) is not tuple:
            return labels.get(part, part) if type(part) is float else part
        if not _is_sorted(part):
            return tuple([renamed(inner) for inner in part])
        counts: dict[Value, int] = {labels.get(card): copies for card, copies in _counted(part)}
        cards = tuple(sorted(counts, key=rank) if None in counts else sorted(counts))
        return part[0], (thawing.same, cards), part[2] and tuple([counts[card] for card in cards]), *part[3:]

    return tuple(map(renamed, frozen))


def _is_sorted(part: Value) -> bool:
    """Whether it is a bag, set or pile of labels. Those hold nothing else but None, which sorts first."""
    return len(part) > 2 and part[0] in SORTED_FORMS and any(map(is_label, part[1][1][-1:]))


def _counted(part: Value) -> "zip[tuple[Value, int]]":
    cards = part[1][1]
    return zip(cards, part[2] or (1,) * len(cards), strict=True)
