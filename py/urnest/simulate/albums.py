"""Collecting many equally common kinds, each put back. Each wait for a new kind is played, and not each draw."""

import numpy as np

from urnest.simulate.trials import Numbers, Tally, tally

WAIT_COST = 2


class KindsFound:
    """The outcome is the number of different kinds drawn. Each kind is this `share` of the bag."""

    def __init__(self, kinds: int, share: float, draws: int) -> None:
        finds = np.minimum(share * np.arange(kinds, 0, -1), 1)
        with np.errstate(divide="ignore"):  # a first draw may be sure to find one
            self.scales = -1 / np.log1p(-finds)
        self.draws, self.cost = draws, WAIT_COST * kinds

    def found(self, rng: np.random.Generator, runs: int) -> Numbers:
        """The repeats before a new kind are geometric, which is an exponential rounded down."""
        waits = rng.standard_exponential((runs, len(self.scales)))
        waits *= self.scales
        np.floor(waits, out=waits)
        waits += 1
        return np.asarray((waits.cumsum(axis=1, out=waits) <= self.draws).sum(axis=1))

    def play(self, rng: np.random.Generator, runs: int) -> Tally:
        return tally(self.found(rng, runs))


class AlbumFilled(KindsFound):
    """The outcome is 1 if the draws find as many kinds as are wanted, and otherwise 0."""

    def __init__(self, kinds: int, wanted: int, draws: int) -> None:
        super().__init__(kinds, 1 / kinds, draws)
        self.wanted = wanted

    def play(self, rng: np.random.Generator, runs: int) -> Tally:
        return tally((self.found(rng, runs) >= self.wanted).astype(np.int32))
