"""The answer for each value of one argument, and the values that reach a target."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from urnest.app.pages.write.arguments import Number, read_number, simplest, written
from urnest.app.shared.puzzle_table.model import Question
from urnest.app.state.solver import Piecemeal, Underway
from urnest.errors import InputError, LimitError
from urnest.exact.core.turns import pausing_as
from urnest.scripts.faults import TooLargeError
from urnest.scripts.reading import Game
from urnest.scripts.solving import solving

MOST_POINTS = 201
MOST_UNASKED = 60  # points, when the step is left to the page
FINER = 1_000  # than the step: how closely a crossing is found, unless the argument is whole


class Reach(StrEnum):
    LEAST = "least"
    MOST = "most"


@dataclass(frozen=True)
class Varying:
    """Each number is as it was typed, and empty if it is left to the page."""

    name: str = ""
    start: str = ""
    end: str = ""
    step: str = ""
    reach: Reach = Reach.LEAST
    target: str = ""


class Span(NamedTuple):
    start: Number
    end: Number
    step: Number
    is_whole: bool

    def values(self) -> list[Number]:
        if self.step <= 0:
            raise InputError("The step must be more than 0.")
        if self.end < self.start:
            raise InputError(f"The range must end at {written(self.start)} or above, since that is where it starts.")
        steps = -((self.start - self.end) // self.step)  # rounded up, so that the end is tried too
        if steps >= MOST_POINTS:
            raise LimitError(f"A chart can have {MOST_POINTS} values. Take a larger step, or a shorter range.")
        return [simplest(min(self.start + index * self.step, self.end)) for index in range(steps + 1)]


def span_of(varying: Varying, now: Number) -> Span:
    """What is not typed is chosen to suit the argument's value."""
    low, high = _usual_range(now)
    start = read_number(varying.start) if varying.start else low
    if start >= high:
        high += start - low
    end = read_number(varying.end) if varying.end else high
    is_whole = now.denominator == start.denominator == end.denominator == 1
    step = read_number(varying.step) if varying.step else _round_step(end - start, is_whole)
    return Span(start, end, step, is_whole and step.denominator == 1)


def _usual_range(now: Number) -> tuple[Number, Number]:
    if 0 < now < 1:
        return 0, 1
    size = max(2 * abs(int(now)), abs(int(now)) + 4)
    return (1, size) if now > 0 else (2 * int(now) - (now.denominator > 1), size)


def _round_step(length: Number, is_whole: bool) -> Number:
    most, power = (MOST_UNASKED, Fraction(1)) if is_whole else (20, Fraction(1, 10**6))
    while 5 * power * most < length:
        power *= 10
    return simplest(next(lead * power for lead in (1, 2, 5) if lead * power * most >= length))


class Point(NamedTuple):
    at: Number
    answer: Fraction | None  # or else there is a reason
    reason: str = ""
    too_large: bool = False


Points = tuple[Point, ...]


class Sweep(NamedTuple):
    question: Question  # with no number for the argument that varies
    name: str
    span: Span

    def game_at(self, value: Number) -> Game:
        return Game(self.question.game.script, {**dict(self.question.numbers), self.name: value})


def charting(sweep: Sweep) -> Piecemeal[Points]:
    """It ends at the first value that is too large, since each such value takes long to refuse."""
    values = sweep.span.values()
    points: Points = ()
    for value in values:
        points += ((yield from _point(sweep, value, Underway(len(points) / len(values), points))),)
        if points[-1].too_large:
            break
    return points


def _point(sweep: Sweep, value: Number, underway: Underway) -> Generator[Underway, None, Point]:
    yield underway
    try:
        solved = yield from pausing_as(solving(sweep.game_at(value)), underway)
    except TooLargeError:
        return Point(value, None, "Too large to solve exactly.", too_large=True)
    except InputError as error:
        return Point(value, None, str(error))
    return Point(value, solved.value, "" if solved.value is not None else "Not every result is a number.")


class Target(NamedTuple):
    reach: Reach
    level: Number

    def is_met(self, point: Point) -> bool:
        if point.answer is None:
            return False
        return point.answer >= self.level if self.reach is Reach.LEAST else point.answer <= self.level

    def stretches(self, points: Points) -> list[Points]:
        """Each run of neighbors that meet it. The answer may rise and fall, so there can be several."""
        return [tuple(run) for met, run in groupby(points, self.is_met) if met]


def narrowing(search: tuple[Sweep, Target, Points]) -> Piecemeal[Points]:
    """The points, with one more on each side of every place where the answer crosses the target."""
    sweep, target, points = search
    unit = 1 if sweep.span.is_whole else Fraction(sweep.span.step, FINER)
    found = {point.at: point for point in points}
    for index in range(len(points) - 1):
        left, right = points[index : index + 2]
        if left.answer is None or right.answer is None or target.is_met(left) == target.is_met(right):
            continue
        while (units := (right.at - left.at) // unit) > 1:
            between = simplest(left.at + units // 2 * unit)
            middle = yield from _point(sweep, between, Underway(index / len(points)))
            if middle.answer is None:
                break
            left, right = (middle, right) if target.is_met(middle) == target.is_met(left) else (left, middle)
        found |= {left.at: left, right.at: right}
    return tuple(found[at] for at in sorted(found))
