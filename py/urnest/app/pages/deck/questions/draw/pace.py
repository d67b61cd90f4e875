"""When the figures around an answer are worked out, and how much work each may take.

They share the work that the answer has left, so that a refusal does not wait behind several others. Near the limit they
would still hold up the answer, so there they come in turns.
"""

from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from math import floor
from typing import Generic, TypeVar

from urnest.app.pages.deck.ground.chances.odds import odds_for, works_of
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.state.solver import Later, Refusal, Solver
from urnest.errors import InputError, LimitError
from urnest.exact.core.work import Work
from urnest.exact.hands.chance import AnyOdds
from urnest.exact.hands.given import PlainOdds

# As shares of one budget of work
HEAVY_SHARE = 0.3
PAGE_SHARE = 1.2
LEAST_SHARE = 0.05  # a small figure is answered whatever came before it

Q = TypeVar("Q", bound=Hashable)
S = TypeVar("S")


@dataclass
class Allowance:
    """It makes the odds of one figure, and holds them to this share of a budget."""

    solver: Solver
    share: float
    works: list[Work] = field(default_factory=list)

    def odds_for(self, question: DrawQuestion) -> AnyOdds:
        odds = odds_for(question, self.solver.progress)
        self._hold(works_of(odds))
        return odds

    def going_on_from(self, counted: PlainOdds) -> PlainOdds:
        """Odds that have found their mean wait know every hand that misses, and need not count them again."""
        odds = copy(counted)
        odds.work = Work(counted.work.refusal)
        self._hold([odds.work])
        return odds

    def _hold(self, works: list[Work]) -> None:
        for work in works:
            work.limit_to(self.share)
        self.works += works


@dataclass(frozen=True)
class Metered(Generic[Q, S]):
    """A method for the solver. Its share is part of its question, so a kept refusal is never one for less work."""

    figure: Callable[[Q, Allowance], S]

    def __call__(self, asked: tuple[Q, float], solver: Solver) -> tuple[S | Refusal, float]:
        """What it found, and the share of a budget that it spent."""
        question, share = asked
        allowance = Allowance(solver, share)
        found: S | Refusal
        try:
            found = self.figure(question, allowance)
        except InputError as error:
            found = Refusal(str(error), isinstance(error, LimitError))
        return found, sum(work.share_spent for work in allowance.works)

    def in_full(self, question: Q, solver: Solver) -> S | Refusal:
        """With a whole budget of its own."""
        return solver.solve(self, (question, 1))[0]


@dataclass
class Pace:
    solver: Solver
    spent: float
    has_refused: bool = False
    _waiting: list[Later[object]] = field(default_factory=list)  # the figures of the folds, in order

    @property
    def is_slow(self) -> bool:
        return self.has_refused or self.spent > HEAVY_SHARE

    @property
    def _share_left(self) -> float:
        """It is rounded, so that a figure is still kept when the one before it changes a little."""
        return min(max(floor((PAGE_SHARE - self.spent) / LEAST_SHARE), 1) * LEAST_SHARE, 1)

    def attempt(self, method: Metered[Q, S], question: Q, *, in_full: bool = False) -> S | Refusal:
        return self._paid_for(self._solving(method, (question, 1 if in_full else self._share_left)))

    def later(self, method: Metered[Q, S], find_question: Later[Q]) -> Later[S]:
        """For a figure that only a fold shows. Those before it come first, whichever folds are open."""
        earlier, solving = [*self._waiting], self._solving

        @cache
        def find() -> S | Refusal:
            for figure in earlier:
                figure()
            question = find_question()
            if isinstance(question, Refusal):
                return question
            return self._paid_for(solving(method, (question, self._share_left)))

        self._waiting.append(find)
        return self._now_if_slow(find)

    def apart(self, method: Callable[[Q, Solver], S], question: Q) -> Later[S]:
        """For a figure made of smaller questions than the answer's, each with its own budget."""
        solving = self._solving
        return self._now_if_slow(cache(lambda: solving(method, question)))

    @property
    def _solving(self) -> Callable[[Callable[[Q, Solver], S], Q], S | Refusal]:
        return self.solver.in_turn if self.is_slow else self.solver.attempt

    def _now_if_slow(self, find: Later[S]) -> Later[S]:
        """A view cannot ask for a turn."""
        if self.is_slow:
            find()
        return find

    def _paid_for(self, paid: tuple[S | Refusal, float] | Refusal) -> S | Refusal:
        if isinstance(paid, Refusal):  # it has not had its turn
            return paid
        found, spent = paid
        self.spent += spent
        self.has_refused |= isinstance(found, Refusal) and found.too_large
        return found
