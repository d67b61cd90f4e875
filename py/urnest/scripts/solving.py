"""The exact answer to a script."""

from collections.abc import Generator, Hashable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property

from urnest.errors import InputError, LimitError
from urnest.exact.core.graph import Graph
from urnest.exact.core.nodes import EndlessError
from urnest.exact.core.outcomes import first_outcomes, outcomes
from urnest.exact.core.turns import Turns, finish
from urnest.exact.core.work import MOST_STEPS, Progress, Work, checked_progress, seldom_collecting
from urnest.scripts.faults import OutOfReachError, ScriptError, TooLargeError
from urnest.scripts.reading import Game, read
from urnest.scripts.solver.exploring import Explorer
from urnest.scripts.solver.plans import Plan, Renaming
from urnest.scripts.solver.seeing import Guessing
from urnest.scripts.solver.symmetry import Merging, NotAlike
from urnest.scripts.solver.thawing import LookedBack
from urnest.scripts.solver.trees import line_of
from urnest.scripts.values.order import rank
from urnest.scripts.values.run import RUN, Run, Value

Chances = dict[Value, Fraction]


def solve(
    script: str, /, *, function: str | None = None, progress: Progress | None = None, **numbers: float | Fraction
) -> "Solved":
    """Follows a simulation every way that it can go. `numbers` are the arguments of its function."""
    report = checked_progress(progress)
    turns = solving(Game(read(script, function), numbers))
    with seldom_collecting():
        return finish(turns, lambda share: report(int(share * MOST_STEPS), MOST_STEPS))


def solving(game: Game) -> Generator[float, None, "Solved"]:
    """Yields the share of the budget that it has used."""
    work = Work("This script is too large.")
    for plan in _attempts(game, work):
        try:
            with _in_its_terms(plan.explorer):
                turns = plan.played()
                while True:
                    next(turns)
                    yield 1 - work.left / MOST_STEPS
        except StopIteration as stop:
            return Solved(plan, *stop.value)
        except (LookedBack, NotAlike):
            continue
        except ScriptError as error:
            if isinstance(error, TooLargeError) or not isinstance(plan, Renaming):
                raise
    raise AssertionError("The last attempt assumes nothing.")


def _attempts(game: Game, work: Work) -> Iterator[Plan]:
    """From the one that keeps least to the one that keeps all. Each stops if it finds that it has kept too little.

    A fault that is met with renamed cards is found again with the real ones, to tell the draws that led to it.
    """
    if game.script.has_alike_cards and not game.script.chooses:
        yield Renaming(Merging(game, work))
    for memory in (0, 1, 2, None):
        explorer = Explorer(game, work, memory=memory)
        yield Guessing(explorer) if game.script.hides else Plan(explorer)


@contextmanager
def explained(explorer: Explorer) -> Iterator[None]:
    """Gives a new budget, and puts the graph's refusals in a script's terms."""
    explorer.work.renew()
    with _in_its_terms(explorer):
        yield


@contextmanager
def _in_its_terms(explorer: Explorer) -> Iterator[None]:
    try:
        yield
    except ScriptError:
        raise
    except LimitError:
        raise OutOfReachError(explorer.busiest_variable()) from None
    except EndlessError as error:
        raise ScriptError(str(error), line_of(error.position)) from None
    except InputError as error:
        raise ScriptError(str(error), min(explorer.game.script.givens, default=None)) from None


class Solved:
    def __init__(self, plan: Plan, graph: Graph, start: Hashable) -> None:
        self.plan, self.game = plan, plan.explorer.game
        self.function, self.notes = self.game.script.function, self.game.script.notes
        self._graph, self._start = graph, start
        self.value = graph.value(start)  # the mean result, or None if that is not always a number
        self.accepted = graph.accepted(start)  # the chance that the givens hold
        self.positions = max(len(plan.explorer.positions), 1)

    @cached_property
    def outcomes(self) -> Chances | None:
        """The chance of each result, in order. None if a counter has no largest value."""
        return finish(self.finding_outcomes())

    def finding_outcomes(self) -> Turns[Chances | None]:
        with explained(self.plan.explorer):
            chances = yield from outcomes(self._graph, self._start)
        return None if chances is None else _in_order(chances)

    def first_outcomes(self, count: int) -> Chances | None:
        """The chances of the smallest results. None if a counter can go down, or a result is not a number."""
        return finish(self.finding_first_outcomes(count))

    def finding_first_outcomes(self, count: int) -> Turns[Chances | None]:
        with explained(self.plan.explorer):
            return (yield from first_outcomes(self._graph, self._start, count))

    def __repr__(self) -> str:
        return f"<Solved value={self.value}, positions={self.positions:,}>"


def _in_order(chances: Chances) -> Chances:
    run = Run()
    run.left *= MOST_STEPS  # the results have been paid for
    token = RUN.set(run)
    try:
        return {result: chances[result] for result in sorted(chances, key=rank)}
    finally:
        RUN.reset(token)
