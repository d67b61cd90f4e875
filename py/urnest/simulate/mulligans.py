"""An opening hand, played by the rules: deal, ask a strategy, put cards back, draw, and judge."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from urnest.errors import LimitError
from urnest.simulate.combos import Judge
from urnest.simulate.handfuls import Handful, draw_from_each
from urnest.simulate.rejecting import Rejecting
from urnest.simulate.trials import Numbers

MOST_ROUNDS = 100  # of dealing, on average, to get a hand that the rules allow
TRIAL_DEALS = 2_000
TOO_RARE = f"It takes over {MOST_ROUNDS} tries to deal a hand that the rules allow. That is too many to simulate."


class Decision(Protocol):
    @property
    def keep(self) -> bool: ...

    @property
    def put_back(self) -> tuple[int, ...]:
        """How many cards of each pile go to the bottom, or are swapped."""


# For each number of mulligans taken, the decision for a hand with so many cards in each pile.
Strategy = Sequence[Mapping[tuple[int, ...], Decision]]


class Kept(NamedTuple):
    """The hands that games start with, a row for each."""

    opening: Numbers
    bottom: Numbers  # those of its cards that go to the bottom
    taken: Numbers  # the mulligans, forced or chosen


class MulliganGame(Rejecting):
    """The outcome is 1 if the kept hand and the later draws meet the goal, and otherwise 0.

    The strategy sees a hand sorted into `piles`, each a list of indexes into the deck, and puts back a pile's cards at
    random. The judges see the real cards. With no mulligans to choose, leave out the piles and the strategy.

    A hand that misses `must_hold` is redrawn. The kinds in `set_aside` are replaced until the hand is settled.
    `given` is about the same cards as the goal or, with `of_opening`, about the kept hand. It takes about `tries` deals
    to get one game: that is 1 ÷ the chance of what is given.
    """

    def __init__(
        self,
        counts: Sequence[int],
        judge: Judge,
        piles: Sequence[Sequence[int]] = (),
        strategy: Strategy = (),
        *,
        hand: int,
        draws: int,
        rule: str = "redraw",
        free: int = 0,
        must_hold: Judge | None = None,
        set_aside: Collection[int] = (),
        given: Judge | None = None,
        of_opening: bool = False,
        replace: bool = False,
        tries: int = 1,
    ) -> None:
        anything = Judge(len(counts), (), ())
        self.judge, self.must_hold, self.given = judge, must_hold or anything, given or anything
        self.piles, self.strategy, self.times = [list(pile) for pile in piles], strategy, max(len(strategy) - 1, 0)
        self.rule, self.free, self.set_aside, self.of_opening = rule, free, list(set_aside), of_opening
        self.first, self.later = Handful(counts, hand, replace=replace), Handful(counts, draws, replace=replace)
        self.deck = np.array(counts, np.int64)
        judging = judge.cost + self.must_hold.cost + self.given.cost
        super().__init__(tries, self.first.cost * (self._rounds() + self.times + 1) + judging)

    def _rounds(self) -> int:
        """About how many deals it takes to get a hand that the rules allow. It only paces the work, or refuses it."""
        if self.deck.sum() > MOST_ROUNDS * np.delete(self.deck, self.set_aside).sum():
            raise LimitError(TOO_RARE)
        if not self.must_hold.options:
            return 1
        allowed = int(self.must_hold.meets(self._deal(np.random.default_rng(0), TRIAL_DEALS)).sum())
        if allowed * MOST_ROUNDS < TRIAL_DEALS:
            raise LimitError(TOO_RARE)
        return TRIAL_DEALS // allowed

    def fitting(self, rng: np.random.Generator, deals: int) -> Numbers:
        kept = self._swap(rng, deals) if self.rule == "swap" and self.times else self._redraw(rng, deals)
        if self.later.replace:
            drawn = self.later.deal(rng, deals)
        else:
            drawn = draw_from_each(rng, self.deck - kept.opening, np.full(deals, self.later.draws))
        cards = kept.opening - kept.bottom + drawn
        return self.outcomes(cards, kept.taken)[self.given.meets(kept.opening if self.of_opening else cards)]

    def outcomes(self, cards: Numbers, taken: Numbers) -> Numbers:
        return self.judge.meets(cards).astype(np.int32)

    def _redraw(self, rng: np.random.Generator, runs: int) -> Kept:
        """Each game keeps its own row, so that any of them are a fair sample."""
        nothing = np.zeros((runs, len(self.deck)), np.int64)
        kept, playing, taken = Kept(nothing, nothing.copy(), np.zeros(runs, np.int32)), np.arange(runs), 0
        while len(playing):
            dealt = self._deal(rng, len(playing))
            keep, bottom = self.must_hold.meets(dealt), np.zeros_like(dealt)
            if self.times:
                keep, bottom = self._decide(rng, dealt, taken)
                keep |= taken == self.times
            if (bottom[keep].sum(axis=1) != (max(0, taken - self.free) if self.rule == "london" else 0)).any():
                raise ValueError("The strategy puts back the wrong number of cards.")
            kept.opening[playing], kept.bottom[playing], kept.taken[playing] = dealt, bottom, taken
            playing, taken = playing[~keep], taken + 1
        return kept

    def _swap(self, rng: np.random.Generator, runs: int) -> Kept:
        """The cards that are swapped go back into the deck only after their replacements are drawn."""
        first = self.first.deal(rng, runs)
        hands, decks = self._filled(rng, first, self.deck - first)
        _, swapped = self._decide(rng, hands, 0)
        hands, _ = self._filled(rng, hands - swapped, decks)
        return Kept(hands, np.zeros_like(hands), np.minimum(swapped.sum(axis=1), 1))

    def _deal(self, rng: np.random.Generator, runs: int) -> Numbers:
        first = self.first.deal(rng, runs)
        return self._filled(rng, first, self.deck - first)[0]

    def _filled(self, rng: np.random.Generator, hands: Numbers, decks: Numbers) -> tuple[Numbers, Numbers]:
        """Draw until every hand is full and holds nothing that must be set aside. Give the hands and the decks."""
        while True:
            hands[:, self.set_aside] = 0
            lacking = self.first.draws - hands.sum(axis=1)
            if not lacking.any():
                return hands, decks
            drawn = draw_from_each(rng, decks, lacking)
            hands, decks = hands + drawn, decks - drawn

    def _decide(self, rng: np.random.Generator, hands: Numbers, taken: int) -> tuple[Numbers, Numbers]:
        """Whether each hand is kept, and the cards that it puts back. Each different hand is asked about once."""
        seen = np.column_stack([hands[:, pile].sum(axis=1) for pile in self.piles]).astype(np.uint8)
        as_bytes = seen.view(f"V{len(self.piles)}").ravel()  # far quicker to sort than rows
        different, which = np.unique(as_bytes, return_inverse=True)
        decisions = [self.strategy[taken][tuple(cards)] for cards in different.tolist()]
        owed = np.array([decision.put_back for decision in decisions])[which]
        back = np.zeros_like(hands)
        for number, pile in enumerate(self.piles):
            if owed[:, number].any():
                back[:, pile] = draw_from_each(rng, hands[:, pile], owed[:, number])
        return np.array([decision.keep for decision in decisions])[which], back
