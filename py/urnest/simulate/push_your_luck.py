"""Push-your-luck games: shuffle, and turn cards until the player stops or busts."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import floor
from typing import NamedTuple, Protocol

import numpy as np

from urnest.simulate.trials import Numbers, Tally, tally

CARD_COST = 2


class Face(NamedTuple):
    """A kind of card. Modifiers, blanks and saves are `special`: they do not count toward the bonus."""

    points: int = 0
    hazard: str | None = None
    weight: int = 0
    plus: int = 0
    times: int = 1
    saves: bool = False
    special: bool = False


class Bonus(NamedTuple):
    cards: int
    points: int


class Deck:
    """The cards as arrays. A card is the number of its kind, which is its face's place in `copies`."""

    def __init__(self, copies: Mapping[Face, int], limits: Mapping[str, int]) -> None:
        self.faces = faces = list(copies)
        hazards = list(dict.fromkeys(face.hazard for face in faces))
        self.cards = np.repeat(np.arange(len(faces), dtype=np.min_scalar_type(len(faces))), list(copies.values()))
        self.points = np.array([face.points for face in faces], np.int64)
        self.hazard = np.array([hazards.index(face.hazard) for face in faces], np.intp)
        weights = [0 if face.hazard is None else face.weight for face in faces]
        rooms = [0 if hazard is None else limits.get(hazard, 0) for hazard in hazards]
        narrowest = np.min_scalar_type(max(weights + rooms))  # every game has a copy, and small ones are quick
        self.weight, self.limits = np.array(weights, narrowest), np.array(rooms, narrowest)
        self.plus = np.array([face.plus for face in faces], np.int64)
        self.times = np.array([face.times for face in faces], np.int64)
        self.saves = np.array([face.saves for face in faces])
        self.special = np.array([face.special for face in faces])


class Games:
    """Many games played side by side, with no special cards. `rows` numbers those that are still going."""

    def __init__(self, deck: Deck, runs: int) -> None:
        self.deck, self.turns = deck, 0
        self.earlier = 0  # the cards that were turned before this deck was shuffled
        self.piles, self.rooms = np.tile(deck.cards, runs), np.tile(deck.limits, runs)
        self.rows: Numbers = np.arange(runs)
        self.points: Numbers = np.zeros(runs, np.int64)
        self.taken: Numbers = np.ones(runs, bool)  # where the latest card was not past its limit
        self.has_save: Numbers = np.zeros(runs, bool)

    def deal(self, rng: np.random.Generator) -> Numbers:
        """The next card of each game, by one step of a Fisher-Yates shuffle."""
        size = len(self.deck.cards)
        tops = self.rows * size
        picks = tops + rng.integers(self.turns, size, len(tops), np.uint16)
        cards: Numbers = self.piles.take(picks).astype(np.intp)
        self.piles[picks] = self.piles[self.turns :].take(tops)
        self.turns += 1
        return cards

    def turn(self, cards: Numbers) -> Numbers:
        """Plays a card in each game, and tells which games survive it."""
        self.taken = taken = self._fit(cards)
        self.points += self.deck.points.take(cards) * taken
        return taken

    def _fit(self, cards: Numbers) -> Numbers:
        """Where the card's weight fits in the room that its hazard has left, which it then uses up."""
        weights: Numbers = self.deck.weight.take(cards)
        if not self.deck.limits.any():  # as in solitaire, where there is no room to keep track of
            return weights <= 0
        at_risk = self.rows * len(self.deck.limits) + self.deck.hazard.take(cards)
        rooms: Numbers = self.rooms.take(at_risk)
        fits = weights <= rooms
        self.rooms[at_risk] = rooms - weights * fits
        return fits

    @property
    def scores(self) -> Numbers:
        return self.points

    @property
    def cards_held(self) -> Numbers | int:
        """In the games that have not bust."""
        return self.turns

    def keep(self, going: Numbers) -> None:
        self.rows, self.points = self.rows.take(going), self.points.take(going)
        self.has_save = self.has_save.take(going)


class GamesWithSpecials(Games):
    """Modifiers and saves take more bookkeeping, which a plain deck is spared."""

    def __init__(self, deck: Deck, runs: int) -> None:
        super().__init__(deck, runs)
        self.plus: Numbers = np.zeros(runs, np.int64)
        self.times: Numbers = np.ones(runs, np.int64)
        self.held: Numbers = np.zeros(runs, np.int32)

    def turn(self, cards: Numbers) -> Numbers:
        taken = super().turn(cards)
        survives: Numbers = taken | self.has_save
        self.has_save = (self.has_save & taken) | self.deck.saves[cards]
        self.plus += self.deck.plus[cards]
        self.times *= self.deck.times[cards]
        self.held += taken & ~self.deck.special[cards]
        return survives

    @property
    def scores(self) -> Numbers:
        scores: Numbers = self.points * self.times + self.plus
        return scores

    @property
    def cards_held(self) -> Numbers:
        return self.held

    def keep(self, going: Numbers) -> None:
        super().keep(going)
        self.plus, self.times, self.held = self.plus[going], self.times[going], self.held[going]


class Player(Protocol):
    cost: int  # added to the cost of a run

    def begins(self, games: Games) -> bool:
        """Sits down to new games, and tells whether to draw a first card."""

    def draws(self, games: Games, cards: Numbers, choosing: Numbers) -> Numbers:
        """Where to draw again, now that `cards` are turned. Only the games that are `choosing` and draw will go on."""


class PushYourLuck:
    """A run's outcome is its final score."""

    def __init__(
        self,
        deck: Deck,
        player: Player,
        bonus: Bonus | None = None,
        bust_keeps: Fraction = Fraction(0),
        bust_counts: bool = False,
    ) -> None:
        self.deck, self.player, self.bonus = deck, player, bonus
        self.bust_keeps, self.bust_counts = bust_keeps, bust_counts
        self.cost = CARD_COST * len(deck.cards) + player.cost

    def play(self, rng: np.random.Generator, runs: int) -> Tally:
        games = GamesWithSpecials(self.deck, runs) if self.deck.special.any() else Games(self.deck, runs)
        return self.play_out(games, rng)

    def play_out(self, games: Games, rng: np.random.Generator) -> Tally:
        """A game that runs out of cards keeps its score."""
        return dict(Counter(self.play_on(games, rng, len(self.deck.cards))) + Counter(tally(games.scores)))

    def play_on(self, games: Games, rng: np.random.Generator, cards: int) -> Tally:
        """The scores of the games that end within so many cards. Those that would take another stay in `games`."""
        finals: Counter[int] = Counter()
        if not self.player.begins(games):
            finals.update(tally(games.scores))
            games.keep(games.rows[:0])
        while len(games.rows) and games.turns < cards:
            self._next_card(games, rng, finals)
        return {score: count for score, count in finals.items() if count}

    def _next_card(self, games: Games, rng: np.random.Generator, finals: Counter[int]) -> None:
        """Turns a card in every game, and counts the final scores of those that end there."""
        cards = games.deal(rng)
        survives = games.turn(cards)
        if self.bust_counts:
            games.points += self.deck.points[cards] * ~survives
        scores, choosing = games.scores, survives
        if self.bonus and games.earlier + games.turns >= self.bonus.cards:
            earned = survives & (games.cards_held == self.bonus.cards)
            scores, choosing = scores + self.bonus.points * earned, survives & ~earned
        going = choosing & self.player.draws(games, cards, choosing)
        games.keep(np.flatnonzero(going))
        finals.update(tally(scores.compress(survives & ~going)))
        finals.update(self._paid(scores, ~survives))

    def _paid(self, scores: Numbers, busts: Numbers) -> Tally:
        """What the busts keep, rounded down."""
        if not self.bust_keeps:
            return {0: int(np.count_nonzero(busts))}
        paid: Counter[int] = Counter()
        for score, runs in tally(scores[busts]).items():
            paid[floor(score * self.bust_keeps)] += runs
        return paid
