"""Positions as integers, and what can follow each.

A position's key holds, in one bit field per kind of card, how many are held. Hazards with the same cards
and limit are interchangeable, so a key keeps their fields sorted and one position stands for all its mirror images.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate
from operator import lshift
from typing import NamedTuple

from urnest.exact.core.work import Work
from urnest.exact.stopping.cards import AnyCard, Card
from urnest.exact.stopping.rules import Rules

# The price of a family's outlook, in steps of the work budget.
FAMILY_PRICE = 10
KIND_PRICE = 4


class Kind(NamedTuple):
    points: int
    weight: int
    copies: int


# What a safe draw adds to the key, how many cards make it, and their points. The innermost loop of a solve unpacks
# these, and a plain tuple unpacks fastest.
SafeDraw = tuple[int, int, int]


class NextCard(NamedTuple):
    """What the next card can do."""

    busting: int  # how many cards would bust
    hope: int  # the most that the safe cards could add, all together
    draws: tuple[SafeDraw, ...]


def joined(parts: list[NextCard]) -> NextCard:
    busting = hope = 0
    draws: tuple[SafeDraw, ...] = ()
    for part in parts:
        busting += part.busting
        hope += part.hope
        draws += part.draws
    return NextCard(busting, hope, draws)


class Family:
    """Hazards that behave alike, each a list of cards. The safe cards of one value are a family that never busts."""

    def __init__(self, kinds: tuple[Kind, ...], limit: int, hazards: list[list[AnyCard]], start: int) -> None:
        self.kinds, self.limit, self.hazards = kinds, limit, hazards
        *self.shifts, self.width = [0, *accumulate(kind.copies.bit_length() for kind in kinds)]
        self.end = start + self.width * len(hazards)
        self.places = range(start, self.end, self.width)
        self.mask = (1 << self.end) - (1 << start)
        self._spots = {
            card: (hazard, shift)
            for hazard, cards in enumerate(hazards)
            for card, shift in zip(cards, self.shifts, strict=True)
        }

    def key(self, held: Iterable[AnyCard]) -> int:
        """For some of its own cards."""
        fields = [0] * len(self.hazards)
        for card in held:
            hazard, shift = self._spots[card]
            fields[hazard] += 1 << shift
        return self._joined(fields)

    def _joined(self, fields: list[int]) -> int:
        return sum(map(lshift, sorted(fields), self.places))

    def outlook(self, key: int, bonus: int) -> NextCard:
        fields = [_bits(key, place, self.width) for place in self.places]
        busting = hope = 0
        draws = []
        for field in dict.fromkeys(fields):
            twins, index = fields.count(field), fields.index(field)
            turned = [
                (kind, shift, _bits(field, shift, kind.copies.bit_length()))
                for kind, shift in zip(self.kinds, self.shifts, strict=True)
            ]
            room = self.limit - sum(kind.weight * count for kind, _, count in turned)
            for kind, shift, count in turned:
                cards = twins * (kind.copies - count)
                if kind.weight > room:
                    busting += cards
                elif cards:
                    after = self._joined([*fields[:index], field + (1 << shift), *fields[index + 1 :]])
                    draws.append((after - (key & self.mask), cards, kind.points))
                    hope += cards * (max(kind.points, 0) + bonus)
        return NextCard(busting, hope, tuple(draws))

    @property
    def most_cards(self) -> int:
        """The most cards of this family that a player can turn without a bust."""
        weights = sorted(kind.weight for kind in self.kinds for _ in range(kind.copies))
        return len(self.hazards) * sum(load <= self.limit for load in accumulate(weights))


def _bits(number: int, start: int, width: int) -> int:
    return (number >> start) & ((1 << width) - 1)


def _kind(card: AnyCard, copies: int) -> Kind:
    weight = 0 if card.hazard is None else card.weight
    return Kind(card.points, weight, copies)


def families(rules: Rules) -> list[Family]:
    hazards: defaultdict[str | AnyCard, list[AnyCard]] = defaultdict(list)
    scoring = [card for card in rules.copies if isinstance(card, Card)]
    for card in sorted(scoring, key=lambda card: (card.points, card.weight)):
        hazards[card if card.hazard is None else card.hazard].append(card)
    alike: defaultdict[tuple[tuple[Kind, ...], int], list[list[AnyCard]]] = defaultdict(list)
    for cards in hazards.values():
        kinds = tuple(_kind(card, rules.copies[card]) for card in cards)
        alike[kinds, rules.limit[cards[0].hazard]].append(cards)
    found: list[Family] = []
    for (kinds, limit), members in alike.items():
        found.append(Family(kinds, limit, members, found[-1].end if found else 0))
    return found


class NextCards(dict[int, NextCard]):
    """The outlook of some of the families, by their part of the key, each worked out once."""

    def __init__(self, members: list[Family], bonus: int, work: Work, known: Mapping[int, NextCard]) -> None:
        self.members, self.bonus, self.work, self.known = members, bonus, work, known
        self.mask = sum(family.mask for family in members)
        self.price = sum(FAMILY_PRICE + KIND_PRICE * len(each.kinds) * (len(each.hazards) + 1) for each in members)

    def __missing__(self, key: int) -> NextCard:
        outlook = self.known.get(key)
        if outlook is None:
            self.work.spend(self.price)
            outlook = joined([family.outlook(key, self.bonus) for family in self.members])
        self[key] = outlook
        return outlook
