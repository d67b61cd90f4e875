"""Long counts that pause between their stages, so that a page can draw itself meanwhile."""

from collections.abc import Generator, Iterable
from typing import Generic, TypeVar

from urnest.errors import LimitError
from urnest.exact.core.turns import finish
from urnest.exact.core.work import Progress

T = TypeVar("T")
Stages = Generator[tuple[int, int], None, T]  # it yields the stages done and their number, and returns its answer

ROWS_IN_A_STAGE = 16


class Shared(Generic[T]):
    """Work that several callers need. Each goes on from where the last left off, and it is done only once."""

    def __init__(self, stages: Stages[T]) -> None:
        self._stages = stages
        self._found: list[T] = []
        self._refusal = ""

    def awaited(self) -> Stages[T]:
        while not (self._found or self._refusal):
            try:
                stage = next(self._stages)
            except StopIteration as stop:
                self._found.append(stop.value)
            except LimitError as error:
                self._refusal = str(error)
            else:
                yield stage
        if self._refusal:
            raise LimitError(self._refusal)
        return self._found[0]

    def result(self, progress: Progress) -> T:
        return self._found[0] if self._found else all_at_once(self.awaited(), progress)


def in_stages(rows: Iterable[T], total: int) -> Stages[list[T]]:
    """A list of about `total` rows, each of which takes a while to make."""
    made = []
    for row in rows:
        made.append(row)
        if len(made) % ROWS_IN_A_STAGE == 0:
            yield len(made), total
    return made


def all_at_once(stages: Stages[T], progress: Progress) -> T:
    return finish(stages, lambda stage: progress(*stage))
