"""The user's own game: cards with points and hazards, a limit for each hazard, and a bonus."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil

from urnest.app.pages.game import faces
from urnest.app.pages.game.presets import (
    FLIP_SEVEN,
    FLIP_SEVEN_WITH_BLANKS,
    KNOWN_GAMES,
    WHOLE_FLIP_SEVEN,
    After,
    Copies,
    KnownGame,
    Limits,
)
from urnest.app.pages.game.round import Round
from urnest.app.shared.card_table import model as table
from urnest.app.shared.card_table.model import Cards
from urnest.app.state.fields import FieldError, chance_text
from urnest.app.state.shuffling import next_card
from urnest.app.ui import number_text
from urnest.app.ui.faces import Face
from urnest.exact.stopping.cards import BLANK, SAVE, AnyCard, card_name, is_action
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Bonus, Rules

MOST_KINDS_NAMED = 4
FEW_CARDS_LEFT = 7  # with so few, a rival's draws are counted toward the reshuffle


@dataclass(frozen=True, kw_only=True)
class GameModel(table.CardTableModel):
    cards: Copies = FLIP_SEVEN.cards
    limits: Limits = FLIP_SEVEN.limits
    bonusat: int = FLIP_SEVEN.bonusat
    bonus: int = FLIP_SEVEN.bonus
    keeps: Fraction = FLIP_SEVEN.keeps
    # Where a link does not give these two, they are those of the known game that has the rest of its rules.
    counts: bool | None = None
    after: After | None = None
    round: Round = field(default_factory=Round)
    scores: tuple[int, ...] = ()  # of the earlier rounds

    @cached_property
    def printed_deck(self) -> Rules:
        """With its action cards, which a solver is given only once the player is the last one in."""
        return _rules(self.cards, self.limits, self.bonusat, self.bonus, self.keeps, bool(self.counts))

    @cached_property
    def whole_deck(self) -> Rules:
        return _with_blanks(self.printed_deck)

    @cached_property
    def deck(self) -> Rules:
        """The cards that `drawn` and `out` came from. A recycled card can be drawn again, so it counts twice."""
        whole, recycled = self.printed_deck, self.round.recycled
        return replace(whole, cards=whole.cards + recycled) if recycled else whole

    @property
    def out(self) -> Cards:
        return self.round.out

    @cached_property
    def rules(self) -> Rules:
        if not self.out and not self.round.recycled and self.round.alone is None:
            return self.aimed(self.whole_deck)
        has_a_rival = self.round.has_a_rival_at(self.round.decisions_made)
        return self._as_known(_without(self.deck, self.out), self.round.discards, len(self.drawn), has_a_rival)

    @cached_property
    def opening_rules(self) -> Rules:
        if not self.round.recycled:
            return self.rules
        return self.aimed(_with_blanks(_without(self.printed_deck, self.out)))

    def _as_known(self, deck: Rules, discards: Cards, turn: int, has_a_rival: bool) -> Rules:
        """The rules for a solver, after this many cards. An action card is a blank while it can be given away."""
        if self.round.is_alone_at(turn):
            given = tuple(filter(is_action, self.drawn[: self.round.alone]))
            deck = _without(replace(deck, cards=deck.cards + _given_away(given)), given)
        else:
            deck, discards = _with_blanks(deck), _given_away(discards)
        left = len(deck.cards) - turn
        if not left or not self.keeps_discards:
            return self.aimed(deck)
        takes_turns = left <= FEW_CARDS_LEFT and has_a_rival
        return self.aimed(deck.with_discards(discards, turn + ceil(left / 2) if takes_turns else None))

    @property
    def top_card(self) -> AnyCard:
        return next_card(self.printed_deck.cards, self.out + self.round.in_front, self.seed)

    @cached_property
    def choices(self) -> tuple[table.Choice, ...]:
        choices, now = [], self.round
        for turn in now.own_turns:
            deck = _without(self.deck, now.out_at(turn))
            rules = self._as_known(deck, now.discards_at(turn), turn, now.has_a_rival_at(turn))
            was_forced = rules.has_actions and Position(rules, self.turned[:turn]).owed
            if len(rules.cards) > turn and not was_forced:  # with no card left, stopping was no choice either
                choices.append(table.Choice(rules, self.turned[:turn], drew=turn < len(self.drawn)))
        return tuple(choices)

    @cached_property
    def turned(self) -> Cards:
        alone = len(self.drawn) if self.round.alone is None else self.round.alone
        return _given_away(self.drawn[:alone]) + self.drawn[alone:]

    @cached_property
    def left(self) -> Counter[AnyCard]:
        return self.deck.copies - Counter(self.out + self.drawn)

    @property
    def kinds(self) -> list[AnyCard]:
        return list(self.printed_deck.copies)

    @property
    def used_up(self) -> Counter[AnyCard]:
        return Counter(self.position.used_up)

    @property
    def own_discards(self) -> Cards:
        return tuple((self.used_up - Counter(self.round.recycled)).elements())

    @property
    def keeps_discards(self) -> bool:
        """Whether the cards of earlier rounds wait for a reshuffle."""
        return self.after in (None, After.DISCARD)

    @property
    def can_reshuffle(self) -> bool:
        return self.keeps_discards and bool(self.round.discards or self.own_discards)

    @property
    def cards_left(self) -> int:
        return len(self.deck.cards) - len(self.out) - len(self.drawn)

    @property
    def can_be_given_a_save(self) -> bool:
        return not (self.over or self.must_draw or self.position.has_save) and self.position.left[SAVE] > 0

    @property
    def must_draw(self) -> int:
        """How many more cards the player has to take before there is a choice again."""
        if self.over:
            return 0
        return max(self.position.owed, sum(turn >= len(self.drawn) for turn in self.round.forced_turns))

    @property
    def finished_scores(self) -> tuple[int, ...]:
        return (*self.scores, self.position.score) if self.over else self.scores

    @property
    def total(self) -> int:
        return sum(self.finished_scores)

    @property
    def is_flip_seven(self) -> bool:
        return self.preset == FLIP_SEVEN or self.has_all_94_cards

    @property
    def has_all_94_cards(self) -> bool:
        return self.preset in (WHOLE_FLIP_SEVEN, FLIP_SEVEN_WITH_BLANKS)

    @cached_property
    def preset(self) -> KnownGame | None:
        known = self.lookalike
        return known if known and self.counts in (None, known.counts) and self.after in (None, known.after) else None

    @property
    def lookalike(self) -> KnownGame | None:
        """The known game with these cards and this scoring."""
        rules = self.cards, self.limits, self.bonusat, self.bonus, self.keeps
        for known in KNOWN_GAMES:
            if (known.cards, known.limits, known.bonusat, known.bonus, known.keeps) == rules:
                return known
        return None

    @property
    def deck_name(self) -> str:
        if self.preset:
            return self.preset.name
        kinds = [f"{copies}× {card_name(card)}" for card, copies in self.printed_deck.copies.items()]
        parts = [f"Your game of {number_text.listed(kinds, most=MOST_KINDS_NAMED)}"]
        if limits := sorted({limit for _, limit in self.limits if limit}):
            parts.append(f"limit {number_text.listed([number_text.whole(limit) for limit in limits])}")
        if self.bonusat:
            parts.append(f"bonus {number_text.whole(self.bonus)} at {number_text.count(self.bonusat, 'card')}")
        if self.keeps:
            bust = "a bust counts its card and" if self.whole_deck.bust_counts else "a bust"
            parts.append(f"{bust} keeps {chance_text(self.keeps)}")
        return ", ".join(parts)

    @cached_property
    def hazards(self) -> list[str]:
        return list(dict.fromkeys(card.hazard for _, card in self.cards if card.hazard is not None))

    def face(self, card: AnyCard) -> Face:
        return faces.face(card, self.cards, self.hazards, self.preset)


@lru_cache(maxsize=1)  # every move makes a new model, with the same deck
def _rules(deck: Copies, limits: Limits, bonus_at: int, bonus: int, keeps: Fraction, counts: bool) -> Rules:
    cards = (card for copies, card in deck for _ in range(copies))
    return Rules.checked(cards, 0, dict(limits), Bonus(bonus_at, bonus) if bonus_at else None, keeps, None, counts)


def _given_away(cards: Cards) -> Cards:
    return tuple(BLANK if is_action(card) else card for card in cards)


def _with_blanks(deck: Rules) -> Rules:
    return replace(deck, cards=_given_away(deck.cards)) if deck.has_actions else deck


def _without(deck: Rules, out: Cards) -> Rules:
    if not out:
        return deck
    cards = list(deck.cards)
    for card in out:
        if card not in cards:
            raise FieldError("out", "More of a card are out than the deck has.")
        cards.remove(card)
    if not cards:
        raise FieldError("out", "At least one card must stay in the deck.")
    return replace(deck, cards=tuple(cards))


def tidy(game: GameModel) -> GameModel:
    """Limits follow the hazards that the cards have."""
    limits = dict(game.limits)
    game = replace(game, limits=tuple((hazard, limits.get(hazard, 0)) for hazard in game.hazards))
    usual = game.lookalike or FLIP_SEVEN
    game = replace(game, counts=usual.counts if game.counts is None else game.counts, after=game.after or usual.after)
    game = table.tidy(game)
    return replace(game, round=game.round.tidied())


def check(game: GameModel) -> None:
    table.check(game)
    game.round.check(game.deck)
    # The position alone cannot tell: as blanks, action cards would pass for each other.
    if Counter(game.drawn) - (game.deck.copies - Counter(game.out)):
        raise FieldError("drawn", "More of a card are drawn than the deck has.")
    if Counter(game.round.recycled) - game.used_up:
        raise FieldError("marks", "Only a used save, and the card that it cancelled, can be recycled.")
