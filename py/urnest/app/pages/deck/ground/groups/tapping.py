"""Tapping a group in a tray.

Where the goal treats the group's cards alike, any one of them stands in for the real card. Otherwise the player says
which it was, and is asked the same about a stand-in once the goal can tell the cards apart.
"""

from dataclasses import dataclass, replace

from urnest.app.pages.deck.ground.deck import Deck, StandIn
from urnest.app.pages.deck.ground.groups.searching import TRAY_SEARCHES
from urnest.app.pages.deck.ground.sorting import Asking
from urnest.app.pages.deck.ground.wants import Wants, stands_for
from urnest.app.shared.hand import model as hand
from urnest.app.shared.hand.model import CardMove, Place, ReturnCard, SeeCard, TakeCard
from urnest.app.state.fields import Grid, Role
from urnest.app.state.messages import Move
from urnest.app.state.rows import Rows, filled
from urnest.reading.deck_lists.finding import containing


@dataclass(frozen=True)
class TakeFromGroup(Move):
    name: str


@dataclass(frozen=True)
class SeeFromGroup(Move):
    name: str


@dataclass(frozen=True)
class StopAsking(Move):
    """Show every card in the tray again."""


@dataclass(frozen=True)
class NameStandIn(Move):
    """The stand-in at this place in `drawn` was really this card."""

    index: int
    name: str


@dataclass(frozen=True)
class TakeOnlyMatch(Move):
    """Enter was pressed in a tray's search. If just one card is found, it goes to this place."""

    place: Place


TAPS = (TakeFromGroup, SeeFromGroup, NameStandIn, TakeOnlyMatch)


def _read(rows: Rows) -> tuple[StandIn, ...]:
    return tuple(StandIn(group, *hand.DRAWN.read((tuple(move),))) for group, *move in filled(rows, 3) if move[0])


def _show(stand_ins: tuple[StandIn, ...]) -> Rows:
    return tuple((group, *hand.DRAWN.show((move,))[0]) for group, move in stand_ins)


STAND_INS = Grid("stand_ins", "Cards known by their group", _read, _show, role=Role.PLAY, form="")


def located(deck: Deck) -> dict[int, str]:
    """Each stand-in's group, by its place in `drawn`. One whose move was taken back has none."""
    places: dict[CardMove, list[int]] = {}
    for index, move in enumerate(deck.drawn):
        places.setdefault(move, []).append(index)
    return {places[move].pop(0): group for group, move in deck.stand_ins if places.get(move)}


def tidy(deck: Deck) -> Deck:
    return _with(deck, located(deck)) if deck.stand_ins else deck


def _with(deck: Deck, groups: dict[int, str]) -> Deck:
    return replace(deck, stand_ins=tuple(StandIn(group, deck.drawn[index]) for index, group in groups.items()))


def in_doubt(deck: Deck, wants: Wants) -> int | None:
    """The place in `drawn` of the first stand-in that will no longer do."""
    for index, group in located(deck).items():
        if not stands_for(deck.build, wants, deck.drawn[index].card, group):
            return index
    return None


def may_be_left(deck: Deck) -> dict[str, int]:
    """The most that may be left of each card and each group, since a stand-in may really be another card."""
    build, left = deck.build, deck.left
    # A stand-in is loose while another card of its group is left to take its place.
    out = [(group, move.card) for group, move in deck.stand_ins if move.place is Place.SEEN or not deck.replace]
    loose = [(card, set(build.members(group))) for group, card in out if _spare(deck, group)]

    def most(cards: tuple[str, ...]) -> int:
        could_come_back = [card for card, group in loose if card in cards and not group.issubset(cards)]
        return sum(map(left.__getitem__, cards)) + len(could_come_back)

    return left | {name: most(build.members(name)) for name in [*(card for card, _ in loose), *build.grouped]}


def moved(deck: Deck, wants: Wants, move: Move, entropy: int) -> Deck:
    """The hand's moves, and those about groups. Any of them ends the asking, and a tray's search."""
    if isinstance(move, TakeOnlyMatch):
        tap = _only_match(deck, Place(move.place))
        return moved(deck, wants, tap, entropy) if tap else deck
    asked = deck.sorting.asking
    deck = deck.with_sorting(asking=None, hand_search="", seen_search="")
    match move:
        case TakeFromGroup(name) if asked != (name, Place.HAND):
            return _tapped(deck, wants, name, Place.HAND)
        case SeeFromGroup(name) if asked != (name, Place.SEEN):
            return _tapped(deck, wants, name, Place.SEEN)
        case TakeCard(name) | SeeCard(name) if name in deck.bag:
            place = Place.HAND if isinstance(move, TakeCard) else Place.SEEN
            return _making_room(replace(deck, drawn=(*deck.drawn, CardMove(name, place))), name) or deck
        case NameStandIn(index, name) if index in located(deck) and name in deck.bag:
            others = {place: group for place, group in located(deck).items() if place != index}
            return _making_room(_with(_swapped(deck, index, name), others), name) or deck
        case ReturnCard(index) if move.fits(deck):
            deck = _with(deck, {place: group for place, group in located(deck).items() if place != index})
    return hand.moved(deck, move, entropy)


def _only_match(deck: Deck, place: Place) -> Move | None:
    left = may_be_left(deck)
    found = [card for card in containing(TRAY_SEARCHES[place].text(deck), deck.bag) if left[card]]
    if len(found) != 1 or not deck.real:
        return None
    return TakeCard(found[0]) if place is Place.HAND else SeeCard(found[0])


def _tapped(deck: Deck, wants: Wants, group: str, place: Place) -> Deck:
    if group not in deck.build.grouped:
        return deck
    card = _spare(deck, group)
    if card is None or not stands_for(deck.build, wants, card, group):
        return deck.with_sorting(asking=Asking(group, place))
    move = CardMove(card, place)
    stand_ins = (*deck.stand_ins, StandIn(group, move)) if len(deck.build.members(group)) > 1 else deck.stand_ins
    return replace(deck, drawn=(*deck.drawn, move), stand_ins=stand_ins)


def _spare(deck: Deck, group: str) -> str | None:
    left = deck.left
    return next((card for card in deck.build.members(group) if left[card] > 0), None)


def _swapped(deck: Deck, index: int, card: str) -> Deck:
    """If the old card went to the bottom, the new one does."""
    places = (index, deck.trades.get(index))
    drawn = [move._replace(card=card) if place in places else move for place, move in enumerate(deck.drawn)]
    return replace(deck, drawn=tuple(drawn))


def _making_room(deck: Deck, card: str) -> Deck | None:
    """If one too many of a card is out, another takes over from it as a stand-in. None if that cannot be done."""
    if card not in deck.overdrawn:
        return deck
    groups = located(deck)
    for index, group in groups.items():
        if deck.drawn[index].card == card and (spare := _spare(deck, group)):
            swapped = _swapped(deck, index, spare)
            if card not in swapped.overdrawn:  # a stand-in that was put back makes no room
                return _with(swapped, groups)
    return None
