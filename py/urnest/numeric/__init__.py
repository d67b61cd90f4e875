"""Push-your-luck games that are too large for fractions, solved in floating point by NumPy.

A position is a hand (`hands`) with its extras (`extras`). A `Card` changes only the hand, and a modifier or a save
changes only the extras. So the positions form a grid (`grid`), and one operation moves a whole row or column of it.
`induction` values the grid from the fullest hands back, and `outcomes` follows best play forward through it.
`actions` values it again for each action that is left. A deck that can run out is walked up to its reshuffle.

Importing this package imports NumPy.
"""

from collections.abc import Generator, Iterable
from typing import TypeVar

from urnest.errors import InputError, LimitError
from urnest.exact.core.turns import finish, relayed
from urnest.exact.core.work import Progress, silent
from urnest.exact.stopping.cards import AnyCard, is_action
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.walk import Walk
from urnest.numeric.actions import drawing_with_actions
from urnest.numeric.grid import Grid
from urnest.numeric.induction import valuing
from urnest.numeric.outcomes import following
from urnest.numeric.solved import ONLY_THE_VALUE, Solved, SolvedGrid, SolvedWalk

PROGRESS_STEPS = 1000

T = TypeVar("T")
Solving = Generator[float, None, Solved]


def solving(rules: Rules, turned: Iterable[AnyCard] = (), *, whole: bool = False) -> Solving:
    """Solve the game after these cards, yielding the share that is done every few milliseconds.

    With `whole`, best play is also followed to its ends, which takes about as long again. A game that is too large
    raises LimitError at the first step.
    """
    start = Position(rules, turned)
    if start.over:
        raise InputError("The game is over, so there is nothing left to decide.")
    if start.rules.discards or start.rules.bust_counts:
        return (yield from _walking(start, whole))
    has_actions = start.owed or any(map(is_action, +start.left))
    if has_actions and whole:
        raise LimitError(ONLY_THE_VALUE)
    grid = Grid(start)
    for _ in grid.listing():
        yield 0
    if has_actions:
        return Solved(start, (yield from drawing_with_actions(grid)))
    hands = sum(map(len, grid.layers))
    total = 2 * hands if whole else hands
    valued = yield from _counting(valuing(grid), 0, total)
    outcomes = None
    if whole:
        outcomes = yield from _counting(following(grid, valued.decisions), hands, total)
    return SolvedGrid(grid, valued, outcomes)


def _walking(start: Position, whole: bool) -> Solving:
    walk, later = Walk(start, silent), {}
    for done, (end, position) in enumerate(walk.ends.items()):
        game = solving(position.rules, position.turned, whole=whole)
        later[end] = yield from as_part(game, done, len(walk.ends))
    yield 1
    return SolvedWalk(walk, later)


def solve(rules: Rules, turned: Iterable[AnyCard] = (), *, whole: bool = False, progress: Progress = silent) -> Solved:
    """`solving`, without a pause."""
    steps = solving(rules, turned, whole=whole)
    return finish(steps, lambda share: progress(int(share * PROGRESS_STEPS), PROGRESS_STEPS))


def as_part(steps: Generator[float, None, T], done: int, parts: int) -> Generator[float, None, T]:
    """A solve that is one of several, with its share as a share of them all."""
    return relayed(steps, lambda share: (done + share) / parts)


def _counting(steps: Generator[int, None, T], done: int, total: int) -> Generator[float, None, T]:
    def share_after(hands: int) -> float:
        nonlocal done
        done += hands
        return done / total

    return relayed(steps, share_after)
