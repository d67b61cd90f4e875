"""Limits that count work, so that the same question is answered or refused on every machine."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from urnest.errors import InputError, LimitError

MOST_STEPS = 3_000_000
FRACTION_PRICE = 20
FRACTION_BIT_PAIRS_PER_STEP = 200_000
# Nearly all that solving makes is kept, so Python's usual searches for garbage would waste a sixth of the time.
OBJECTS_PER_COLLECTION = 30_000

Progress = Callable[[int, int], object]


def silent(done: int, total: int) -> None:
    """The progress callback of a caller who gave none."""


def checked_progress(progress: Progress | None) -> Progress:
    if progress is None:
        return silent
    if not callable(progress):
        raise InputError("`progress` must be a function that takes (done, total).")
    return progress


@contextmanager
def seldom_collecting() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def fraction_price(bits: int) -> int:
    """The steps that it takes to reduce a fraction whose parts are this long."""
    return FRACTION_PRICE + bits**2 // FRACTION_BIT_PAIRS_PER_STEP


class Work:
    """A budget of steps. A step is about one pass through a small Python loop."""

    def __init__(self, refusal: str) -> None:
        self.refusal, self._share = refusal, 1.0
        self.renew()

    def renew(self) -> None:
        self.left = self._granted = int(MOST_STEPS * self._share)

    def limit_to(self, share: float) -> None:
        """Only this share of the usual budget, which counts what is already spent."""
        cut = self._granted - int(MOST_STEPS * share)
        self._share, self._granted, self.left = share, self._granted - cut, self.left - cut

    @property
    def share_spent(self) -> float:
        return (self._granted - self.left) / MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            self._granted -= steps  # they are paid ahead, so were never taken
            raise LimitError(self.refusal)
