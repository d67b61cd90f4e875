"""Long work done in turns, so that a page can show progress and stop it."""

from collections.abc import Callable, Generator
from typing import TypeVar, cast

from urnest.exact.core.work import Work

T = TypeVar("T")
P = TypeVar("P")  # what work says of its progress, at a pause
R = TypeVar("R")
Turns = Generator[None, None, T]  # it pauses now and then, and returns its answer at the end

STEPS_PER_TURN = 5_000


def paced(turns: Turns[T], work: Work) -> Turns[T]:
    """The same work, without the pauses that come too soon after another."""
    paused_at = work.left
    while True:
        try:
            next(turns)
        except StopIteration as stop:
            return cast("T", stop.value)
        if paused_at - work.left >= STEPS_PER_TURN:
            yield
            paused_at = work.left


def relayed(turns: Generator[P, None, T], reworded: Callable[[P], R]) -> Generator[R, None, T]:
    """The same work, as part of a larger one that tells its progress in other terms."""
    while True:
        try:
            progress = next(turns)
        except StopIteration as stop:
            return cast("T", stop.value)
        yield reworded(progress)


def pausing_as(turns: Generator[object, None, T], progress: R) -> Generator[R, None, T]:
    """The same work, which says just this at each pause."""
    return relayed(turns, lambda _: progress)


def finish(turns: Generator[P, None, T], at_each_pause: Callable[[P], object] = lambda _: None) -> T:
    while True:
        try:
            progress = next(turns)
        except StopIteration as stop:
            return cast("T", stop.value)
        at_each_pause(progress)
