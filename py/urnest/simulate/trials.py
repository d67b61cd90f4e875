"""What every simulated game has in common."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Tally = dict[int, int]
Numbers = NDArray[Any]

FEW_OUTCOMES = 1_000


class Trial(Protocol):
    cost: int  # roughly the array cells that one run touches, which sizes a chunk

    def play(self, rng: np.random.Generator, runs: int) -> Tally:
        """How often each outcome came up."""


def play_chunk(game: Trial, runs: int, *seed: int) -> Tally:
    """A chunk has a random stream of its own, so nothing but a tally is carried from one to the next."""
    return game.play(np.random.default_rng(seed), runs)


def tally(outcomes: Numbers) -> Tally:
    if outcomes.dtype.kind == "i" and outcomes.size and 0 <= outcomes.min() <= outcomes.max() < FEW_OUTCOMES:
        every_count = np.bincount(outcomes.astype(np.intp, copy=False).ravel())  # small outcomes need no sorting
        values = np.flatnonzero(every_count)
        counts = every_count[values]
    else:
        values, counts = np.unique(outcomes, return_counts=True)
    return dict(zip(values.tolist(), counts.tolist(), strict=True))
