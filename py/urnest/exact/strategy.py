"""Best play for any rules about drawing from a bag.

    A position is worth as much as its best choice.
    A choice is worth the average of what it leads to.
    An end is worth its payoff.

That is the whole method, and the graph carries it out. The other solvers are faster ways to the same numbers, each for
one family of rules.
"""

from collections.abc import Hashable
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, cast

from urnest.exact.core.distribution import Distribution
from urnest.exact.core.game import MOST_DRAWS, Game, Position
from urnest.exact.core.graph import Graph
from urnest.exact.core.outcomes import outcomes
from urnest.exact.core.turns import finish
from urnest.exact.core.work import Progress, checked_progress, seldom_collecting, silent
from urnest.rules import Left, PuzzleRules


def best_strategy(bag: Left, start: Hashable, choices: PuzzleRules, *, progress: Progress | None = None) -> "Strategy":
    """The way to play that pays the most on average.

    `choices(state, left)` gives a dict of the choices by name. Each is `End(payoff)`, or a function that takes the
    card drawn and returns the next state, `End(payoff)` or `PutBack(state)`. A tie goes to the first choice.
    """
    game = Game(bag, choices)
    return Strategy(game, game.position(start, bag), checked_progress(progress))


class Strategy:
    """Best play from `start`, and from every position that can follow it."""

    def __init__(self, game: Game, start: Position, progress: Progress = silent) -> None:
        self._game, self._start = game, start
        self._graph = Graph(game.expand, game.work, game.named, MOST_DRAWS)
        budget = game.work.left
        with seldom_collecting():
            finish(self._graph.solve(start), lambda _: progress(budget - game.work.left, budget))
        progress(budget, budget)

    @property
    def value(self) -> Fraction:
        """The average payoff of best play."""
        return self._graph.total(self._start)

    @cached_property
    def payoffs(self) -> Distribution:
        """The chance of each payoff under best play."""
        self._game.work.renew()
        chances = finish(outcomes(self._graph, self._start))
        return Distribution(cast("dict[int, Fraction]", chances), mean=self.value)

    def advice(self, state: Hashable, left: Left) -> dict[Any, Fraction]:
        """What each choice is worth, if you play your best after it."""
        position = self._game.position(state, left)
        solved = self._knowing(position)
        solved._game.work.renew()
        choices = solved._game.choices(position)
        return {name: cast("Fraction", solved._graph.worth(edges)) for name, edges in choices.items()}

    def best_choice(self, state: Hashable, left: Left) -> Hashable:
        """The name of the first choice that is worth the most, and does not make play go on for ever."""
        position = self._game.position(state, left)
        solved = self._knowing(position)
        return solved._game.names[position][solved._graph.best(position)]

    def _knowing(self, position: Position) -> "Strategy":
        """A position that no play from the start can reach is a new puzzle, solved from scratch and not kept."""
        if position in self._graph:
            return self
        return Strategy(Game(self._game.bag, self._game.rules), position)

    def __repr__(self) -> str:
        roughly = Decimal(self.value.numerator) / self.value.denominator  # a float could overflow
        return f"<Strategy value≈{roughly:.6g}, positions={len(self._graph):,}>"
