"""Long counts that pause between their stages, so that a page can draw itself meanwhile."""

from collections.abc import Generator
from typing import TypeVar

from urnest.exact.core.turns import finish
from urnest.exact.core.work import Progress

T = TypeVar("T")
Stages = Generator[tuple[int, int], None, T]  # it yields the stages done and their number, and returns its answer


def all_at_once(stages: Stages[T], progress: Progress) -> T:
    return finish(stages, lambda stage: progress(*stage))
