"""Follows a script every way that it can go, from one position to the next.

A position is a frozen run. To explore it, we thaw it and run on to the next pause, once for each way that its draws
and choices can go. Each run follows a trail of the outcomes fixed so far, so a draw can stand anywhere.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import cast

from urnest.exact.core.nodes import REJECTED, Edge, Result
from urnest.exact.core.turns import Turns, finish
from urnest.exact.core.work import Work
from urnest.scripts.faults import OutOfReachError, ScriptError, TooLargeError
from urnest.scripts.language.machine import PAUSED, Frame, Step, advance, guarded
from urnest.scripts.language.scopes import HIDDEN
from urnest.scripts.reading import Game
from urnest.scripts.solver import thawing
from urnest.scripts.solver.freezing import CannotFreeze, Freezer
from urnest.scripts.solver.replaying import Replay, Trail
from urnest.scripts.solver.thawing import Frozen, thaw, thawer
from urnest.scripts.solver.trees import Chance, Decision, Position, Tree, edges
from urnest.scripts.values.nested import plain
from urnest.scripts.values.run import EVERYTHING, MOST_TICKS, NUMBERS, ChooseLine, Rejected, Run, Value
from urnest.scripts.values.walking import Forward

TICKS_PER_STEP = 10
# Dearer prices would put the candies puzzle's fullest jar out of reach.
STEPS_PER_RUN = 13
STEPS_PER_POSITION = 45
STEPS_PER_TURN = 2_000
LONGEST_TRAIL = 200
LONG_WAY = 400  # ticks that are worth a position, to save running them again for each outcome
POSITIONS_FOR_A_HINT = 2_000

Fork = tuple[Chance | Decision, Iterator[int]]  # and the indexes of the branches that are still to follow


class Explorer(Run):
    """`whole` and `memory` say how much a position keeps, as for a `Freezer`."""

    def __init__(self, game: Game, work: Work, *, whole: bool = False, memory: int | None = None) -> None:
        super().__init__()
        self.game, self.work = game, work
        self._freeze = Freezer(self, whole=whole, memory=memory).freeze
        self.player_sees_draws = game.player_sees_draws
        self.start = Position(None)
        self.positions: dict[Frozen, Position] = {}
        self._ends: dict[int, Edge] = {}
        # About the position in hand
        self._from = self.start
        self._thawed: Callable[[], list[Frame]] = self._begun
        self._forks: list[Fork] = []  # those that the run in hand goes through
        self._trail: list[int] = []  # its branch at each
        self._taken = 0  # how many of them it has passed
        self._leaf: Edge = (1, 0, REJECTED)

    def tree(self, position: Position) -> Tree:
        if position.tree is None:
            finish(self.exploring(position))
        return cast("Tree", position.tree)

    def exploring(self, position: Position | Decision) -> Turns[None]:
        if type(position) is not Position or position.tree is not None:
            return
        self.work.spend(STEPS_PER_POSITION)
        thawed = thawer(position.frozen) if position.frozen else self._begun
        forks: list[Fork] = []
        trail: list[int] = []
        while True:
            self._from, self._thawed, self._forks, self._trail = position, thawed, forks, trail
            try:
                position.tree = guarded(self, self._follow)
            except ScriptError as error:
                if not isinstance(error, TooLargeError):
                    error.draws = self._draws_so_far()
                raise
            if position.tree is not None:
                return
            yield

    def _begun(self) -> list[Frame]:
        self.game.begin(self)
        return self.stack

    def _follow(self) -> Tree | None:
        """Makes runs for one turn. The trail counts up as an odometer does, until the tree is whole."""
        forks, trail, work = self._forks, self._trail, self.work
        turn_ends = work.left - STEPS_PER_TURN
        while work.left > turn_ends:
            self.stack = self._thawed()
            self.left, self.nested, self.open_choices, self._taken = MOST_TICKS, 0, 0, 0
            try:
                result = advance(self, 0, self._pauses)
                tree: Tree = self._leaf if result is PAUSED else self._end(result)
            except Rejected:
                tree = 1, 0, REJECTED
            work.spend(STEPS_PER_RUN + (MOST_TICKS - self.left) // TICKS_PER_STEP)
            while forks:
                fork, others = forks[-1]
                fork.branches.append(tree)
                if (index := next(others, None)) is not None:
                    trail[-1] = index
                    break
                tree = fork
                del forks[-1], trail[-1]
            else:
                return tree
        return None

    def _end(self, value: Value) -> Edge:
        if type(value) is int:
            return self._ends.get(value) or self._ends.setdefault(value, (1, 0, Result(value)))
        if type(value) not in NUMBERS and self.game.script.chooses:
            raise ScriptError("With `choose`, every result must be a number, True or False. Check each `return`.")
        return 1, 0, Result(plain(value))

    def _pauses(self, step: Step) -> bool:
        """Freezing costs time, so a run pauses only where others are likely to join it."""
        if step.is_loop_head:
            if not self._taken and (self.left == MOST_TICKS or not self._has_come_out(step)):
                return False
        elif self._taken == 1 or (not self._taken and self.left >= MOST_TICKS - LONG_WAY):
            return False
        if step.before.last_walk and self._is_about_to_end(step.before.last_walk):
            return False
        try:
            frozen, gain = self._freeze()
        except CannotFreeze:
            return False
        self._leaf = (1, gain, self.position(frozen))
        return True

    def _has_come_out(self, step: Step) -> bool:
        """Whether the run has left a loop or a call that its position was in."""
        frozen = self._from.frozen
        return not frozen or (len(self.stack), step.loops) < (len(frozen), frozen[-1][0].step.loops)

    def _is_about_to_end(self, name: str) -> bool:
        walk = self.stack[-1].scope[name]
        return len(self.stack) == 1 and type(walk) is Forward and walk.is_done()

    def position(self, frozen: Frozen) -> Position:
        position = self.positions.get(frozen)
        if position is None:
            position = self.positions[frozen] = Position(frozen, self._from, tuple(self._trail))
        return position

    def draw(self, ways: Sequence[int], outcomes: Sequence[Value], source: Value, put_back: bool) -> int:
        taken = self._taken
        if taken == len(self._trail):
            self._fork(Chance(ways, []), iter(range(len(ways))))
        self._taken = taken + 1
        return self._trail[taken]

    def choose(self, options: tuple[Value, ...], seen: Value, line: ChooseLine) -> int:
        taken = self._taken
        if taken == len(self._trail):
            sight = None if seen is EVERYTHING else (options, seen)
            self._fork(Decision(self._from, tuple(self._trail), [], sight), iter(range(len(options))))
        self._taken = taken + 1
        return self._trail[taken]

    def _fork(self, fork: Chance | Decision, indexes: Iterator[int]) -> None:
        """This run takes the first branch. The others wait for runs of their own."""
        if self._taken > LONGEST_TRAIL:
            raise OutOfReachError(self.busiest_variable())
        self._forks.append((fork, indexes))
        self._trail.append(next(indexes))

    def _draws_so_far(self) -> tuple[str, ...]:
        trails, position = [tuple(self._trail[: self._taken])], self._from
        while position.parent:
            trails.append(position.trail)
            position = position.parent
        replay = Replay([index for trail in reversed(trails) for index in trail])
        self.game.begin(replay)
        with suppress(ScriptError):
            replay.go()
        return replay.told()

    def replayed(self, position: Position, trail: Trail) -> Replay:
        """The run, stopped at the fork that the trail leads to."""
        replay = Replay(trail)
        self.game.begin(replay)
        if position.frozen is not None:
            replay.stack = thaw(position.frozen)
        replay.go()
        return replay

    def choices(self, node: Position | Decision) -> list[list[Edge]]:
        tree: Value = (node.tree or self.tree(node)) if type(node) is Position else node
        return list(map(edges, tree.branches)) if type(tree) is Decision else [edges(tree)]

    def as_written(self, frozen: Frozen) -> Frozen:
        """The position as the script's writer would know it."""
        return frozen

    def busiest_variable(self) -> str | None:
        values: defaultdict[str, set[Value]] = defaultdict(set)
        for frozen in islice(reversed(self.positions), POSITIONS_FOR_A_HINT):
            for name, part in _variables(frozen):
                values[name].add(part)
        named = [name for name in values if not name.startswith(HIDDEN) and len(values[name]) > 1]
        return max(named, key=lambda name: len(values[name]), default=None)


def _variables(frozen: Frozen) -> Iterator[tuple[str, Value]]:
    for layout, shared, *parts in frozen:
        yield from zip(layout.names, parts, strict=True)
        while shared and shared[0] is thawing.scope:
            _, block, shared, row = shared
            yield from zip(block.captured, row[1], strict=True)
