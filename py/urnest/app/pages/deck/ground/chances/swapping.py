"""Trading copies of a card against a filler that makes room for them, so that the deck keeps its size."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import ANY_OTHER
from urnest.app.pages.deck.ground.chances.question import DrawQuestion, whole_deck
from urnest.app.pages.deck.ground.deck import Deck
from urnest.errors import InputError, quoted
from urnest.exact.hands.chance import AnyOdds
from urnest.exact.hands.planning import Swap


class Pile(NamedTuple):
    """One side of a swap: a card, or a group and the cards in it."""

    name: str
    members: tuple[str, ...]
    is_group: bool  # whether it has several names to begin with: pooling may leave one
    whole: bool = True  # a filler gives up the cards that it shares with the other side


class Trade(NamedTuple):
    """How many copies of the card, in place of the filler, does the target chance take?"""

    question: DrawQuestion
    card: Pile
    filler: Pile
    target: Fraction

    @property
    def yours(self) -> int:
        return sum(count for name, count in self.question.bag if name in self.card.members)

    @property
    def slots(self) -> int:
        """The card's copies and the filler's together."""
        return self.yours + sum(count for name, count in self.question.bag if name in self.filler.members)

    def with_copies(self, copies: int) -> DrawQuestion:
        """The first name on each side stands for them all."""
        counts = dict.fromkeys(self.card.members + self.filler.members, 0)
        counts |= {self.card.members[0]: copies, self.filler.members[0]: self.slots - copies}
        return self.question._replace(bag=tuple((dict(self.question.bag) | counts).items()))

    def pooled(self) -> "Trade":
        question, card, filler, _ = self
        if filler.name == ANY_OTHER and filler.is_group:
            return self._replace(question=question.pooled(card.members), filler=filler._replace(members=(ANY_OTHER,)))
        return self._replace(question=question.pooled(card.members + filler.members))


class Swapped(NamedTuple):
    """The two sides of the swap, and the names that could stand on each. A list of one name has no filler."""

    card: Pile
    filler: Pile | None
    cards_offered: tuple[str, ...]
    fillers_offered: tuple[str, ...]


def swapped(deck: Deck) -> Swapped:
    """As chosen, or else the goal's first card or group, against any card that the question does not name."""
    wanted = [deck.tuning.card, *clauses.names_in(deck.goal)]
    return _chosen(whole_deck(deck), deck.build.grouped, wanted, deck.tuning.filler)


def trade_of(deck: Deck) -> Trade:
    question, (card, filler, *_) = whole_deck(deck), swapped(deck)
    if filler is None:
        raise InputError(f"To swap cards, the list needs a second name, outside {quoted(card.name)}.")
    for pile in (card, filler):
        _check_alike(question, pile)
    return Trade(question, card, filler, deck.tuning.target).pooled()


def _check_alike(question: DrawQuestion, pile: Pile) -> None:
    parts = [set(part.names) for part in clauses.parts_of(question.all_combos)]
    has_sets = clauses.has_sets(question.all_combos)

    def role(card: str) -> object:
        if has_sets and card not in question.wild:
            return card
        return card in question.wild, [card in names for names in parts]

    first, *others = pile.members
    usual = role(first)
    if other := next((card for card in others if role(card) != usual), None):
        raise InputError(
            f"Your question treats {quoted(first)} and {quoted(other)} differently, and both are in "
            f"{quoted(pile.name)}. So the chance depends on which ones you swap. Choose a single card."
        )


def swap_for(trade: Trade, odds: AnyOdds) -> Swap:
    """For cards that are simply drawn."""
    question, card, filler, _ = trade
    return Swap(odds, dict(question.bag), card.members, filler.members, question.draws)


def _chosen(question: DrawQuestion, groups: Mapping[str, tuple[str, ...]], wanted: list[str], filler: str) -> Swapped:
    """The card is the first of `wanted` that the deck has. The filler is as asked, or else the least missed."""
    bag = dict(question.bag)
    piles = {name: members for name, members in groups.items() if members} | {name: (name,) for name in bag}
    card = next(_pile(name, piles[name]) for name in [*wanted, *bag] if name in piles)
    taken = set(card.members)
    fillers = {ANY_OTHER: question.unnamed, **piles}
    fillers = {name: members for name, members in fillers.items() if not taken.issuperset(members)}
    if not fillers:
        return Swapped(card, None, tuple(piles), ())
    if filler not in fillers:
        filler = ANY_OTHER if ANY_OTHER in fillers else _commonest(question, taken)
    members = tuple(name for name in fillers[filler] if name not in taken)
    return Swapped(card, _pile(filler, members, whole=members == fillers[filler]), tuple(piles), tuple(fillers))


def _pile(name: str, members: tuple[str, ...], *, whole: bool = True) -> Pile:
    return Pile(name, members, is_group=len(members) > 1, whole=whole)


def _commonest(question: DrawQuestion, taken: set[str]) -> str:
    named = set(clauses.names_in(question.all_combos))
    others = {name: count for name, count in question.bag if name not in taken}
    return min(others, key=lambda name: (name in named, -others[name]))
