"""A hand of named cards, and the moves that build it up."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple, TypeVar

from urnest.app.state.fields import REAL, Grid, Role, blame
from urnest.app.state.messages import Draw, Move, NewGame
from urnest.app.state.page import Model
from urnest.app.state.rows import Rows, filled
from urnest.app.state.shuffling import LARGEST_SHUFFLE, next_card, pick_afresh
from urnest.errors import InputError, LimitError, quoted

MOST_MOVES = 1_000


class Place(StrEnum):
    HAND = ""
    SEEN = "seen"
    TRADED = "traded"


class CardMove(NamedTuple):
    """A card goes from the deck to the hand, from the deck to elsewhere, or from the hand out of play."""

    card: str
    place: Place = Place.HAND


@dataclass(frozen=True, kw_only=True)
class HandModel(Model):
    drawn: tuple[CardMove, ...] = ()
    real: bool = False
    replace: bool = False  # whether each card is noted and put back

    @property
    def bag(self) -> Mapping[str, int]:
        raise NotImplementedError

    def sent_to(self, *places: Place) -> list[str]:
        return [move.card for move in self.drawn if move.place in places]

    @property
    def trades(self) -> dict[int, int]:
        """The move that traded a card away, by the move that brought it. Of several copies, the first goes."""
        held: defaultdict[str, list[int]] = defaultdict(list)
        trades = {}
        for index, (card, place) in enumerate(self.drawn):
            if place is Place.HAND:
                held[card].append(index)
            elif place is Place.TRADED:
                if not held[card]:
                    raise InputError(f"{quoted(card)} is traded, but is not in the hand.")
                trades[held[card].pop(0)] = index
        return trades

    @property
    def hand(self) -> dict[int, str]:
        """The cards held, by the move that brought each."""
        gone = self.trades
        return {at: card for at, (card, place) in enumerate(self.drawn) if place is Place.HAND and at not in gone}

    def bag_less(self, *places: Place) -> dict[str, int]:
        bag = dict(self.bag)
        for card in self.sent_to(*places):
            if card in bag:
                bag[card] -= 1
        return bag

    @property
    def _balance(self) -> dict[str, int]:
        return self.bag_less(Place.TRADED if self.replace else Place.HAND, Place.SEEN)

    @property
    def left(self) -> dict[str, int]:
        return self._balance | dict.fromkeys(self.overdrawn, 0)

    @property
    def overdrawn(self) -> list[str]:
        """The cards of which more are out than the deck has."""
        balance = self._balance
        return [name for name, count in balance.items() if count < 0] if min(balance.values(), default=0) < 0 else []


H = TypeVar("H", bound=HandModel)


@dataclass(frozen=True)
class TakeCard(Move):
    """A real card has come into the hand."""

    name: str


@dataclass(frozen=True)
class SeeCard(Move):
    """A real card was seen elsewhere, so it cannot be drawn."""

    name: str


@dataclass(frozen=True)
class ReturnCard(Move):
    """The real card that this move brought was tapped by mistake, so it is still in the deck.

    `of` is the number of moves when its button was drawn. With any other, the button is out of date.
    """

    offer = "You removed a card."
    index: int
    of: int

    def fits(self, model: HandModel) -> bool:
        return model.real and self.of == len(model.drawn) and self.index in model.hand


@dataclass(frozen=True)
class DealHand(Move):
    """Deal this many cards from a new shuffle."""

    guarded = True
    count: int


def _read_moves(rows: Rows) -> tuple[CardMove, ...]:
    moves = list(filled(rows, 2))
    for _, place in moves:
        if place not in list(Place):
            raise InputError(f"A card can be “seen” or “traded”, not {quoted(place)}.")
    return tuple(CardMove(card, Place(place)) for card, place in moves)


def _move_rows(moves: tuple[CardMove, ...]) -> Rows:
    return tuple((card,) if place is Place.HAND else (card, place.value) for card, place in moves)


DRAWN = Grid("drawn", "Cards drawn", _read_moves, _move_rows, role=Role.PLAY, form="")
FIELDS = (DRAWN, REAL)


def check(model: HandModel) -> None:
    with blame("drawn"):
        if len(model.drawn) > MOST_MOVES:
            raise LimitError(f"A game can have at most {MOST_MOVES:,} moves. Start a new one.")
        bag = model.bag
        for card in [*model.sent_to(*Place), *model.hand.values()]:
            if card not in bag:
                raise InputError(f"The deck has no card {quoted(card)}.")
        if cards := model.overdrawn:
            raise InputError(f"More of {quoted(cards[0])} are drawn than the {bag[cards[0]]:,} in the deck.")


def refit(model: H) -> H:
    """The game less the moves that its list no longer allows. Cards traded together stay or go together."""
    left: Counter[str] = Counter(model.bag)
    held: Counter[str] = Counter()
    kept: list[CardMove] = []
    for place, moves in groupby(model.drawn, lambda move: move.place):
        if place is Place.TRADED:
            trade = list(moves)
            traded = Counter(move.card for move in trade)
            if traded <= held and (traded <= left or not model.replace):
                held -= traded
                if model.replace:  # only now do they leave the deck
                    left -= traded
                kept += trade
            continue
        for move in moves:
            if model.replace and place is Place.HAND:
                fits = model.bag.get(move.card, 0) > 0
            else:
                fits = left[move.card] > 0
                left[move.card] -= 1
            if fits:
                kept.append(move)
                if place is Place.HAND:
                    held[move.card] += 1
    return replace(model, drawn=tuple(kept))


def moved(model: H, move: Move, entropy: int) -> H:
    match move:
        case Draw(count):
            return _dealt(model, count)
        case TakeCard(name) if model.left.get(name):
            return _holding(model, name)
        case SeeCard(name) if model.left.get(name):
            return replace(model, drawn=(*model.drawn, CardMove(name, Place.SEEN)))
        case ReturnCard(index) if move.fits(model):
            return replace(model, drawn=model.drawn[:index] + model.drawn[index + 1 :])
        case NewGame():
            return replace(model, drawn=(), seed=entropy)
        case DealHand(count):
            return _dealt(replace(model, drawn=(), seed=entropy), count)
    return model


def _dealt(model: H, count: int) -> H:
    # One move past the limit is enough for `check` to refuse the deal.
    for _ in range(min(count, MOST_MOVES + 1)):
        left = model.left
        if not any(left.values()):
            break
        if model.replace or sum(model.bag.values()) > LARGEST_SHUFFLE:
            model = with_one_of(model, left)
        else:
            cards, out = list(Counter(model.bag).elements()), model.sent_to(Place.HAND, Place.SEEN)
            model = _holding(model, next_card(cards, out, model.seed))
    return model


def with_one_of(model: H, weights: Mapping[str, int]) -> H:
    return _holding(model, pick_afresh(weights, len(model.sent_to(Place.HAND, Place.SEEN)), model.seed))


def _holding(model: H, card: str) -> H:
    return replace(model, drawn=(*model.drawn, CardMove(card)))
