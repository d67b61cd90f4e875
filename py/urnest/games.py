"""`best_play`: fractions from `exact` where they fit and, if the caller allows it, floats from `numeric` where not."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from importlib.util import find_spec
from math import fsum
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack, overload

from urnest.errors import InputError, LimitError
from urnest.exact.core.bag import checked_flag
from urnest.exact.core.distribution import Distribution, SortedChances
from urnest.exact.core.work import Progress, checked_progress
from urnest.exact.stopping.cards import AnyCard, as_cards
from urnest.exact.stopping.play import Advice, Play, described, solve
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import MOST_TURNED, Bonus, Rules
from urnest.exact.stopping.size import beyond_fractions, within_floats

if TYPE_CHECKING:
    from urnest.numeric.solved import Solved

NEEDS_NUMPY = "This game is too large for fractions, and floats need NumPy. Install it with `pip install numpy`."


@dataclass(frozen=True)
class FloatAdvice:
    """`Advice` whose `draw_value` was worked out in floating point."""

    draw: bool
    draw_value: float
    stop_value: int
    bust_chance: Fraction


class FloatDistribution(SortedChances[float]):
    """A `Distribution` whose chances were worked out in floating point."""

    @property
    def mean(self) -> float:
        return fsum(outcome * chance for outcome, chance in self.items())


class LargePlay:
    """A `Play` that answers in floats whatever is too large for fractions."""

    def __init__(self, rules: Rules, progress: Progress) -> None:
        self._rules, self._progress = rules, progress
        self._exact: Play | None = None
        if not beyond_fractions(rules):
            with suppress(LimitError):
                self._exact = Play(rules, solve(rules, progress))
        self.value: Fraction | float = self._exact.value if self._exact else self._opening.value

    def __repr__(self) -> str:
        return described(self._rules, float(self.value))

    @cached_property
    def scores(self) -> Distribution | FloatDistribution:
        if self._exact:
            with suppress(LimitError):
                return self._exact.scores
        return FloatDistribution(self._in_floats(whole=True).scores)

    def advice(self, turned: Iterable[int | AnyCard] = ()) -> Advice | FloatAdvice:
        cards = as_cards(turned, MOST_TURNED)
        if self._exact:
            with suppress(LimitError):
                return self._exact.advice(cards)
        position = Position(self._rules, cards)
        solved = self._in_floats(cards) if cards else self._opening
        risk = Fraction(position.busting_cards, position.cards_left)
        return FloatAdvice(
            position.owed > 0 or solved.draw_value > position.payoff, solved.draw_value, position.payoff, risk
        )

    @cached_property
    def _opening(self) -> "Solved":
        return self._in_floats()

    def _in_floats(self, turned: Iterable[AnyCard] = (), *, whole: bool = False) -> "Solved":
        if find_spec("numpy") is None:
            raise InputError(NEEDS_NUMPY)
        from urnest.numeric import solve as solve_in_floats  # here, as NumPy is optional and slow to load

        return solve_in_floats(self._rules, turned, whole=whole, progress=self._progress)


class Options(TypedDict, total=False):
    """For type checkers, the options of `best_play` that do not affect its type."""

    jokers: int
    limits: Mapping[str, int] | None
    bonus: Bonus | None
    bust_keeps: Fraction | float
    bust_counts: bool
    discards: Iterable[int | AnyCard]
    reshuffle_after: int | None
    target: int | None
    progress: Progress | None


@overload
def best_play(cards: Iterable[int | AnyCard], *, exact: Literal[True] = True, **options: Unpack[Options]) -> Play: ...
@overload
def best_play(cards: Iterable[int | AnyCard], *, exact: bool, **options: Unpack[Options]) -> Play | LargePlay: ...
def best_play(
    cards: Iterable[int | AnyCard],
    *,
    jokers: int = 0,
    limits: Mapping[str, int] | None = None,
    bonus: Bonus | None = None,
    bust_keeps: Fraction | float = 0,
    bust_counts: bool = False,
    discards: Iterable[int | AnyCard] = (),
    reshuffle_after: int | None = None,
    target: int | None = None,
    exact: bool = True,
    progress: Progress | None = None,
) -> Play | LargePlay:
    """Solve the game of turning shuffled cards until one stops or busts.

    >>> best_play(range(1, 11), jokers=1).value
    Fraction(10709, 693)
    """
    rules = Rules.checked(cards, jokers, limits, bonus, bust_keeps, target, bust_counts, discards, reshuffle_after)
    progress = checked_progress(progress)
    if not checked_flag(exact, "exact"):
        return LargePlay(rules, progress)
    try:
        return Play(rules, solve(rules, progress))
    except LimitError as refusal:
        if within_floats(rules):
            raise LimitError(f"{refusal} You can also use exact=False.") from None
        raise
