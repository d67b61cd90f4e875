"""The one place where solutions are kept.

A method of solving is a function of a question and a `Solver`. Its result depends on the question alone: it may ask the
solver smaller questions, but it keeps nothing between calls and changes no solution that it is given. So a kept
solution, or a kept refusal, is just what solving afresh would give, and no answer depends on what was asked before.

A long solve is a generator, which yields the share that it has done, or an `Underway` with what it has found. It is
worked on in short turns between the visitor's messages, so it never blocks a tap.
The clock decides only where a turn ends, never what comes out.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Generator, Hashable
from functools import cached_property, partial
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from urnest.errors import InputError, LimitError
from urnest.exact.core.work import Progress, silent

KEPT = 3  # solutions for each method. The largest take some 60 MB.
SECONDS_IN_A_TURN = 0.04
FIRST_IN_LINE = 0.5  # of a turn, since the tap that starts the solve must also be drawn
LATER_TURN = 0.25  # of a turn, since a tap waits for the one in hand

Q = TypeVar("Q", bound=Hashable)
S = TypeVar("S")


class Refusal(NamedTuple):
    """Why a question has no solution."""

    reason: str
    too_large: bool = False

    def as_error(self) -> InputError:
        return LimitError(self.reason) if self.too_large else InputError(self.reason)


NOT_YET = Refusal("Still working this out…")


class Underway(NamedTuple):
    """A long solve that has not finished. `share` runs from 0 to 1."""

    share: float = 0
    so_far: Any = None


Later = Callable[[], S | Refusal]
Gradual = Generator[float, None, S]
Piecemeal = Generator[Underway, None, S]
Steps = Gradual[S] | Piecemeal[S]


class _Job:
    def __init__(self, question: Hashable, steps: Steps[Any]) -> None:
        self.question, self.steps, self.underway = question, steps, Underway()

    def step(self) -> None:
        done: Any = next(self.steps)
        self.underway = done if isinstance(done, Underway) else Underway(done)


class Solution:
    """A solution that keeps its own rendered views, so that they last just as long as it does."""

    @cached_property
    def views(self) -> dict[object, Any]:
        return {}


class Solver:
    def __init__(self, progress: Progress = silent) -> None:
        self.progress = progress
        self._kept: defaultdict[object, OrderedDict[Hashable, Any]] = defaultdict(OrderedDict)
        self._room: dict[object, int] = {}  # for the methods that keep more than usual
        self._jobs: dict[object, _Job] = {}  # one for each method
        # About the page that is being solved
        self._has_turn = False
        self._blocked: Refusal | None = None
        self._unfinished = self._held = False
        self._served: set[object] = set()  # a page may ask twice, but a method gets one turn
        self._spent = 0.0  # by the solves that ended in this turn, which hand on the rest of it
        self.waits_for_numpy = False

    def for_page(
        self, solve: Callable[["Solver"], S], *, turn: bool = False, blocked: Refusal | None = None
    ) -> tuple[S, bool]:
        """A page's solution, and whether part of it is still underway.

        A `turn` goes to the first long solve that is not done. `blocked` says why no long solve can go on.
        """
        self._has_turn, self._blocked, self._unfinished = turn, blocked, False
        self.waits_for_numpy = self._held = False
        self._served.clear()
        self._spent = 0
        solution = solve(self)
        if not (self._unfinished or self._held):
            self._jobs.clear()
        return solution, self._unfinished

    @property
    def has_paused(self) -> bool:
        """Whether a long solve is part way through."""
        return bool(self._jobs)

    def hold(self) -> None:
        """After Cancel, what the page solves `piece_by_piece` stays as it is, and can be taken up again."""
        self._held = True

    def gradually(self, method: Callable[[Q], Gradual[S]], question: Q) -> S | Refusal | Underway:
        """A solve with NumPy. For a page's `solve` alone, since a kept solution must hold nothing that is underway."""
        if question not in self._kept[method] and self._has_turn:
            self._has_turn = False
            self._work_on(method, question, until=monotonic() + SECONDS_IN_A_TURN * LATER_TURN)
        if question in self._kept[method]:
            found: S | Refusal = self._recalled(method, question)
            return found
        if self._blocked:
            return self._blocked
        self._unfinished = self.waits_for_numpy = True
        job = self._jobs.get(method)
        return job.underway if job and job.question == question else Underway()

    def piece_by_piece(
        self, method: Callable[[Q], Piecemeal[S]], question: Q, *, first_turn: float = 1
    ) -> S | Refusal | Underway:
        """The same without NumPy. It starts at once, so that a short solve is never seen unfinished.

        A solve that each keystroke starts again should ask for just a share of a turn at first.
        """
        job = self._jobs.get(method)
        is_new = job is None or job.question != question
        is_due = self._has_turn and not self._held and method not in self._served
        if question not in self._kept[method] and (is_new or is_due):
            self._served.add(method)
            seconds, start = SECONDS_IN_A_TURN * (first_turn if is_new else LATER_TURN), monotonic()
            self._work_on(method, question, until=start + seconds - self._spent)
            if question in self._kept[method]:
                self._spent += monotonic() - start
        if question in self._kept[method]:
            found: S | Refusal = self._recalled(method, question)
            return found
        self._unfinished = not self._held
        return self._jobs[method].underway

    def in_line(self, method: Callable[[Q], Piecemeal[S]], question: Q) -> S | Refusal | Underway:
        """`piece_by_piece`, once all that the page asked before it is done. So a method can have many questions."""
        if self._unfinished and question not in self._kept[method]:
            return Underway()
        return self.piece_by_piece(method, question, first_turn=FIRST_IN_LINE)

    def at_once(self, method: Callable[[Q], Steps[S]], question: Q) -> S:
        """A long solve, finished now. A refusal is raised."""
        if question not in self._kept[method]:
            self._work_on(method, question, until=float("inf"))
        found: S | Refusal = self._recalled(method, question)
        return _unless_refused(found)

    def _work_on(self, method: Callable[[Q], Steps[S]], question: Q, until: float) -> None:
        job = self._jobs.pop(method, None)
        if job is None or job.question != question:
            job = _Job(question, method(question))
        try:
            job.step()
            while monotonic() < until:
                job.step()
        except StopIteration as finished:
            self._keep(method, question, finished.value)
        except InputError as error:
            self._keep(method, question, _refusal(error))
        else:
            self._jobs[method] = job

    def solve(self, method: Callable[[Q, "Solver"], S], question: Q) -> S:
        """The solution. A refusal is raised."""
        return _unless_refused(self.attempt(method, question))

    def attempt(self, method: Callable[[Q, "Solver"], S], question: Q) -> S | Refusal:
        """The solution or the refusal, for a part of a page that stands or falls alone."""
        if question not in self._kept[method]:
            try:
                self._keep(method, question, method(question, self))
            except InputError as error:
                self._keep(method, question, _refusal(error))
        found: S | Refusal = self._recalled(method, question)
        return found

    def later(self, method: Callable[[Q, "Solver"], S], question: Q) -> Later[S]:
        """An attempt that is made only when a view calls for it, so a part in a closed fold costs nothing."""
        return partial(self.attempt, method, question)

    def in_turn(self, method: Callable[[Q, "Solver"], S], question: Q) -> S | Refusal:
        """An attempt that may take seconds. It is `NOT_YET` until it gets a turn, so the page comes first."""
        if question not in self._kept[method]:
            if not self._has_turn:
                self._unfinished = True
                return NOT_YET
            self._has_turn = False
        return self.attempt(method, question)

    def each(self, method: Callable[[Q, "Solver"], S], questions: list[Q]) -> list[S | Refusal]:
        """Several small questions that a page shows together. All of them are kept."""
        self._room[method] = KEPT + len(questions)
        return [self.attempt(method, question) for question in questions]

    def _keep(self, method: object, question: Hashable, found: object) -> None:
        kept = self._kept[method]
        kept[question] = found
        while len(kept) > self._room.get(method, KEPT):
            kept.popitem(last=False)

    def _recalled(self, method: object, question: Hashable) -> Any:
        self._kept[method].move_to_end(question)
        return self._kept[method][question]


def _unless_refused(found: S | Refusal) -> S:
    if isinstance(found, Refusal):
        raise found.as_error()
    return found


def _refusal(error: InputError) -> Refusal:
    return Refusal(str(error), isinstance(error, LimitError))
