"""A build: the cards that are drawn from, their groups, and which are wild."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import Combos, Rename
from urnest.app.pages.deck.ground.grouping import Groups
from urnest.app.state.rows import Bag


@dataclass(frozen=True)
class Build:
    cards: Bag = ()
    groups: Groups = ()
    wild: tuple[str, ...] = ()  # the names of cards or groups

    @cached_property
    def bag(self) -> dict[str, int]:
        return dict(self.cards)

    @property
    def total(self) -> int:
        return sum(self.bag.values())

    @cached_property
    def grouped(self) -> dict[str, tuple[str, ...]]:
        """The cards of each group that has any. A name means a card first, so a card hides a group of its name."""
        found = {group.name: tuple(name for name in group.names if name in self.bag) for group in self.groups}
        return {name: cards for name, cards in found.items() if cards and name not in self.bag}

    def members(self, name: str) -> tuple[str, ...]:
        """The cards that a card's or a group's name stands for."""
        return (name,) if name in self.bag else self.grouped.get(name, ())

    def cards_of(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card for name in names for card in self.members(name)))

    def expanded(self, combos: Combos) -> Combos:
        return clauses.expanded(combos, self.cards_of)

    @property
    def wilds(self) -> tuple[str, ...]:
        return self.cards_of(self.wild)

    def with_groups_renamed(self, rename: Rename) -> "Build":
        groups = tuple(replace(group, name=rename(group.name)) for group in self.groups)
        return Build(self.cards, groups, tuple(dict.fromkeys(map(rename, self.wild))))

    def renamed(self, rename: Rename) -> "Build":
        """Its cards too, which must stay distinct."""
        names = {*self.bag, *self.wild}.union(*((group.name, *group.names) for group in self.groups))
        if all(rename(name) == name for name in names):  # as after most keystrokes
            return self
        build = self.with_groups_renamed(rename)
        groups = tuple(replace(group, names=tuple(dict.fromkeys(map(rename, group.names)))) for group in build.groups)
        return Build(tuple((rename(name), count) for name, count in self.cards), groups, build.wild)
