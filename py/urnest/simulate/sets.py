"""Risk cards: deal until the hand holds a set."""

from collections.abc import Sequence

import numpy as np

from urnest.simulate.trials import Tally


class Trade:
    """The outcome is the number of cards dealt. The deck must hold a set."""

    def __init__(self, counts: Sequence[int], wilds: int, size: int) -> None:
        self.counts, self.size = np.array([*counts, wilds], np.int32), size
        self.cost = 2 * len(self.counts) * size * min(size, len(counts)) // 3 + 1

    def play(self, rng: np.random.Generator, runs: int) -> Tally:
        kinds = np.arange(len(self.counts), dtype=np.int16)[:, None]
        # Lay each deck out kind by kind: `ends` are the places where the kinds end.
        ends = np.repeat(np.cumsum(self.counts, dtype=np.int32)[:, None], runs, axis=1)
        hands = np.zeros(ends.shape, np.int16)
        waits, dealt = {}, 0
        while playing := ends.shape[1]:
            before = rng.integers(0, int(self.counts.sum()) - dealt, playing, np.int32) < ends
            ends -= before
            hands += kinds == len(kinds) - before.sum(axis=0, dtype=np.int16)
            dealt += 1
            if dealt >= self.size:
                plain, wilds = hands[:-1], hands[-1]
                trades = plain.max(axis=0) + wilds >= self.size
                if len(plain) >= self.size:
                    trades |= (plain > 0).sum(axis=0, dtype=np.int16) + wilds >= self.size
                ends, hands = ends.compress(~trades, axis=1), hands.compress(~trades, axis=1)
                waits[dealt] = playing - ends.shape[1]
        return {cards: count for cards, count in waits.items() if count}
