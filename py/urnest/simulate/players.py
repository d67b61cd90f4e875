"""The players of a simulated push-your-luck game. Their choices are all that it takes from a solver."""

from collections.abc import Callable, Sequence

import numpy as np

from urnest.errors import LimitError
from urnest.simulate.push_your_luck import Deck, Face, Games
from urnest.simulate.trials import Numbers

MOST_POSITIONS = 150_000
KIND_COST = 10
STOP, UNKNOWN = 0, -1
BLANK = Face(special=True)

Hand = tuple[int, ...]


class StopsAt:
    """Draws until it has this score."""

    cost = 0

    def __init__(self, score: int) -> None:
        self.score = score

    def begins(self, games: Games) -> bool:
        return self.score > 0

    def draws(self, games: Games, cards: Numbers, choosing: Numbers) -> Numbers:
        return games.scores < self.score


class SpendsLives:
    """Draws toward `goal` until it has turned `lives` hazards, and after that until it has `stop_at`."""

    cost = 0

    def __init__(self, lives: int, goal: int, stop_at: int) -> None:
        self.lives, self.goal, self.stop_at = lives, goal, stop_at

    def begins(self, games: Games) -> bool:
        self.lost = np.zeros(len(games.rows), np.int32)
        return self.goal > 0

    def draws(self, games: Games, cards: Numbers, choosing: Numbers) -> Numbers:
        self.lost[games.rows] += games.deck.weight[cards] > 0
        return np.where(self.lost[games.rows] < self.lives, games.scores < self.goal, games.scores < self.stop_at)


class AsksOnce:
    """Asks about each hand the first time that it comes up, and remembers the answer in an array.

    `draws_on` is given the cards in the order turned. A hand is known by its moves in any order, where a move is a
    card taken or, numbered after those, a card that a save cancelled. A blank is no move, unless
    `blanks_count`.
    """

    cost = 40

    def __init__(self, deck: Deck, draws_on: Callable[[Sequence[int]], bool], blanks_count: bool = False) -> None:
        self.draws_on, self.kinds = draws_on, len(deck.faces)
        self.faces = deck.faces
        self.no_moves = {kind for kind, face in enumerate(deck.faces) if face == BLANK and not blanks_count}
        self.has_saves = bool(deck.saves.any())
        self.width = 2 * self.kinds if self.has_saves else self.kinds
        self.hands: list[Hand] = [()]  # those to draw on, by number. The first only fills the place of STOP.
        self.known: dict[Hand, int] = {}
        self.following = np.full(self.width, STOP, np.int32)
        self.start = self._number(())

    def begins(self, games: Games) -> bool:
        self.holding = np.full(len(games.rows), self.start, np.int32)
        return self.start != STOP

    def draws(self, games: Games, cards: Numbers, choosing: Numbers) -> Numbers:
        moves = cards + self.kinds * ~games.taken if self.has_saves else cards
        hands = self._after(self.holding * choosing, moves)  # a game that is over counts as stopped
        draws: Numbers = hands != STOP
        self.holding = hands.compress(draws)
        return draws

    def _after(self, hands: Numbers, moves: Numbers) -> Numbers:
        """The number of each hand after its move, or STOP."""
        steps = hands * self.width + moves
        numbers: Numbers = self.following.take(steps)
        unknown = np.flatnonzero(numbers == UNKNOWN)
        new_steps = steps.take(unknown)
        for step in set(new_steps.tolist()):
            hand, move = divmod(step, self.width)
            is_no_move = move % self.kinds in self.no_moves
            self.following[step] = hand if is_no_move else self._number((*self.hands[hand], move))
        numbers[unknown] = self.following.take(new_steps)
        return numbers

    def _number(self, hand: Hand) -> int:
        key = self._key(hand)
        if key not in self.known:
            if len(self.known) >= MOST_POSITIONS:
                raise LimitError("This game has too many positions to simulate that many runs.")
            self.known[key] = len(self.hands) if self.draws_on([move % self.kinds for move in hand]) else STOP
            if self.known[key] != STOP:
                self.hands.append(hand)
            if len(self.hands) * self.width > len(self.following):
                self.following = np.append(self.following, np.full(len(self.hands) * self.width, UNKNOWN, np.int32))
        return self.known[key]

    def _key(self, hand: Hand) -> Hand:
        """The moves in order of number, and then whether a save is held, which alone depends on their order."""
        has_save = False
        for move in hand if self.has_saves else ():
            has_save = move < self.kinds and (has_save or self.faces[move].saves)
        return *sorted(hand), has_save


class AsksAboutAll:
    """Asks about every game at once, for a deck with too many hands to remember.

    `draws_on` is given, game by game: how many cards of each kind were turned and not cancelled, how many cards were
    cancelled, and whether a save is held.
    """

    def __init__(self, deck: Deck, draws_on: Callable[[Numbers, Numbers, Numbers], Numbers]) -> None:
        self.draws_on, self.kinds = draws_on, len(deck.faces)
        self.cost = KIND_COST * self.kinds

    def begins(self, games: Games) -> bool:
        self.taken = np.zeros((len(games.rows), self.kinds), np.int16)
        self.cancelled = np.zeros(len(games.rows), np.int32)
        return bool(self.draws_on(self.taken[:1], self.cancelled[:1], games.has_save[:1])[0])

    def draws(self, games: Games, cards: Numbers, choosing: Numbers) -> Numbers:
        self.taken[games.rows, cards] += games.taken
        self.cancelled[games.rows] += ~games.taken
        rows, draws = games.rows[choosing], np.zeros_like(choosing)
        if len(rows):
            draws[choosing] = self.draws_on(self.taken[rows], self.cancelled[rows], games.has_save[choosing])
        return draws
