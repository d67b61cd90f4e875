"""Where a player stands in a push-your-luck game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from urnest.errors import InputError, quoted
from urnest.exact.stopping.cards import (
    SAVE,
    AnyCard,
    Card,
    Modifier,
    Save,
    card_name,
)
from urnest.exact.stopping.rules import Rules


class Position:
    """Where the player stands after turning some cards, in order. After a reshuffle, `rules` has every card so far."""

    def __init__(self, rules: Rules, turned: Iterable[AnyCard] = ()) -> None:
        self.rules = rules
        self.turned: list[AnyCard] = []
        self.left = rules.copies.copy()
        self.held: list[Card] = []  # the cards that score and count toward the bonus
        self.cancelled: list[int] = []  # the places in `turned` of the cards that a save cancelled
        self.saves: list[int] = []  # the places of the saves that were kept: those used, and then any that is held
        self.load: defaultdict[str | None, int] = defaultdict(int)
        self.points, self.times, self.plus = 0, 1, 0
        self.has_save = False
        self.busted = False
        self.owed = 0  # the draws that actions still force
        self.frozen = False  # whether an action stops the game, once nothing is owed
        for card in turned:
            self._check(card)
            self._turn(card)
            if self.rules.discards and len(self.turned) == self.rules.first_deck and not self._ended:
                self._reshuffle()

    def _check(self, card: AnyCard) -> None:
        if self.left[card] and not self.over:
            return
        name, copies = quoted(card_name(card)), self.rules.copies[card]
        if not copies:
            raise InputError(f"The deck has no card {name}.")
        if not self.left[card]:
            times = "twice" if copies == 1 else f"{copies + 1} times"
            raise InputError(f"The card {name} is turned {times}, but the deck has only {copies}.")
        raise InputError(f"The game is over before the card {name} is turned.")

    def _turn(self, card: AnyCard) -> None:
        self.owed = max(self.owed - 1, 0)
        if isinstance(card, Save):
            if not self.has_save:
                self.saves.append(len(self.turned))
            self.has_save = True
        elif isinstance(card, Modifier):
            self.times *= card.times
            self.plus += card.plus
            self.owed += 0 if self.frozen else card.draws
            self.frozen |= card.stops
        elif not self.passes_limit(card):
            self.held.append(card)
            self.load[card.hazard] += card.weight
            self.points += card.points
        elif self.has_save:
            self.has_save = False
            self.cancelled.append(len(self.turned))
        else:
            self.busted = True
            self.points += card.points if self.rules.bust_counts else 0
            self.load[card.hazard] += card.weight
        self.turned.append(card)
        self.left[card] -= 1

    def _reshuffle(self) -> None:
        pile = (*self.rules.discards, *self.used_up)
        self.rules = replace(self.rules, cards=(*self.turned, *pile), discards=(), reshuffle_after=None)
        self.left = Counter(pile)

    @property
    def used_up(self) -> list[AnyCard]:
        """The saves that have been used, and the cards that they cancelled."""
        return [card for place in self.cancelled for card in (SAVE, self.turned[place])]

    def passes_limit(self, card: AnyCard) -> bool:
        """Whether the card would bust, or else use up the save."""
        return card.hazard is not None and self.load[card.hazard] + card.weight > self.rules.limit[card.hazard]

    def busts(self, card: AnyCard) -> bool:
        return not self.has_save and self.passes_limit(card)

    @property
    def cards_left(self) -> int:
        return len(self.rules.cards) - len(self.turned)

    @property
    def earned_bonus(self) -> bool:
        return self.rules.bonus is not None and len(self.held) == self.rules.bonus.cards

    @property
    def _ended(self) -> bool:
        return self.busted or self.earned_bonus or (self.frozen and not self.owed)

    @property
    def over(self) -> bool:
        return self._ended or not self.cards_left

    @property
    def in_hand(self) -> int:
        """The score before any bonus or bust."""
        return self.points * self.times + self.plus

    @property
    def score(self) -> int:
        if self.busted:
            return self.rules.kept(self.in_hand)
        if self.rules.bonus and self.earned_bonus:
            return self.in_hand + self.rules.bonus.points
        return self.in_hand

    @property
    def payoff(self) -> int:
        """What stopping here is worth."""
        return self.rules.payoff(self.score)

    @property
    def busting_cards(self) -> int:
        return sum(copies for card, copies in self.left.items() if self.busts(card))

    def score_after(self, card: AnyCard) -> int:
        if isinstance(card, Modifier):
            return self.points * self.times * card.times + self.plus + card.plus
        if self.busts(card):
            counted = card.points * self.times if self.rules.bust_counts else 0
            return self.rules.kept(self.in_hand + counted)
        if isinstance(card, Save) or self.passes_limit(card):
            return self.in_hand
        score, bonus = self.in_hand + card.points * self.times, self.rules.bonus
        if bonus and len(self.held) + 1 == bonus.cards:
            return score + bonus.points
        return score

    @property
    def one_more(self) -> Fraction:
        """The average payoff of turning one more card and then stopping."""
        payoffs = (copies * self.rules.payoff(self.score_after(card)) for card, copies in self.left.items())
        return Fraction(sum(payoffs), self.cards_left)

    @property
    def can_be_forced(self) -> bool:
        """Whether the next card might force more draws, so that stopping after it is no choice."""
        return any(isinstance(card, Modifier) and card.draws for card in +self.left)
