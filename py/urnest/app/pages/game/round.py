"""One round with other players: the cards that are out, when each one moved, and what was forced on the player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import dropwhile
from typing import NamedTuple, Self

from urnest.app.pages.game.presets import FLIP_THREE
from urnest.app.shared.card_table import model as table
from urnest.app.shared.card_table.model import Cards
from urnest.app.state.fields import FieldError
from urnest.exact.stopping.cards import SAVE, AnyCard, Card
from urnest.exact.stopping.rules import Rules


class Way(StrEnum):
    """Where a card went, by the word for it in a link."""

    OUT = "out"  # from the deck to another player
    RETURNED = "returned"  # from another player to the deck
    USED = "used"  # from another player to the discards: a save, or the card that it cancelled
    BACK = "back"  # from the discards to the deck
    SHUFFLED = "shuffled"  # the same, in a reshuffle
    RECYCLED = "recycled"  # into a reshuffle, after the player had drawn and discarded it in this round


class Mark(NamedTuple):
    """A card left the deck, or came back, after this many of the round's decisions."""

    after: int
    card: AnyCard
    way: Way

    @property
    def reshuffles(self) -> bool:
        return self.way in (Way.SHUFFLED, Way.RECYCLED)

    def take_back(self, out: Counter[AnyCard]) -> None:
        if self.way is not Way.USED:  # it was out both before and after
            out[self.card] += -1 if self.way is Way.OUT else 1


@dataclass(frozen=True, kw_only=True)
class Round(table.Round):
    out: Cards = ()
    others: int = 0  # how many cards at the end of `out` are in front of other players; the rest are discards
    marks: tuple[Mark, ...] = ()  # how `out` has changed since the first decision
    theirs: bool = False  # whether a tap on a real card gives it to another player
    flips: tuple[int, ...] = ()  # how many cards the player had drawn at each Flip Three
    gifts: tuple[int, ...] = ()  # the places in `drawn` of the saves that other players handed over
    alone: int | None = None  # how many cards the player had drawn on becoming the last one in
    frozen: bool = False  # whether it was another player who stopped the round

    @property
    def discards(self) -> Cards:
        return self.out[: len(self.out) - self.others]

    @property
    def held_by_others(self) -> Cards:
        return self.out[len(self.out) - self.others :]

    @property
    def rivals_repeat(self) -> AnyCard | None:
        """The latest card that another player got, if it may be a repeat that their save cancels."""
        held = self.held_by_others
        if SAVE in held and isinstance(held[-1], Card) and held.count(held[-1]) > 1:
            return held[-1]
        return None

    @property
    def recycled(self) -> Cards:
        return tuple(mark.card for mark in self.marks if mark.way is Way.RECYCLED)

    @property
    def in_front(self) -> Cards:
        """The cards drawn, less those that have gone back into the deck."""
        return tuple((Counter(self.drawn) - Counter(self.recycled)).elements())

    @property
    def forced_turns(self) -> list[int]:
        """A Flip Three that comes during another waits for it to end."""
        turns: list[int] = []
        for held in self.flips:
            first = max(held, turns[-1] + 1) if turns else held
            turns += range(first, first + FLIP_THREE.draws)
        return turns

    @property
    def own_turns(self) -> list[int]:
        """The decisions so far that no other player forced."""
        turns = len(self.drawn) if self.frozen else self.decisions_made
        forced = {*self.forced_turns, *self.gifts}
        return [turn for turn in range(turns) if turn not in forced]

    def out_at(self, turn: int) -> Cards:
        """What was known to be out at one of the decisions."""
        out = Counter(self.out)
        for mark in self.marks:
            if mark.after > turn:
                mark.take_back(out)
        return tuple(out.elements())

    def discards_at(self, turn: int) -> Cards:
        later = [mark for mark in self.marks if mark.after > turn]
        discards = [*self.discards, *(mark.card for mark in later if mark.way in (Way.BACK, Way.SHUFFLED))]
        for mark in later:
            if mark.way is Way.USED and mark.card in discards:
                discards.remove(mark.card)
        return tuple(discards)

    def has_a_rival_at(self, turn: int) -> bool:
        """Whether another player had cards by then, and may still have been drawing."""
        later = Counter(mark.way for mark in self.marks if mark.after > turn)
        held_then = self.others - later[Way.OUT] + later[Way.RETURNED] + later[Way.USED]
        return not self.is_alone_at(turn) and held_then > 0

    def is_alone_at(self, turn: int) -> bool:
        return self.alone is not None and self.alone <= turn

    def without(self, place: int) -> Self:
        def earlier(cards: int) -> int:
            return cards - 1 if cards > place else cards

        return replace(
            super().without(place),
            flips=tuple(map(earlier, self.flips)),
            gifts=tuple(earlier(gift) for gift in self.gifts if gift != place),
            alone=None if self.alone is None else earlier(self.alone),
        ).with_marks(mark._replace(after=earlier(mark.after)) for mark in self.marks)

    def with_marks(self, marks: Iterable[Mark]) -> Self:
        """Marks begin with the first decision, or with a reshuffle."""
        return replace(self, marks=tuple(dropwhile(lambda mark: not mark.after and not mark.reshuffles, marks)))

    def dealt_to_another(self, card: AnyCard) -> Self:
        return replace(self, out=(*self.out, card), others=self.others + 1)._marked(card, Way.OUT)

    def put_back(self, card: AnyCard) -> Self:
        latest = max(place for place, other in enumerate(self.out) if other == card)
        out = self.out[:latest] + self.out[latest + 1 :]
        if card in self.held_by_others:
            return replace(self, out=out, others=self.others - 1)._marked(card, Way.RETURNED)
        return replace(self, out=out)._marked(card, Way.BACK)

    def saved_another(self, card: AnyCard) -> Self:
        """A rival discards a save, and the card that it cancelled. A reshuffle since that card came takes both."""
        if self.marks and self.marks[-1].reshuffles:
            return self.put_back(card).put_back(SAVE)
        held = list(self.held_by_others)
        held.remove(SAVE)
        after = replace(self, out=(*self.discards, SAVE, card, *held[:-1]), others=self.others - 2)
        return after._marked(SAVE, Way.USED)._marked(card, Way.USED)

    def _marked(self, card: AnyCard, way: Way) -> Self:
        if not self.decisions_made and not self.marks:  # so the timing makes no difference
            return self
        return replace(self, marks=(*self.marks, Mark(self.decisions_made, card, way)))

    def reshuffled(self, own_discards: Cards) -> Self:
        shuffled = (Mark(self.decisions_made, card, Way.SHUFFLED) for card in self.discards)
        recycled = (Mark(self.decisions_made, card, Way.RECYCLED) for card in own_discards)
        return replace(self, out=self.held_by_others, marks=(*self.marks, *shuffled, *recycled))

    def next_round(self) -> "Round":
        """Everyone's cards are discarded."""
        return Round(out=self.out + self.in_front)

    def ended_by_itself(self) -> Self:
        marks = tuple(mark._replace(after=min(mark.after, len(self.drawn))) for mark in self.marks)
        return replace(self, stopped=False, marks=marks)

    def tidied(self) -> Self:
        """Only a stop can be a Freeze, and only a save can be a gift."""
        gifts = tuple(place for place, card in enumerate(self.drawn) if place in self.gifts and card == SAVE)
        return replace(self, frozen=self.frozen and self.stopped, gifts=gifts)

    def check(self, deck: Rules) -> None:
        self._check_marks(deck)
        if self.others > len(self.out):
            raise FieldError("others", "Other players cannot hold more cards than are out.")
        if list(self.flips) != sorted(self.flips) or not all(0 <= held <= len(self.drawn) for held in self.flips):
            raise FieldError("flips", "Each Flip Three must come in order, during this round.")
        if self.alone is not None and self.alone > len(self.drawn):
            raise FieldError("alone", "You can become the last one in only during this round.")

    def _check_marks(self, deck: Rules) -> None:
        """Going back through the round, no card is ever in two places."""
        out, latest = Counter(self.out), self.decisions_made
        earliest = 0 if self.marks and self.marks[0].reshuffles else 1
        for mark in reversed(self.marks):
            if not earliest <= mark.after <= latest:
                raise FieldError("marks", "The cards must be marked in order, during this round.")
            latest = mark.after
            mark.take_back(out)
            not_drawn = deck.copies[mark.card] - self.drawn[: mark.after].count(mark.card)
            if not 0 <= out[mark.card] <= not_drawn:
                raise FieldError("marks", "The marked cards do not match the cards that are out.")
