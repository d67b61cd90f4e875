"""The question behind the goal's chance."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import ANY_OTHER, AllOf, Clause, Combos, Verb
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.games import Rule
from urnest.app.pages.deck.ground.setting import Habit
from urnest.app.pages.deck.ground.turns import Turns
from urnest.app.state.rows import Bag
from urnest.exact.hands.endless import ENDLESS

LARGE_ALBUM = 100  # different cards to collect

CardsOf = Callable[[Iterable[str]], tuple[str, ...]]


class Opening(NamedTuple):
    """An opening hand, and how it comes about."""

    hand: int
    rule: Rule = Rule.REDRAW
    times: int = 0
    free: int = 0
    keep: Combos = ()  # none is best play
    basics: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()

    @property
    def musts(self) -> AllOf:
        """What every hand that starts a game has."""
        parts = Clause(Verb.LEAST, 1, self.basics), Clause(Verb.MOST, 0, self.weaknesses)
        return tuple(part for part in parts if part.names)

    @property
    def is_top_of_deck(self) -> bool:
        return not self.times and not self.musts

    def without_mulligans(self) -> "Opening":
        return Opening(self.hand, basics=self.basics, weaknesses=self.weaknesses)


class DrawQuestion(NamedTuple):
    """The chance that `held` and `draws` more cards from the bag meet the goal."""

    bag: Bag
    combos: Combos
    wild: tuple[str, ...]
    draws: int
    held: tuple[str, ...] = ()
    given: Combos = ()
    replace: bool = False
    turns: Turns | None = None  # they change no chance
    opening: Opening | None = None  # if the first of the draws differ from the rest. Then no card is held.
    of_opening: bool = False  # whether what is given is about those
    bottomed: int = 0  # cards that were drawn, but went to the bottom after a mulligan

    @property
    def is_plain(self) -> bool:
        return not self.given and not self.replace and not self.opening

    @property
    def first_cards(self) -> int:
        return self.opening.hand if self.opening else 0

    @property
    def later(self) -> int:
        """The draws after the opening hand."""
        return self.draws - self.first_cards

    @property
    def has_mulligans(self) -> bool:
        return bool(self.opening and self.opening.times)

    @property
    def all_combos(self) -> Combos:
        """Every combo that tells cards apart."""
        if not self.opening:
            return self.combos + self.given
        return (*self.combos, *self.given, *self.opening.keep, self.opening.musts)

    def opened_by(self, opening: Opening) -> "DrawQuestion":
        matters = self.of_opening or not opening.is_top_of_deck
        return self._replace(opening=opening if matters else None)

    def without_mulligans(self) -> "DrawQuestion":
        return self.opened_by(self.opening.without_mulligans()) if self.opening else self

    def given_alone(self) -> "DrawQuestion":
        """The chance of what is given, in cards that are simply drawn."""
        draws = self.first_cards if self.of_opening else self.draws
        return self._replace(combos=self.given, given=(), draws=draws, opening=None, of_opening=False)

    @property
    def draw_noun(self) -> str:
        return "further draw" if self.held else "draw"

    def cards_drawn(self, draws: int) -> int:
        """How many have been drawn in all, after this many more."""
        return len(self.held) + self.bottomed + draws

    def count_words(self, draws: int) -> str:
        """A number of draws, as a chart counts it."""
        return self.turns.name(self.cards_drawn(draws)) if self.turns else f"{draws:,}"

    def turn_note(self, draws: int) -> str:
        """What follows a number of draws in a sentence: their turn, if turns are counted."""
        return f" ({self.turns.words(self.cards_drawn(draws))})" if self.turns else ""

    @property
    def total(self) -> int:
        """The cards that the next draw is made from."""
        return sum(count for _, count in self.bag) - (0 if self.replace else len(self.held))

    @property
    def most_draws(self) -> int:
        return ENDLESS if self.replace and self.total else self.total

    @property
    def is_dear(self) -> bool:
        """Whether each exact chance takes so long that a chart of them is worked out in floating point."""
        if not self.replace or self.given or self.opening:
            return False
        return any(part.verb is Verb.DIFFERENT and part.cards > LARGE_ALBUM for part in clauses.parts_of(self.combos))

    @property
    def only_need(self) -> Clause | None:
        """The goal as one need with no wilds and nothing more, if it is that simple."""
        first, *others = clauses.parts_of(self.combos)
        if others or self.wild or not self.is_plain or first.verb is not Verb.NEED:
            return None
        return first

    @property
    def unnamed(self) -> tuple[str, ...]:
        return clauses.unnamed(dict(self.bag), self.all_combos, self.wild)

    def pooled(self, apart: Collection[str] = ()) -> "DrawQuestion":
        """The same question with the unnamed cards as one pile, less those kept apart.

        It is quicker to solve, and it stays the same while those cards are renamed or traded for each other.
        """
        pile = set(self.unnamed).difference(apart)
        if not pile:
            return self._replace(held=tuple(sorted(self.held)))
        held = sorted(ANY_OTHER if name in pile else name for name in self.held)
        return self._replace(bag=tuple(clauses.pooled(self.bag, pile).items()), held=tuple(held))

    def copies_for(self, need: Clause) -> int:
        return sum(count for name, count in self.bag if name in need.names)


def is_many_times_over(draws: int, cards: int) -> bool:
    """Whether the draws so outnumber the cards that nobody expects an answer without putting back."""
    return draws > 2 * cards


def opening_of(deck: Deck, habit: Habit, cards_of: CardsOf) -> Opening:
    setting, rules = deck.setting, deck.setting.rules
    opening = Opening(
        setting.first_cards,
        basics=cards_of(setting.basics) if rules.needs_a_basic else (),
        weaknesses=cards_of(setting.weaknesses) if rules.has_weaknesses else (),
    )
    if habit is Habit.OFF:
        return opening
    keep = clauses.expanded(deck.mulligans.keep, cards_of) if habit is Habit.OWN else ()
    return opening._replace(rule=rules.mulligan, times=rules.mulligans_allowed, free=rules.free_mulligans, keep=keep)


def whole_deck(deck: Deck, cards_of: CardsOf | None = None) -> DrawQuestion:
    """The question before any card is drawn. `cards_of` gives other cards for its names than the list's."""
    build, cards_of = deck.build, cards_of or deck.build.cards_of
    return DrawQuestion(
        build.cards,
        clauses.expanded(deck.goal, cards_of),
        build.wilds,
        deck.draws,
        given=clauses.expanded(deck.given.combos, cards_of),
        replace=deck.replace,
        turns=deck.setting.turns,
        of_opening=deck.given.of_opening,
    ).opened_by(opening_of(deck, deck.habit, cards_of))
