"""A game at the table, and its moves."""

from collections import Counter
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from urnest.app.state import fields
from urnest.app.state.fields import REAL, Role, blame
from urnest.app.state.forms import ALL_FIGURES, Form
from urnest.app.state.messages import Draw, Move
from urnest.app.state.page import Model
from urnest.app.state.shuffling import next_card
from urnest.app.ui.faces import Face
from urnest.errors import InputError
from urnest.exact.stopping.cards import MOST_POINTS, AnyCard
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

Cards = tuple[AnyCard, ...]


class Moment(NamedTuple):
    """A point in a game."""

    rules: Rules
    drawn: Cards


class Choice(NamedTuple):
    """A decision that was the player's own, with the game as it was known then."""

    rules: Rules
    drawn: Cards
    drew: bool


@dataclass(frozen=True, kw_only=True)
class Round:
    """What the player has done since the cards were last cleared away."""

    drawn: Cards = ()
    stopped: bool = False

    @property
    def decisions_made(self) -> int:
        """Each draw is a decision, and so is stopping."""
        return len(self.drawn) + int(self.stopped)

    def with_card(self, card: AnyCard) -> Self:
        return replace(self, drawn=(*self.drawn, card))

    def without(self, place: int) -> Self:
        """As if the card at this place in `drawn` had never left the deck."""
        return replace(self, drawn=self.drawn[:place] + self.drawn[place + 1 :])

    def ended_by_itself(self) -> Self:
        return replace(self, stopped=False)


@dataclass(frozen=True, kw_only=True)
class CardTableModel(Model):
    """One player with the whole deck. A page whose deck changes in play overrides from `out` to `kinds`."""

    round: Round = Round()
    target: int | None = None  # the least that the player needs this round
    real: bool = False
    advice: bool = True

    @property
    def whole_deck(self) -> Rules:
        raise NotImplementedError

    @property
    def deck_name(self) -> str:
        raise NotImplementedError

    def face(self, card: AnyCard) -> Face:
        raise NotImplementedError

    @property
    def out(self) -> Cards:
        """The cards that are out of the deck, apart from the player's own."""
        return ()

    @cached_property
    def rules(self) -> Rules:
        """The game as it stands, with its target. Its cards are those left to draw and those in `drawn`."""
        return self.aimed(self.whole_deck)

    @property
    def opening_rules(self) -> Rules:
        """The game as a new round would find it."""
        return self.rules

    @property
    def top_card(self) -> AnyCard:
        return next_card(self.whole_deck.cards, self.drawn, self.seed)

    @property
    def choices(self) -> tuple[Choice, ...]:
        turns = range(self.round.decisions_made)
        return tuple(Choice(self.rules, self.drawn[:turn], drew=turn < len(self.drawn)) for turn in turns)

    @property
    def turned(self) -> Cards:
        """The cards in `drawn`, as `rules` knows them."""
        return self.drawn

    @property
    def left(self) -> Counter[AnyCard]:
        """The cards in the deck, by their `kinds`."""
        return self.position.left

    @property
    def kinds(self) -> list[AnyCard]:
        return list(self.whole_deck.copies)

    def aimed(self, rules: Rules) -> Rules:
        return rules if self.target is None else replace(rules, target=self.target)

    @property
    def drawn(self) -> Cards:
        return self.round.drawn

    @cached_property
    def position(self) -> Position:
        return Position(self.rules, self.turned)

    @property
    def over(self) -> bool:
        return self.round.stopped or self.position.over

    @property
    def moment(self) -> Moment:
        """The position on the table or, once the cards have ended the game, the last one that had a choice."""
        if not self.position.over:
            return Moment(self.rules, self.turned)
        if self.choices:
            return Moment(self.choices[-1].rules, self.choices[-1].drawn)
        return Moment(self.rules, self.turned[:-1])

    def card_among(self, cards: Container[AnyCard], kind: int) -> AnyCard | None:
        """The card at this place in `kinds`, if it is among these. A tap may come just after the cards change."""
        card = dict(enumerate(self.kinds)).get(kind)
        return card if card in cards else None

    @property
    def in_the_deck(self) -> set[AnyCard]:
        return set(+self.left)


T = TypeVar("T", bound=CardTableModel)


TARGET = fields.optional_number(
    "target",
    "I need at least",
    "The score you need",
    -MOST_POINTS,
    MOST_POINTS,
    role=Role.QUESTION,
    form="target",
    live=True,
)
FORMS = {TARGET.form: Form(ALL_FIGURES)}
ADVICE = fields.flag("advice", "Show advice", Role.TASTE)
FIELDS = (fields.flag("stopped", "Stopped", Role.PLAY, "round.stopped"), TARGET, REAL, ADVICE)


@dataclass(frozen=True)
class TurnOver(Move):
    """A real card was turned. `kind` is its place in the model's `kinds`."""

    kind: int


@dataclass(frozen=True)
class TakeBack(Move):
    """The real card at this place in `drawn` was tapped by mistake, so it is still in the deck.

    `of` is the number of cards drawn when its button was made. With any other, the button is out of date.
    """

    offer = "You removed a card."
    place: int
    of: int


@dataclass(frozen=True)
class Stop(Move):
    """Keep the score, and end the game."""


@dataclass(frozen=True)
class ResetRecord(Move):
    """Forget the player's average on one deck, which is named by its key in the record."""

    deck: str


def tidy(model: T) -> T:
    """A game that ended by itself was not stopped. One played to a target is no longer a fair test."""
    if model.fresh and model.target is not None and model.round.decisions_made:
        model = replace(model, fresh=False)
    with suppress(InputError):  # `check` names the field at fault
        if model.round.stopped and model.position.over:
            return replace(model, round=model.round.ended_by_itself())
    return model


def check(model: CardTableModel) -> None:
    """Each property raises if its part of the model makes no sense."""
    with blame("cards"):
        _ = model.whole_deck
    with blame("drawn"):
        _ = model.position


def refit(model: T) -> T | None:
    """The cards on the table stay after the rules change, if the new deck has them."""
    with suppress(InputError):
        check(model)
        if is_under_way(model):
            return replace(model, fresh=False)
    return None


def is_under_way(model: CardTableModel) -> bool:
    """Whether the player would miss this game. One that was dealt, and is over or not begun, makes way for the next."""
    return model.real or (bool(model.drawn) and not model.over)


def played(model: T, made: Move) -> T:
    """A move that no longer applies, such as the second half of a double click, changes nothing."""
    if isinstance(made, TakeBack) and model.real and 0 <= made.place < made.of == len(model.drawn):
        return replace(model, round=model.round.without(made.place))
    if model.over:
        return model
    match made:
        case Draw():
            return replace(model, round=model.round.with_card(model.top_card))
        case TurnOver(kind) if card := model.card_among(model.in_the_deck, kind):
            return replace(model, round=model.round.with_card(card), fresh=False)
        case Stop():
            return replace(model, round=replace(model.round, stopped=True), fresh=model.fresh and not model.real)
    return model
